package fault_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/fault"
)

// byHand is what a learner would tell of a program: no cause for a crash.
func byHand(c *fault.Catalog, program fault.Program) (r fault.Report) {
	for _, input := range c.Tricky {
		run := program(input)
		status := run.Status(c.Right(input))
		if run.Unsure {
			status = fault.Passed
		} else if status >= fault.CrashedOtherwise {
			status = fault.Crashed
		}
		r.Add(fault.Trial{Inputs: []string{input}, Status: status}, run.Output)
	}
	return r
}

func TestTrickyInputsTellTheMistakesApart(t *testing.T) {
	for puzzle, c := range catalogs {
		for _, m := range c.Mistakes {
			for i, program := range m.Programs {
				if got := c.Diagnose(byHand(c, program)); !slices.Equal(got, []string{m.ID}) {
					t.Errorf("%s %s, program %d, is diagnosed as %v", puzzle, m.ID, i, got)
				}
			}
		}
		if got := c.Diagnose(byHand(c, c.Right)); got != nil {
			t.Errorf("%s: the right program is diagnosed as %v", puzzle, got)
		}
	}
}

func TestOneResultThatDiffersRulesAMistakeOut(t *testing.T) {
	c, loneZero := catalogs["decode"], mistake(t, "decode", "lone-zero").Programs[0]
	for name, change := range map[string]struct{ input, output string }{
		"another wrong answer": {"101", "7"}, "one more failure": {"17", "1"}, "one failure fewer": {"30", "0"},
	} {
		program := func(input string) fault.Run {
			if input == change.input {
				return fault.Run{Output: change.output}
			}
			return loneZero(input)
		}
		if got := c.Diagnose(byHand(c, program)); got != nil {
			t.Errorf("with %s it is still diagnosed as %v", name, got)
		}
	}
}

func TestGoldenCodes(t *testing.T) {
	golden, err := os.ReadFile("testdata/codes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(golden)) {
		if line[0] == '#' {
			continue
		}
		f := strings.Fields(line)
		c := catalogs[f[0]]
		report, err := c.ReadCode(f[1])
		got := c.Diagnose(report)
		if _, failed := report.Failure(); !failed {
			got = []string{"passed"}
		}
		if err != nil || !slices.Equal(got, f[2:]) {
			t.Errorf("%s reads as %v, %v", line, got, err)
		}
	}
}

const digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// sealed adds the check digits.
func sealed(code string) string {
	sum := 0
	for _, c := range code {
		sum = (sum*32 + strings.IndexRune(digits, c)) % 1021
	}
	return code + string(digits[sum/32]) + string(digits[sum%32])
}

func TestReadCode(t *testing.T) {
	c, good := catalogs["decode"], sealed("D10M0200020002200012AB")
	for text, want := range map[string]error{
		good: nil,
		" " + strings.NewReplacer("0", "o", "1", "l-").Replace(strings.ToLower(good)) + "\r\n": nil,
		"":                               fault.NotACode,
		good[1:]:                         fault.NotACode,
		good + "0":                       fault.NotACode,
		"가" + good[1:]:                   fault.NotACode,
		sealed("R10M0200020002200012AB"): fault.OtherPuzzle,
		sealed("D20M0200020002200012AB"): fault.OtherVersion,
		sealed("D1ZZ0200020002200012AB"): fault.Mistyped, // past the pack
		sealed("D10M2200020002200012AB"): fault.Mistyped, // past the file
		sealed("D10M0000020002200012AB"): fault.Mistyped, // the failure passed
		sealed("D10M02000Z0002200012AB"): fault.Mistyped, // no status
	} {
		if _, err := c.ReadCode(text); err != want {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	for i := range good {
		for _, digit := range digits {
			changed := good[:i] + string(digit) + good[i+1:]
			if _, err := c.ReadCode(changed); changed != good && err != fault.Mistyped {
				t.Errorf("%s, with one character changed, gives %v", changed, err)
			}
		}
	}
}

func FuzzReadCode(f *testing.F) {
	f.Add([]byte("\x00\x04\x03\x02\x00\x00\x04\x01\x01\x01\x01\x01\x01\x01\x01\x01\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, c := range catalogs {
			code := []byte{c.Letter, '1'}
			for _, b := range data {
				code = append(code, digits[b%32])
			}
			report, err := c.ReadCode(sealed(string(code)))
			if _, failed := report.Failure(); len(c.Diagnose(report)) > 0 && (err != nil || !failed) {
				t.Errorf("%s has a diagnosis without a failure", code)
			}
		}
	})
}
