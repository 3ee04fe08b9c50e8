package check_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
)

type puzzle struct {
	Name string
	*mistake.Catalog
	page   *lab.Puzzle
	judges probe.Judges
	probes *probe.Judge
}

func puzzles() (all []puzzle) {
	for _, p := range pages.Puzzles {
		if p.Judges != nil {
			all = append(all, puzzle{p.Key(), p.Mistakes, p.Puzzle, p.Judges(), p.Judges()[0]})
		}
	}
	return all
}

func (p puzzle) solution(language listing.Language) listing.Listing {
	return listing.Load(p.page.Listings, language)
}

func (p puzzle) wrong(m *mistake.Mistake) listing.Listing {
	return listing.LoadWrong(p.page.Listings, m.ID, m.Language)
}

func (p puzzle) tests(inputs []string) (tests []listingtest.Test) {
	for _, input := range inputs {
		tests = append(tests, listingtest.Test{In: input + "\n", Out: p.probes.Output(input) + "\n"})
	}
	return tests
}

func mustPass(t *testing.T, l listing.Listing, tests []listingtest.Test) {
	t.Helper()
	if i, printed := listingtest.Build(t, l.Text(), l.Language).FirstFailure(t, tests, listingtest.Patience); i >= 0 {
		t.Errorf("for %.200q it prints %.200q, want %.200q", tests[i].In, printed, tests[i].Out)
	}
}

func TestSolutionsPassThePack(t *testing.T) {
	for _, p := range puzzles() {
		tests := p.tests(p.probes.Tests)
		if p.Name == "repunit" {
			// Every n that the judge may ask, and some that have no repunit.
			tests = append(tests, p.tests([]string{strings.Join(p.Small(), "\n"), "2\n5\n6\n10\n12\n625\n9998\n10000"})...)
		}
		for _, language := range listing.Languages {
			t.Run(p.Name+"/"+string(language), func(t *testing.T) {
				t.Parallel()
				mustPass(t, p.solution(language), tests)
			})
		}
	}
}

// A puzzle that has only Watch has no pack, but it has a sample.
func TestSolutionsPassTheSample(t *testing.T) {
	for _, p := range pages.Puzzles {
		sample := p.Statement
		for _, language := range listing.Languages {
			t.Run(p.Key()+"/"+string(language), func(t *testing.T) {
				t.Parallel()
				mustPass(t, listing.Load(p.Listings, language), []listingtest.Test{{In: sample.SampleInput + "\n", Out: sample.SampleOutput + "\n"}})
			})
		}
	}
}

func checkWidth(t *testing.T, name string, l listing.Listing) (shown int) {
	t.Helper()
	for _, line := range l.Lines {
		if line.Folded {
			continue
		}
		shown++
		if text := strings.ReplaceAll(line.Text, "\t", "    "); len(text) > 46 {
			t.Errorf("%s: %q does not fit a phone", name, text)
		}
	}
	return shown
}

func TestSolutionsFitThePaneAndShareTheirTags(t *testing.T) {
	for _, p := range puzzles() {
		var want []string
		for _, language := range listing.Languages {
			name, l := p.Name+language.Extension(), p.solution(language)
			if shown := checkWidth(t, name, l); shown > 18 {
				t.Errorf("%s shows %d lines", name, shown)
			}
			var tags []string
			for _, line := range l.Lines {
				if line.Tag != "" && !line.Folded {
					tags = append(tags, line.Tag)
				}
			}
			if tags = slices.Compact(tags); want == nil {
				want = tags
			}
			if !slices.Equal(tags, want) || strings.Contains(l.Text(), "@") {
				t.Errorf("%s has the tags %v, want %v, and none left in its text", name, tags, want)
			}
		}
	}
}

func eachBug(t *testing.T, test func(*testing.T, puzzle, *mistake.Mistake)) {
	for _, p := range puzzles() {
		for _, bug := range p.Bugs {
			t.Run(p.Name+"/"+bug.ID, func(t *testing.T) {
				t.Parallel()
				test(t, p, bug)
			})
		}
	}
}

