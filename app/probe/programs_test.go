package probe_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/probe/probetest"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func kitOf(puzzle string) *probe.Kit {
	for _, p := range pages.Puzzles {
		if p.Key() == puzzle {
			return p.Probes()
		}
	}
	return nil
}

var puzzles = []string{"bomb", "repunit", "decode"}

func kindsOf(r *probe.Report) (kinds []string) {
	for _, f := range r.Findings {
		kinds = append(kinds, f.Kind)
	}
	return kinds
}

func TestProgramsGetTheirFindings(t *testing.T) {
	for _, puzzle := range puzzles {
		for _, p := range probetest.Programs(t, puzzle) {
			t.Run(puzzle+"/"+p.Name, func(t *testing.T) {
				t.Parallel()
				if testing.Short() && (p.LongInts || p.Verdict != "wrong") {
					t.Skip("takes the whole pack, or waits for a limit")
				}
				seconds := 0.5
				if p.Verdict == "passed" || p.LongInts {
					seconds = 60
				}
				report, runs := probetest.Check(t, p.Kit(kitOf(puzzle)), p.Source, seconds)
				page := ui.HTML(report.Draw(probe.Options{}), say.EN)
				if string(report.Verdict) != p.Verdict || !slices.Equal(kindsOf(report), p.Kinds) {
					t.Errorf("got %s %v, want %s %v", report.Verdict, kindsOf(report), p.Verdict, p.Kinds)
				}
				t.Logf("%d runs: %s", len(runs), wordsOf(page))
				if unfilled := page + ui.HTML(report.Draw(probe.Options{}), say.KO); strings.Contains(unfilled, "{") {
					t.Errorf("a mark is left in %s", wordsOf(unfilled))
				}
				if costly := slices.DeleteFunc(runs, func(r probe.Run) bool { return r.Ending <= probe.Crashed }); len(costly) > 2 {
					t.Errorf("%d runs used up a limit", len(costly))
				}
				for _, f := range report.Findings {
					if name, stdin, ok := kitOf(puzzle).Describe(f.ID); !ok || name.IsZero() || stdin != f.Input {
						t.Errorf("%s is described as %q, %q, %v; its input is %q", f.ID, name.EN, stdin, ok, f.Input)
					}
				}
			})
		}
	}
}

// wordsOf drops the tags and the pictures.
func wordsOf(html string) (words string) {
	html, _, _ = strings.Cut(html, "report-side")
	for part := range strings.SplitSeq(html, "<") {
		if tag, text, _ := strings.Cut(part, ">"); strings.HasSuffix(tag, "span") || strings.HasPrefix(tag, "span") {
			words += text
		} else if text != "" {
			words += " | " + text
		}
	}
	return words
}
