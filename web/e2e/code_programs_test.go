package e2e

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/probe/probetest"
	"github.com/digitlab/digitlab/app/puzzles/repunit"
	"github.com/digitlab/digitlab/web/chrome"
)

const longString = "listing-long-string"

func kindsFound(tab *chrome.Tab) []string {
	return strings.Fields(chrome.Eval[string](tab, findingKinds))
}

// programsInThePage has the right listing too, and allows for the page's lifting the limit of 4,300 digits.
func programsInThePage(t *testing.T, puzzle string) []probetest.Program {
	programs := probetest.Programs(t, puzzle)
	for i, p := range programs {
		switch {
		case p.LongInts:
			programs[i].Verdict, programs[i].Kinds = "passed", []string{"long-ints"}
		case p.Name == "listing-as-integer":
			programs[i].Kinds = []string{"drops-zeros", "long-ints"}
		}
	}
	listing, err := os.ReadFile("../../app/puzzles/" + puzzle + "/listings/solution.py")
	if err != nil {
		t.Fatal(err)
	}
	return append(programs, probetest.Program{Name: "solution", Source: string(listing), Verdict: "passed"})
}

// One Python serves all the programs, so this also shows that none of them affects another.
func TestCodeGivesEachProgramItsVerdictAndFindings(t *testing.T) {
	t.Parallel()
	tab := openEditor(t, "decode/#view=code")
	for _, puzzle := range []string{"decode", "bomb", "repunit"} {
		tab.Go(puzzle + "/#view=code")
		for _, p := range programsInThePage(t, puzzle) {
			if p.Name == longString {
				stopAfterTheFirstLongRepunit(t, tab, p.Source)
			} else if verdict := checkProgram(t, tab, p.Source); verdict != p.Verdict || !slices.Equal(kindsFound(tab), p.Kinds) {
				t.Errorf("%s/%s: got %s %q, want %s %q\n%s", puzzle, p.Name, verdict, kindsFound(tab), p.Verdict, p.Kinds, tab.Text("code-verdict"))
			}
		}
	}
}

// A program that converts each repunit from its text would take most of a minute to pass.
func stopAfterTheFirstLongRepunit(t *testing.T, tab *chrome.Tab, source string) {
	kit := repunit.Puzzle.Judges()[0]
	first := slices.IndexFunc(kit.Tests, func(input string) bool {
		return slices.ContainsFunc(kit.Cases(input), func(n string) bool { return kit.Size(n) > 4300 })
	})
	loadProgram(t, tab, source)
	tab.Click("code-check")
	tab.WaitFor("document.querySelector('.code-running progress')?.value > " + strconv.Itoa(first))
	tab.Click("code-stop")
	tab.WaitAttr("code-verdict", "data-verdict", "unknown")
	if kinds := kindsFound(tab); !slices.Equal(kinds, []string{"long-ints"}) {
		t.Errorf("%s: got %q, want the warning about long integers", longString, kinds)
	}
}
