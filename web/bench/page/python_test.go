package page

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// timeCheck is the milliseconds from a click on Check to the verdict with its findings.
const timeCheck = `new Promise(done => {
	const start = performance.now();
	new MutationObserver(() => document.querySelector("[data-testid=code-verdict]") && done(performance.now() - start))
		.observe(document.body, { subtree: true, childList: true, attributes: true });
	document.querySelector("[data-testid=code-check]").click();
})`

// wrongListings has one listing with a wrong answer for each puzzle.
var wrongListings = [][2]string{{"bomb", "skips-broken"}, {"repunit", "starts-at-11"}, {"decode", "below-seven"}}

// BenchmarkPython times Check with Python started, beside check.py on the right listing.
func BenchmarkPython(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	h := serve(b, must(site.Build(site.Options{Quick: true})))
	script := filepath.Join(b.TempDir(), "check.py")
	if err := os.WriteFile(script, h.files["check.py"], 0o644); err != nil {
		b.Fatal(err)
	}
	python, tab := listingtest.Python(b), browser.NewTab(b, h.url).Open("")
	var scripted, right, wrong float64
	for _, listing := range wrongListings {
		puzzle := listing[0]
		folder, _ := filepath.Abs("../../../app/puzzles/" + puzzle + "/listings")
		solution := filepath.Join(folder, "solution.py")
		tab.Go(puzzle + "/#view=code").Wait("code-ready")
		var byScript, byRight, byWrong []float64
		for range 3 {
			start := time.Now()
			if output, err := exec.Command(python, script, puzzle, "--", python, solution).CombinedOutput(); err != nil {
				b.Fatalf("check.py: %v\n%s", err, output)
			}
			byScript = append(byScript, float64(time.Since(start).Milliseconds()))
			byRight = append(byRight, timeFile(b, tab, solution, "passed"))
			byWrong = append(byWrong, timeFile(b, tab, filepath.Join(folder, "wrong", listing[1]+".py"), "wrong"))
		}
		report(b, "%s: check.py %.0f ms, right listing %.0f ms, %s %.0f ms", puzzle, median(byScript), median(byRight), listing[1], median(byWrong))
		scripted, right, wrong = scripted+median(byScript), right+median(byRight), wrong+median(byWrong)
	}
	report(b, "right listings: %.0f ms, %.2f× check.py's %.0f ms (target 0.15×)", right, right/scripted, scripted)
	report(b, "wrong listings: %.0f ms, %.2f× that (target 0.3×)", wrong, wrong/scripted)
}

func timeFile(b *testing.B, tab *chrome.Tab, path, verdict string) float64 {
	source, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	tab.Upload("code-file", path)
	tab.WaitFor(chrome.Element("code-editor") + ".value === " + chrome.Quote(string(source)))
	took := chrome.Eval[float64](tab, timeCheck)
	tab.WaitAttr("code-verdict", "data-verdict", verdict)
	if filepath.Ext(path) == ".py" { // or the next file would cut the table's recording short, and restart Python
		tab.Wait("code-table")
	}
	return took
}
