package page

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/mend/mendtest"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// timeHints checks the editor's program and asks for both hints. It gives the milliseconds from the first
// request to the second hint, 0 for a program that does not fail, and -1 if no hint is found.
const timeHints = `(async () => {
	const find = id => document.querySelector("[data-testid=" + id + "]");
	const until = async test => { while (!test()) await new Promise(done => setTimeout(done, 10)); };
	find("code-check").click();
	await until(() => find("code-verdict"));
	if (!find("code-verdict").dataset.input) return 0;
	await until(() => !find("code-hint").ariaDisabled);
	const start = performance.now();
	find("code-hint").click();
	await until(() => find("code-hint-line") || find("code-hint-none"));
	if (find("code-hint-none")) return -1;
	find("code-hint").click();
	await until(() => find("code-hint-change"));
	return performance.now() - start;
})().then(took => window.took = took)`

// BenchmarkHints asks for both hints on every one-token mutant of the Python listings.
func BenchmarkHints(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	tab := browser.NewTab(b, serve(b, must(site.Build(site.Options{Quick: true}))).url).Open("")
	for _, puzzle := range []string{"bomb", "repunit", "decode"} {
		b.Run(puzzle, func(b *testing.B) {
			listing, err := os.ReadFile("../../../app/puzzles/" + puzzle + "/listings/solution.py")
			if err != nil {
				b.Fatal(err)
			}
			tab.Go(puzzle + "/#view=code").Wait("code-ready")
			var times []float64
			for _, mutant := range mendtest.Mutants(string(listing)) {
				if took := timeMutant(b, tab, mutant); took != 0 {
					times = append(times, took)
				}
			}
			quick := slices.DeleteFunc(slices.Clone(times), func(took float64) bool { return took < 0 || took > 10_000 })
			report(b, "%s: %d of %d failing mutants get both hints within 10 s, %d%% (target 80%%); median %.0f ms",
				puzzle, len(quick), len(times), 100*len(quick)/len(times), median(quick))
		})
	}
}

func timeMutant(b *testing.B, tab *chrome.Tab, source string) float64 {
	path := filepath.Join(b.TempDir(), "main.py")
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		b.Fatal(err)
	}
	tab.Upload("code-file", path)
	tab.WaitFor(chrome.Element("code-editor") + ".value === " + chrome.Quote(source))
	tab.Do("window.took = null; void " + timeHints)
	// An endless loop takes longer to judge than one wait allows.
	for start := time.Now(); !chrome.Eval[bool](tab, "new Promise(done => setTimeout(() => done(took !== null), 100))"); {
		if time.Since(start) > 3*time.Minute {
			b.Fatalf("no end to:\n%s\n%s", source, tab.Text(".code-results"))
		}
	}
	return chrome.Eval[float64](tab, "took")
}
