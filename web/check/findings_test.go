package check_test

import (
	"fmt"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/probe/probetest"
)

// Without -mutants it takes one mutant in five.
func TestMutantsGetFindings(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	stride, wrong, found := 5, 0, 0
	if *measureMutants {
		stride = 1
	}
	for _, p := range puzzles() {
		all := mutants(p.Name, p.solution(listing.Python))
		wrongBefore, foundBefore := wrong, found
		for i := 0; i < len(all); i += stride {
			report, _ := probetest.Check(t, p.probes, all[i].source, 0.3)
			if report.Verdict != probe.Wrong {
				continue
			}
			t.Logf("%s:%s %v", p.Name, all[i].line, kindsOf(report))
			if wrong++; len(report.Findings) > 0 {
				found++
			}
		}
		if *measureMutants {
			fmt.Printf("%-8s %3d Python mutants give a wrong answer, and %3d get a finding\n", p.Name, wrong-wrongBefore, found-foundBefore)
		}
	}
	if wrong == 0 || 100*found < 95*wrong {
		t.Errorf("%d of %d get a finding, which is under 95%%", found, wrong)
	}
}
