package pages_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var catalogs = map[string]*mistake.Catalog{"bomb": pages.Puzzles[0].Mistakes, "repunit": pages.Puzzles[1].Mistakes, "decode": pages.Puzzles[2].Mistakes}

func bugNamed(t *testing.T, puzzle, id string) *mistake.Mistake {
	t.Helper()
	all := catalogs[puzzle].Bugs
	i := slices.IndexFunc(all, func(m *mistake.Mistake) bool { return m.ID == id })
	if i < 0 {
		t.Fatalf("%s has no mistake %s", puzzle, id)
	}
	return all[i]
}

func expandCase(puzzle, input string) string {
	if puzzle == "bomb" {
		display, _, _ := bomb.Parse(input)
		return display.Stars()
	}
	if digit, times, ok := strings.Cut(input, "*"); ok {
		count, _ := strconv.Atoi(times)
		return strings.Repeat(digit, count)
	}
	return input
}

func describe(steps mistake.Steps) string {
	ending := map[run.Ending]string{run.Endless: "endless", run.TooSlow: "slow", run.Flooded: "floods"}[steps.Ending] +
		map[run.Fault]string{run.BadIndex: "index", run.BadNumber: "number", run.NoInput: "eof", run.TooDeep: "deep", run.TooManyDigits: "digits", run.Overflow: "overflow"}[steps.Fault]
	if steps.Output == "" && ending == "" {
		return "nothing"
	}
	return strings.Trim(steps.Output+","+ending, ",")
}

func TestKnownResults(t *testing.T) {
	table, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	smallest := map[string]int{}
	for line := range strings.Lines(string(table)) {
		if line[0] == '#' {
			continue
		}
		f := strings.Fields(line)
		c, m, input := catalogs[f[0]], bugNamed(t, f[0], f[1]), expandCase(f[0], f[2])
		if got, right := describe(m.Models[0](input)), describe(c.Right(input)); got != f[3] || right != f[4] {
			t.Errorf("%s gives %s, and the right program %s", line, got, right)
		}
		if len(f) > 5 {
			smallest[f[0]]++
			if got := c.Smallest(m); got != input {
				t.Errorf("%s but the smallest is %q", line, got)
			}
		}
	}
	for puzzle, c := range catalogs {
		if smallest[puzzle] != len(c.Bugs) {
			t.Errorf("%s: the table has the smallest input of %d mistakes, of %d", puzzle, smallest[puzzle], len(c.Bugs))
		}
	}
}

// Decode's stored inputs are all ones, and each of their mistakes shows once a count, or a depth, is large
// enough. Ones allow every letter of one digit and of two, so no code of the same length counts
// higher or goes deeper. A lower code of that length has a 0, and of the codes with a 0 in one place,
// that with ones elsewhere again allows every letter that any of them does.
func TestStoredInputsAreSmallest(t *testing.T) {
	for puzzle, c := range catalogs {
		for _, m := range c.Bugs {
			if m.Smallest == "" {
				continue
			}
			rivals := c.Small()
			if at := slices.Index(rivals, m.Smallest); at >= 0 {
				rivals = rivals[:at]
			} else if puzzle == "decode" && strings.Trim(m.Smallest, "1") == "" {
				for i := range m.Smallest {
					rivals = append(rivals, m.Smallest[:i]+"0"+m.Smallest[i+1:], m.Smallest[:max(i, 1)])
				}
			} else {
				t.Fatalf("%s %s needs a proof of its own", puzzle, m.ID)
			}
			for _, rival := range rivals {
				if m.Models[0](rival).Fails(c.Right(rival)) {
					t.Errorf("%s already fails on %s", m.ID, rival)
				}
			}
		}
	}
}

func TestEveryWrongAnswerHasAStepToBlame(t *testing.T) {
	for puzzle, c := range catalogs {
		for _, input := range c.Small()[:min(len(c.Small()), 400)] {
			right := c.Right(input)
			for _, m := range c.Bugs {
				steps := m.Models[0](input)
				if steps.Fails(right) && steps.Ending == run.Finished && steps.Parting(right) >= len(right.Values) {
					t.Errorf("%s %s prints %q for %q, yet no step differs", puzzle, m.ID, steps.Output, input)
				}
			}
		}
	}
}

func TestTheRightModelAgreesWithTheSolver(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		small := puzzle.Mistakes.Small()
		for _, input := range small[:min(len(small), 400)] {
			run, _ := puzzle.Open(puzzle.Spec.Link(input))
			if got := puzzle.Mistakes.Right(input); got.Output != run.Answer().Output || uint64(len(got.Values)-1) > run.Last() {
				t.Errorf("%s gives %+v for %q", puzzle.Path, got, input)
			}
		}
	}
}

func TestTheUnsignedBugNamesTheLongestAnswer(t *testing.T) {
	longest := 0
	for _, n := range catalogs["repunit"].Small() {
		longest = max(longest, pages.Puzzles[1].Spec.Size(n))
	}
	reason, want := bugNamed(t, "repunit", "unsigned-64").Reason, say.Grouped(longest)
	if !strings.Contains(reason.EN, want) || !strings.Contains(reason.KO, want) {
		t.Errorf("the longest answer is %s, but the reason is %q", want, reason)
	}
}

// Links name a wrong program by its number.
func TestBugsKeepTheirNumbers(t *testing.T) {
	for puzzle, ids := range map[string]string{
		"bomb":    "last-digit digit-sum skips-broken broken-as-zero backwards extra-ten strips-rows",
		"repunit": "resets starts-at-11 no-end signed-64 unsigned-64 floats long-string",
		"decode": "lone-zero zero-first-pair every-zero-pairs below-seven first-cell second-cell " +
			"silent-zero as-integer keeps-newline no-modulus late-modulus no-memo deep-recursion",
	} {
		for i, id := range strings.Fields(ids) {
			if got := catalogs[puzzle].Number(bugNamed(t, puzzle, id)); got != i+1 {
				t.Errorf("%s: %s is number %d, want %d", puzzle, id, got, i+1)
			}
		}
	}
}
