package probe_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/probe"
)

func eachKit(visit func(name string, kit *probe.Kit)) {
	for _, puzzle := range puzzles {
		visit(puzzle, kitOf(puzzle))
		if kit := kitOf(puzzle).LeetCode; kit != nil {
			visit(puzzle+"-leetcode", kit)
		}
	}
}

// Result codes and the IDs of findings point into these lists. A change needs a new probe.Version.
func TestInputsAreFrozenAndLegal(t *testing.T) {
	var got []string
	eachKit(func(name string, kit *probe.Kit) {
		inputs := slices.Concat(kit.Pack, kit.Probes, kit.Ladder)
		hash := sha256.Sum256([]byte(strings.Join(inputs, "\x00")))
		got = append(got, fmt.Sprintf("%s %d %d %d %d %x", name, len(kit.Pack), len(kit.Probes), len(kit.Ladder), kit.Prefixes, hash[:8]))
		for _, input := range inputs {
			if _, legal := kit.Expected(input + "\n"); !legal {
				t.Errorf("%s: no judge gives %.60q", name, input)
			}
		}
	})
	if !slices.Equal(got, linesOf(t, "testdata/inputs.txt")) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
	if !slices.Contains(kitOf("repunit").Pack, "9981") {
		t.Error("the pack lacks the longest answer")
	}
}

func TestExpectedKeepsToTheJudgesLimits(t *testing.T) {
	decode, repunit := kitOf("decode"), kitOf("repunit")
	for _, c := range []struct {
		kit         *probe.Kit
		stdin, want string
	}{
		{decode, strings.Repeat("1", 30) + "\n", "346269"},
		{decode.LeetCode, strings.Repeat("1", 30) + "\n", "1346269"},
		{decode.LeetCode, strings.Repeat("1", 46) + "\n", ""},
		{decode, "1x\n", ""},
		{decode, "", ""},
		{repunit, "3\n7\n", "3\n6"},
		{repunit, "3\n2\n", ""},
		{repunit, "10001\n", ""},
		{repunit.LeetCode, "100000\n", "-1"},
		{kitOf("bomb"), "*** ***\n* * * *\n* * * *\n* * * *\n*** ***\n", ""},
		{kitOf("bomb"), "12\n", ""},
	} {
		if got, legal := c.kit.Expected(c.stdin); got != c.want || legal != (c.want != "") {
			t.Errorf("%q gives %q, %v; want %q", c.stdin, got, legal, c.want)
		}
	}
}

// checked gives a model only one run from each batch, as a page may when runs are slow.
func checked(kit *probe.Kit, model func(stdin, right string) probe.Run) (r *probe.Report, runs int) {
	check := probe.Start(kit)
	for batch := check.Next(); len(batch) > 0; batch = check.Next() {
		right, _ := kit.Expected(batch[0])
		check.Record(batch[0], model(batch[0], right))
		runs++
	}
	return check.Report(), runs
}

func TestARightProgramRunsOnlyThePack(t *testing.T) {
	eachKit(func(name string, kit *probe.Kit) {
		r, runs := checked(kit, func(_, right string) probe.Run { return probe.Run{Output: right + " \r\n\n"} })
		if r.Verdict != probe.Passed || len(r.Findings) > 0 || runs != len(kit.Pack) {
			t.Errorf("%s: %s %v after %d runs", name, r.Verdict, kindsOf(r), runs)
		}
	})
}

func TestAnEndlessProgramIsWaitedForTwice(t *testing.T) {
	eachKit(func(name string, kit *probe.Kit) {
		r, runs := checked(kit, func(string, string) probe.Run { return probe.Run{Ending: probe.TimedOut} })
		if r.Verdict != probe.Slow || !slices.Equal(kindsOf(r), []string{"slow-on-all"}) || runs != 2 {
			t.Errorf("%s: %s %v after %d runs", name, r.Verdict, kindsOf(r), runs)
		}
	})
}

func TestAProgramThatIsSlowOnLongCodesIsWaitedForOnce(t *testing.T) {
	waits := 0
	r, _ := checked(kitOf("decode"), func(stdin, right string) probe.Run {
		if len(stdin) > 35 {
			waits++
			return probe.Run{Ending: probe.TimedOut}
		}
		return probe.Run{Output: right}
	})
	if waits != 1 || !slices.Equal(kindsOf(r), []string{"slow-on-large"}) {
		t.Errorf("%v after %d waits", kindsOf(r), waits)
	}
}

func TestWhatTheBrowserCannotTellIsNeverWrong(t *testing.T) {
	r, _ := checked(kitOf("decode"), func(stdin, right string) probe.Run {
		if len(stdin) > 1000 {
			return probe.Run{Ending: probe.Undecided}
		}
		return probe.Run{Output: right}
	})
	if r.Verdict != probe.Unknown || len(r.Findings) > 0 || r.Input != "" {
		t.Errorf("%s %v on %.20q", r.Verdict, kindsOf(r), r.Input)
	}
	if stopped := probe.Start(kitOf("decode")).Report(); stopped.Verdict != probe.Unknown {
		t.Errorf("a check that was stopped at once is %s", stopped.Verdict)
	}
}

func TestLongIntegersAreOnlyAWarning(t *testing.T) {
	r, _ := checked(kitOf("repunit"), func(stdin, right string) probe.Run {
		return probe.Run{Output: right, LongInts: stdin == "9981\n"}
	})
	if r.Verdict != probe.Passed || len(r.Findings) != 1 || !r.Findings[0].Warning || r.Findings[0].Input != "9981\n" {
		t.Errorf("%s %+v", r.Verdict, r.Findings)
	}
}

func TestTheFailingInputIsShrunkBeyondThePack(t *testing.T) {
	r, _ := checked(kitOf("decode"), func(stdin, right string) probe.Run {
		if len(stdin) > len("\n")+776 {
			return probe.Run{Ending: probe.Crashed, Error: "IndexError: list index out of range", Line: 7}
		}
		return probe.Run{Output: right}
	})
	if len(r.Input) != len("\n")+777 || r.Run.Line != 7 || !slices.Equal(kindsOf(r), []string{"index-on-large"}) {
		t.Errorf("%d characters, line %d, %v", len(r.Input), r.Run.Line, kindsOf(r))
	}
}

// This program gives the stem's answers by one rule, and the fresh codes' by another.
func TestARuleThatFailsFreshRunsIsNotShown(t *testing.T) {
	r, _ := checked(kitOf("decode"), func(stdin, right string) probe.Run {
		if stdin == "26\n" || stdin == "111126\n" {
			right, _ = kitOf("decode").Expected(strings.Replace(stdin, "26", "27", 1))
		}
		return probe.Run{Output: right}
	})
	if page := drawn(r); r.Input != "26\n" || len(r.Findings) > 0 || strings.Contains(page, "report-map") {
		t.Errorf("%q: %s", r.Input, wordsOf(page))
	}
}

func TestDescribeRefusesWhatNoFindingHas(t *testing.T) {
	for _, id := range []string{"", "modulus", "nonsense.1", "modulus.-1", "modulus.9999", "modulus.x", "wrong-on-nothing.1", "last-digit.1"} {
		if _, _, ok := kitOf("decode").Describe(id); ok {
			t.Errorf("%q is described", id)
		}
	}
}
