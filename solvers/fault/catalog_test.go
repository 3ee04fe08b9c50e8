package fault_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/bomb"
	bombs "github.com/digitlab/digitlab/solvers/bomb/mistakes"
	decodes "github.com/digitlab/digitlab/solvers/decode/mistakes"
	"github.com/digitlab/digitlab/solvers/fault"
	repunits "github.com/digitlab/digitlab/solvers/repunit/mistakes"
)

var catalogs = map[string]*fault.Catalog{"bomb": bombs.Catalog(), "repunit": repunits.Catalog(), "decode": decodes.Catalog()}

func mistake(t *testing.T, puzzle, id string) fault.Mistake {
	t.Helper()
	all := catalogs[puzzle].Mistakes
	i := slices.IndexFunc(all, func(m fault.Mistake) bool { return m.ID == id })
	if i < 0 {
		t.Fatalf("%s has no mistake %s", puzzle, id)
	}
	return all[i]
}

func expand(puzzle, input string) string {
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

func describe(run fault.Run) string {
	ending := [...]string{"", "endless", "slow", "index", "number", "eof", "deep", "digits", "overflow", "floods"}[run.Ending]
	if run.Output == "" && ending == "" {
		return "nothing"
	}
	return strings.Trim(run.Output+","+ending, ",")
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
		c, m, input := catalogs[f[0]], mistake(t, f[0], f[1]), expand(f[0], f[2])
		if got, right := describe(m.Programs[0](input)), describe(c.Right(input)); got != f[3] || right != f[4] {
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
		if smallest[puzzle] != len(c.Mistakes) {
			t.Errorf("%s: the table has the smallest input of %d mistakes, of %d", puzzle, smallest[puzzle], len(c.Mistakes))
		}
	}
}

// Decode's stored inputs are all ones, and each of their mistakes shows once a count, or a depth, is large
// enough. Ones allow every letter of one digit and of two, so no code of the same length counts
// higher or goes deeper. A lower code of that length has a 0, and of the codes with a 0 in one place,
// that with ones elsewhere again allows every letter that any of them does.
func TestStoredInputsAreSmallest(t *testing.T) {
	for puzzle, c := range catalogs {
		for _, m := range c.Mistakes {
			if m.Stored == "" {
				continue
			}
			rivals := c.Small()
			if at := slices.Index(rivals, m.Stored); at >= 0 {
				rivals = rivals[:at]
			} else if puzzle == "decode" && strings.Trim(m.Stored, "1") == "" {
				for i := range m.Stored {
					rivals = append(rivals, m.Stored[:i]+"0"+m.Stored[i+1:], m.Stored[:max(i, 1)])
				}
			} else {
				t.Fatalf("%s %s needs a proof of its own", puzzle, m.ID)
			}
			for _, rival := range rivals {
				if m.Programs[0](rival).Fails(c.Right(rival)) {
					t.Errorf("%s already fails on %s", m.ID, rival)
				}
			}
		}
	}
}

func TestEveryWrongAnswerHasAStepToBlame(t *testing.T) {
	for puzzle, c := range catalogs {
		for _, input := range slices.Concat(c.Pack()...) {
			right := c.Right(input)
			for _, m := range c.Mistakes {
				run := m.Programs[0](input)
				if run.Fails(right) && run.Ending == fault.Finished && run.Parting(right) >= len(right.Values) {
					t.Errorf("%s %s prints %q for %q, yet no step differs", puzzle, m.ID, run.Output, input)
				}
			}
		}
	}
}

func TestPacksAreLegalAndSmallestFirst(t *testing.T) {
	legal := map[string]func(string) bool{
		"bomb": func(input string) bool {
			glyphs := strings.IndexByte(input, '\n')/4 + 1
			row := fmt.Sprintf(`[* ]{3}( [* ]{3}){%d}`, glyphs-1)
			return 2 <= glyphs && glyphs <= 8 && regexp.MustCompile(`^(`+row+`\n){4}`+row+`$`).MatchString(input)
		},
		"repunit": regexp.MustCompile(`^([1-9][0-9]{0,2})?[1379]$`).MatchString,
		"decode": func(code string) bool {
			return code != "" && len(code) <= 5000 && strings.Trim(code, "0123456789") == ""
		},
	}
	for puzzle, c := range catalogs {
		inputs := slices.Concat(c.Pack()...)
		for i, input := range inputs {
			if !legal[puzzle](input) {
				t.Errorf("%s: the judge would not give %q", puzzle, input)
			}
			if i > 0 && (len(input) < len(inputs[i-1]) || slices.Contains(inputs[:i], input)) {
				t.Errorf("%s: %q is repeated or out of order", puzzle, input)
			}
		}
		for _, input := range c.Tricky {
			if !slices.Contains(inputs, input) {
				t.Errorf("%s: the pack lacks the tricky input %q, so a failure on it might not be the smallest", puzzle, input)
			}
		}
		for _, file := range c.Pack() {
			if len(file) > 31 || len(file) > 1 && puzzle != "repunit" {
				t.Errorf("%s: a file has %d cases", puzzle, len(file))
			}
		}
	}
}

func TestPacksCatchEveryProgram(t *testing.T) {
	for puzzle, c := range catalogs {
		inputs := slices.Concat(c.Pack()...)
		for _, m := range c.Mistakes {
			for i, program := range m.Programs {
				if !slices.ContainsFunc(inputs, func(input string) bool { return program(input).Fails(c.Right(input)) }) {
					t.Errorf("%s %s, program %d, passes the pack", puzzle, m.ID, i)
				}
			}
		}
	}
}

// Result codes point into the packs, and links into the list of mistakes. To change a pack, keep this
// one for its codes and add a version.
func TestVersion1IsFrozen(t *testing.T) {
	for puzzle, want := range map[string]struct{ pack, ids string }{
		"bomb":    {"20686e827cfa4009", "last-digit digit-sum skips-broken broken-as-zero backwards extra-ten strips-rows"},
		"repunit": {"ab3d34a6a30e17cb", "resets starts-at-11 no-end signed-64 unsigned-64 floats long-string"},
		"decode": {"c40da581374a6e8f", "lone-zero zero-first-pair every-zero-pairs below-seven first-cell second-cell " +
			"silent-zero as-integer keeps-newline no-modulus late-modulus no-memo deep-recursion"},
	} {
		c := catalogs[puzzle]
		if sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", c.Pack(), c.Tricky)); fmt.Sprintf("%x", sum[:8]) != want.pack {
			t.Errorf("%s: the pack's hash is %x, want %s", puzzle, sum[:8], want.pack)
		}
		for i, id := range strings.Fields(want.ids) {
			if c.Mistakes[i].ID != id {
				t.Errorf("%s: mistake %d is %s, want %s", puzzle, i+1, c.Mistakes[i].ID, id)
			}
		}
	}
}
