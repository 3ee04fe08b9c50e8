package page

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// BenchmarkProblems times Check on each problem's own solution, beside decode's listing. A problem's
// tests are made while the learner reads it, and the first Check also shows what that takes.
func BenchmarkProblems(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	tab := browser.NewTab(b, serve(b, must(site.Build(site.Options{Quick: true}))).url).Open("")
	verdict := func(link, source string) (first, usual float64) {
		tab.Go(link).Wait("code-ready")
		var times []float64
		for range 4 {
			source += "\n# again\n" // so that it is compiled afresh
			file := filepath.Join(b.TempDir(), "main.py")
			if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
				b.Fatal(err)
			}
			times = append(times, timeFile(b, tab, file, "passed"))
		}
		return times[0], median(times[1:])
	}
	_, decode := verdict("decode/#view=code", string(must(os.ReadFile("../../../app/puzzles/decode/listings/solution.py"))))
	for _, p := range problems.Shipped() {
		first, usual := verdict("problems/#id="+p.ID, p.Solution)
		report(b, "%s: %.0f ms, %.2f× decode's %.0f ms (target 2×); %.2f× if pressed as the page opens", p.ID, usual, usual/decode, decode, first/decode)
	}
}
