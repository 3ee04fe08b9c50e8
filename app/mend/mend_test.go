package mend_test

import (
	"flag"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/mend"
	"github.com/digitlab/digitlab/app/mend/mendtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/probe/probetest"
	"github.com/digitlab/digitlab/app/run"
)

var stride = flag.Int("stride", 4, "mend one in so many mutants")

// hint returns a program's verdict and, if it fails, the program as the search mends it.
func hint(t *testing.T, judges probe.Judges, source string) (verdict probe.Verdict, mended string) {
	report, _ := probetest.Check(t, judges[:1], source, 0.3)
	if report.Input == "" {
		return report.Verdict, ""
	}
	python := probetest.NewPython(t, source, 0)
	defer python.Stop()
	search := mend.Search{Judge: report.Judge, Source: source, Failing: report.Input, Patience: time.Hour}
	search.Run = func(source string, inputs []string, limit time.Duration, done func([]run.Result)) {
		python.Source, python.Seconds = source, limit.Seconds()
		done([]run.Result{python.Run("", inputs[0])})
	}
	search.Find(func(change *mend.Change) {
		if change != nil {
			mended = change.Apply(source)
		}
	})
	return report.Verdict, mended
}

func TestMostFailingMutantsAreMended(t *testing.T) {
	failing, mendable := 0, 0
	for _, puzzle := range pages.Puzzles {
		listing, err := os.ReadFile("../puzzles/" + puzzle.Key() + "/listings/solution.py")
		if err != nil {
			t.Fatal(err)
		}
		for i, mutant := range mendtest.Mutants(string(listing)) {
			if i%*stride != 0 {
				continue
			}
			verdict, mended := hint(t, puzzle.Judges(), mutant)
			if verdict == probe.Passed {
				continue
			}
			if failing++; mended == "" {
				t.Logf("no hint for mutant %d of %s", i, puzzle.Key())
				continue
			}
			if mendable++; mended == string(listing) {
				continue
			}
			if report, _ := probetest.Check(t, puzzle.Judges()[:1], mended, 10); report.Verdict != probe.Passed {
				t.Errorf("a hint leads to the verdict %s:\n%s", report.Verdict, mended)
			}
		}
	}
	if t.Logf("%d of %d failing mutants are mended", mendable, failing); failing == 0 || 5*mendable < 4*failing {
		t.Error("that is under 80%")
	}
}

func TestSlipsOfMoreThanAToken(t *testing.T) {
	const right = "'''It's a docstring.'''\nimport sys\ns = sys.stdin.readline().strip()\na, b = 0, 1\nfor i in range(len(s)):\n" +
		"    a, b = b, (s[i] != '0') * b + ('10' <= s[max(i - 1, 0):i + 1] <= '26' and i > 0) * a\nprint(b % 1000000)\n"
	decode := pages.Puzzles[2].Judges()
	for _, slip := range [][2]string{{".strip()", ""}, {" % 1000000", ""}, {"i + 1]", "i]"}, {"len(s))", "len(s) - 1)"}} {
		if _, mended := hint(t, decode, strings.Replace(right, slip[0], slip[1], 1)); mended != right {
			t.Errorf("with %q for %q it is mended as\n%s", slip[1], slip[0], mended)
		}
	}
	if _, mended := hint(t, decode, "print(len(input()))\n"); mended != "" {
		t.Errorf("a program with no small fix is mended as\n%s", mended)
	}
}
