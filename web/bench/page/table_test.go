package page

import (
	"fmt"
	"testing"

	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/views/table"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/floor"
	"github.com/digitlab/digitlab/web/site"
)

// timeDraw is the milliseconds from a click on Draw it to the table.
const timeDraw = `new Promise(done => {
	const start = performance.now();
	document.querySelector("[data-testid=code-step]").click();
	new MutationObserver(() => document.querySelector("[data-testid=player]") && done(performance.now() - start))
		.observe(document.body, { subtree: true, childList: true });
})`

// timeJumps drags the scrubber to steps all over the run.
const timeJumps = `(async () => {
	const times = [], scrubber = document.querySelector("[data-testid=scrubber]");
	for (let i = 1; i <= 25; i++) {
		await new Promise(done => setTimeout(done, 60));
		times.push(await new Promise(done => {
			const watcher = new MutationObserver(() => { watcher.disconnect(); done(performance.now() - start); });
			watcher.observe(document.querySelector("[data-testid=player]"), { attributeFilter: ["data-step"] });
			const start = performance.now();
			scrubber.value = i * 37813 % scrubber.max;
			scrubber.dispatchEvent(new Event("input", { bubbles: true }));
		}));
	}
	return times;
})()`

// BenchmarkTable draws the longest common subsequence of two strings, for 9,025 writes and for 90,000.
func BenchmarkTable(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	l := lab{browser: browser, ours: serve(b, must(site.Build(site.Options{Quick: true}))), button: serve(b, must(floor.Build()))}
	draw := func(letters int) (tab *chrome.Tab, milliseconds, memory float64) {
		var first, second []byte
		for i := range letters {
			first, second = append(first, "ACGT"[i*i/7%4]), append(second, "ACGT"[i*i/5%4])
		}
		tab = l.open(b, l.ours, "table/")
		tab.Wait("player") // so that Python has started
		tab.Go(fmt.Sprintf("table/#step=4000&text=%s%%0A%s&source=%s", first, second, editor.Pack(table.Examples()[0].Source)))
		milliseconds = chrome.Eval[float64](tab, timeDraw)
		tab.WaitAttr("player", "data-steps", fmt.Sprint(letters*letters))
		return tab, milliseconds, megabytes(tab)
	}
	_, smallTime, smallMemory := draw(95)
	tab, largeTime, largeMemory := draw(300)
	report(b, "95×95: %.0f ms, %.1f MB; 300×300: %.0f ms, %.1f MB", smallTime, smallMemory, largeTime, largeMemory)
	report(b, "ten times the writes: %.1f× the time, %.1f× the page's memory (target 12×)", largeTime/smallTime, largeMemory/smallMemory)

	button := l.open(b, l.button, "")
	var floors, steps, jumps []float64
	for range 3 {
		floors = append(floors, timeClicks(button.Front())...)
		steps = append(steps, timeClicks(tab.Front())...)
		jumps = append(jumps, chrome.Eval[[]float64](tab, timeJumps)...)
	}
	least := median(floors)
	report(b, "floor %.1f ms; a step %.1f ms, %.2f× (target 2×); a jump %.1f ms, %.2f× (target 4×)", least, median(steps), median(steps)/least, median(jumps), median(jumps)/least)
}
