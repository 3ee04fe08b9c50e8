package page

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// BenchmarkProblems times Check on each problem's own solution, in turns with decode's listing. A problem's
// tests are made while the learner reads it, and the first Check also shows what that takes.
func BenchmarkProblems(b *testing.B) {
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	tab := browser.NewTab(b, serve(b, must(site.Build(site.Options{Quick: true}))).url).Open("")
	checks := 0
	verdict := func(link, source string) float64 {
		checks++
		file := filepath.Join(b.TempDir(), "main.py")
		if err := os.WriteFile(file, fmt.Appendf(nil, "%s\n# %d, so that it is compiled afresh\n", source, checks), 0o644); err != nil {
			b.Fatal(err)
		}
		tab.Go(link).Wait("code-check")
		return timeFile(b, tab, file, "passed")
	}
	listing := string(must(os.ReadFile("../../../app/puzzles/decode/listings/solution.py")))
	verdict("decode/#view=code", listing) // Python starts here.
	for _, p := range problems.Shipped() {
		link := "problems/#id=" + p.ID
		first := verdict(link, p.Solution)
		var ours, decodes []float64
		for range 3 {
			ours, decodes = append(ours, verdict(link, p.Solution)), append(decodes, verdict("decode/#view=code", listing))
		}
		usual, decode := median(ours), median(decodes)
		report(b, "%s: %.0f ms, %.2f× decode's %.0f ms (target 2×); %.2f× if pressed as the page opens", p.ID, usual, usual/decode, decode, first/decode)
	}
}