func TestFixesPassThePack(t *testing.T) {
	eachBug(t, func(t *testing.T, p puzzle, bug *mistake.Mistake) {
		l := p.wrong(bug)
		checkWidth(t, bug.ID, l)
		if faulty := len(l.Lines) - len(l.Without(listing.Bug).Lines); faulty != 1 {
			t.Errorf("%d lines are marked as faulty", faulty)
		}
		mustPass(t, l.Without(listing.Bug), p.tests(p.probes.Tests))
	})
}

// variants turn a wrong listing into each further program of its mistake, as pairs of old and new text.
var variants = map[string][][]string{
	"lone-zero":       {{`code[0] == "0"`, "False"}},
	"zero-first-pair": {{"1 <= two", "two"}},
	"no-end":          {{"n = int(input())", "n = int(sys.stdin.readline() or n)", "def length", "import sys\ndef length"}},
	"floats": {
		{"float(10**k)", "math.pow(10, k)", "import sys", "import math, sys"},
		{"num += float(10**k)", "num = (10 ** (k + 1) - 1) / 9"},
	},
	"no-modulus": {
		{"return dp[-1]", "return (dp[-1] + 2**31) % 2**32 - 2**31"},
		{"return dp[-1]", "return (dp[-1] + 2**63) % 2**64 - 2**63"},
	},
	"late-modulus": {{"int[] dp = new int[", "long[] dp = new long[", "int sum", "long sum"}},
}

func TestWrongListingsBehaveAsTheirModels(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for programs that never end")
	}
	eachBug(t, func(t *testing.T, p puzzle, bug *mistake.Mistake) {
		source := p.wrong(bug).Without(listing.Fix).Text()
		edits := append([][]string{nil}, variants[bug.ID]...)
		if len(edits) != len(bug.Models) {
			t.Fatalf("%d listings for %d programs", len(edits), len(bug.Models))
		}
		inputs := slices.Concat([]string{p.Smallest(bug)}, p.probes.Tricky)
		for _, test := range p.probes.FirstTests {
			inputs = append(inputs, p.probes.Cases(test)...)
		}
		for i, model := range bug.Models {
			edited := strings.NewReplacer(edits[i]...).Replace(source)
			if strings.Contains(edited, "math.pow") && runtime.GOOS != "linux" {
				continue // other systems round pow in their own ways
			}
			compare(t, listingtest.Build(t, edited, bug.Language), model, inputs)
		}
	})
}

// compare runs the program on every input that the model finishes, and on the first few of the rest:
// each of those costs a process or a wait.
func compare(t *testing.T, program *listingtest.Program, model mistake.Model, inputs []string) {
	t.Helper()
	var finished []listingtest.Test
	crashes, waits := 6, 1
	for _, input := range inputs {
		switch want := model(input); {
		case want.Unsure:
		case want.Ending == run.Finished:
			finished = append(finished, listingtest.Test{In: input + "\n", Out: strings.TrimPrefix(want.Output+"\n", "\n")})
		case want.Ending == run.Endless || want.Ending == run.TooSlow:
			if waits--; waits >= 0 {
				if got := program.Run(input+"\n", 2*time.Second); !got.TimedOut {
					t.Errorf("for %.60q it should still be running, but gives %+v", input, got)
				}
			}
		case want.Ending == run.Flooded:
			if waits--; waits >= 0 {
				if got := program.Run(input+"\n", listingtest.Patience); !strings.HasPrefix(got.Output, strings.Repeat(want.Output+"\n", 100_000)) {
					t.Errorf("for %.60q it should print without end, but gives %.60q", input, got.Output)
				}
			}
		case crashes > 0:
			crashes--
			got := program.Run(input+"\n", listingtest.Patience)
			if !got.Crashed || strings.TrimSpace(got.Output) != want.Output || run.FaultIn(got.Errors) != want.Fault {
				t.Errorf("for %.60q it gives %+v, want %q and fault %d", input, got, want.Output, want.Fault)
			}
		}
	}
	if i, printed := program.FirstFailure(t, finished, listingtest.Patience); i >= 0 {
		t.Errorf("for %.60q it prints %.60q, and its model %.60q", finished[i].In, printed, finished[i].Out)
	}
}
