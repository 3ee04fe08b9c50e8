package check_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/probe/probetest"
	"github.com/digitlab/digitlab/app/run"
)

var blindSeed = flag.Uint64("seed", 1, "picks the pairs of changes and the unseen inputs of the blind test")

// pairs returns mutants that each have two lines changed.
func pairs(singles []mutant, count int) (all []mutant) {
	for d := dice.New(*blindSeed, "pairs"); len(all) < count; {
		a, b := singles[d.Below(len(singles))], singles[d.Below(len(singles))]
		if a.at != b.at {
			lines := strings.Split(a.source, "\n")
			lines[b.at] = strings.Split(b.source, "\n")[b.at]
			all = append(all, mutant{line: a.line + " and " + b.line, source: strings.Join(lines, "\n")})
		}
	}
	return all
}

// unseen are legal inputs from other generators than the diagnosis has, in a shuffled order.
func (p puzzle) unseen() (inputs []string) {
	all := p.wider()
	if p.probes.ManyCases {
		all = p.Small()
		for i := range 30 {
			all = append(all, strings.Join(all[i:i+2+i%7], "\n"))
		}
	}
	for _, i := range dice.New(*blindSeed+2, "unseen").Order(len(all)) {
		inputs = append(inputs, all[i])
	}
	return inputs
}

// blindCount is what became of the mutants of one listing.
type blindCount struct {
	sync.Mutex
	failing, found, tested, runs int
}

// testBlind diagnoses a mutant, and then tries each finding on inputs that the diagnosis never ran.
func (p puzzle) testBlind(t *testing.T, m mutant, unseen []string, count *blindCount) {
	const seconds, mostRuns = 0.15, 200
	report, ran := probetest.Check(t, p.judges, m.source, seconds)
	if report.Verdict == probe.Passed || strings.HasPrefix(report.Run.Error, "IndentationError") || strings.HasPrefix(report.Run.Error, "SyntaxError") {
		return
	}
	python, runs := probetest.NewPython(t, m.source, seconds), 0
	defer python.Stop()
	for _, f := range report.Findings {
		t.Logf("%s: %s", f.Kind, f.Says.EN)
		tried, waits := 0, 0
		for _, input := range unseen {
			stdin := report.Judge.StdinOf(input)
			if _, seen := ran[stdin]; seen || tried == mostRuns || waits == 2 {
				continue
			}
			var result run.Result
			program := func(stdin string) run.Result {
				if tried, result = tried+1, python.Run("", stdin); result.Ending == run.TimedOut {
					waits++
				}
				return result
			}
			if speaks, holds := report.Test(f, stdin, program); !holds {
				t.Errorf("%q is false on %s: %+.80v", f.Says.EN, report.Judge.Name(stdin).EN, result)
				break
			} else if speaks {
				runs++
			}
		}
	}
	if len(report.Findings) == 0 {
		t.Logf("no finding: %s on %s", report.Verdict, report.Judge.Name(report.Input).EN)
	}
	count.Lock()
	defer count.Unlock()
	count.failing, count.found, count.tested, count.runs = count.failing+1, count.found+min(len(report.Findings), 1), count.tested+min(runs, 1), count.runs+runs
}

// With -mutants it takes every mutant of one change and as many of two. Without, it takes a dozen of each puzzle.
func TestFindingsOnMutantsHoldOnUnseenInputs(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	failing, found := 0, 0
	for _, p := range puzzles() {
		all := mutants(p.Name, p.solution(listing.Python))
		all = slices.Concat(all, pairs(all, len(all)))
		var count blindCount
		t.Run(p.Name, func(t *testing.T) {
			unseen := p.unseen()
			for turn, i := range dice.New(*blindSeed+3, "sample").Order(len(all)) {
				if *measureMutants || turn < 12 {
					t.Run(all[i].line, func(t *testing.T) {
						t.Parallel()
						p.testBlind(t, all[i], unseen, &count)
					})
				}
			}
		})
		if failing, found = failing+count.failing, found+count.found; *measureMutants {
			fmt.Printf("%-8s %3d Python mutants fail, %3d get a finding, and %3d of those were tried on %d unseen inputs\n", p.Name, count.failing, count.found, count.tested, count.runs)
		}
	}
	if failing == 0 || 100*found < 90*failing {
		t.Errorf("%d of %d get a finding, which is under 90%%", found, failing)
	}
}
