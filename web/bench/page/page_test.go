// Package page measures the built site in Chromium, beside a one-button go-app page from the same
// run. Each benchmark repeats its own work, so run them with -benchtime 1x.
package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/floor"
	"github.com/digitlab/digitlab/web/site"
)

// probe notes when the app first answers, and keeps hold of its memory.
const probe = `
	new MutationObserver(() => { window.readyAt ??= performance.now(); })
		.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));

	window.timeNext = () => new Promise(done => {
		const watcher = new MutationObserver(() => { watcher.disconnect(); done(performance.now() - start); });
		watcher.observe(document.querySelector("[data-testid=player]"), { attributeFilter: ["data-step"] });
		const start = performance.now();
		document.querySelector("[data-testid=next]").click();
	});`

var (
	longCode  = strings.Repeat("12", 50_000)
	largestN  = "9223372036854775783"
	largeWalk = "repunit/#n=" + largestN + "&step=4000000000000000000"
)

type lab struct {
	browser                *chrome.Browser
	ours, gzipOnly, button *host
}

func BenchmarkPage(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	l := lab{
		browser,
		serve(b, must(site.Build(site.Options{}))),
		serve(b, must(site.Build(site.Options{GzipOnly: true}))),
		serve(b, must(floor.Build())),
	}
	b.Run("weight", l.weight)
	b.Run("cold-load", l.coldLoad)
	b.Run("second-visit", l.secondVisit)
	b.Run("next", l.next)
	b.Run("stepping-memory", l.memory)
	b.Run("peak-memory", l.peakMemory)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func report(b *testing.B, format string, args ...any) {
	b.ReportMetric(0, "ns/op")
	fmt.Printf("  "+format+"\n", args...)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (l lab) open(b *testing.B, h *host, link string) *chrome.Tab {
	return l.browser.NewTab(b, h.url).BeforeLoad(probe).Open(link)
}

func (l lab) next(b *testing.B) {
	runs := []struct{ name, link, against string }{
		{"bomb, 64 glyphs", "bomb/#code=" + strings.Repeat("1428", 16), ""},
		{"repunit, n = 983", "repunit/#n=983&step=900", ""},
		{"repunit, n = 9967", "repunit/#n=9967&step=5000", ""},
		{"repunit, 19 digits", largeWalk, "repunit, n = 9967"},
		{"decode, 50 digits", "decode/#code=" + longCode[:50], ""},
		{"decode, 100,000 digits", "decode/#step=90000&code=" + longCode, "decode, 50 digits"},
		{"decode, exact, 100,000 digits", "decode/#step=90000&exact=1&code=" + longCode, "decode, 50 digits"},
	}
	ours, button := l.open(b, l.ours, ""), l.open(b, l.button, "")
	times := map[string][]float64{}
	for range 3 {
		times["floor"] = append(times["floor"], timeClicks(button.Front())...)
		for _, run := range runs {
			times[run.name] = append(times[run.name], timeClicks(ours.Front().Go(run.link))...)
		}
	}
	least := median(times["floor"])
	report(b, "floor: %.1f ms", least)
	for _, run := range runs {
		took, against := median(times[run.name]), ""
		if run.against != "" {
			against = fmt.Sprintf(", %.2f× %s (target 1.25×)", took/median(times[run.against]), run.against)
		}
		report(b, "%s: %.1f ms, %.2f× the floor (target 2×)%s", run.name, took, took/least, against)
	}
}

// timeClicks clicks Next at about the pace of a held key.
func timeClicks(tab *chrome.Tab) []float64 {
	return chrome.Eval[[]float64](tab, `(async () => {
		const times = [];
		while (times.length < 25) {
			await new Promise(done => setTimeout(done, 60));
			times.push(await timeNext());
		}
		return times;
	})()`)
}

func megabytes(tab *chrome.Tab) float64 {
	return chrome.Eval[float64](tab, "instance.exports.mem.buffer.byteLength") / 1e6
}

func (l lab) memory(b *testing.B) {
	const batch = 250
	for _, run := range [][2]string{{"decode, exact, 100,000 digits", "decode/#step=80000&exact=1&code=" + longCode}, {"repunit, 19 digits", largeWalk}} {
		tab := l.open(b, l.ours, run[1])
		var early float64
		for steps := batch; steps <= 2000; steps += batch {
			tab.WaitFor(fmt.Sprintf(`(async () => { for (let i = 0; i < %d; i++) await timeNext(); return true; })()`, batch))
			if steps == 500 {
				early = megabytes(tab)
			}
		}
		report(b, "%s: %.1f MB after 500 steps, %.1f MB after 2,000 (target 128, and flat)", run[0], early, megabytes(tab))
	}
}

func (l lab) peakMemory(b *testing.B) {
	tab := l.open(b, l.ours, "")
	for _, view := range []string{"predict", "explore&part=readings", "explore&part=recursion", "explore&part=runs", "watch"} {
		tab.Go("decode/#exact=1&step=99999&view=" + view + "&code=" + longCode).WaitGone("progress")
	}
	report(b, "Predict and Explore, 100,000 digits: %.1f MB (target 128)", megabytes(tab))
	for kind, line := range map[string]string{"good": `7\n`, "bad": `0\n`} {
		tab := l.open(b, l.ours, "repunit/#view=judge")
		tab.Do(`{
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File(["` + line + `".repeat(2 << 20)], "cases.in"));
			document.querySelector(".judge").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
		}`)
		tab.WaitContains(".judge", "2,097,152 cases")
		tab.WaitGone("progress")
		report(b, "Judge, 4 MiB of the shortest %s cases: %.1f MB (target 128)", kind, megabytes(tab))
	}
}
