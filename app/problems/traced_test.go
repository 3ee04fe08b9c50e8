package problems

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/trace/tracetest"
)

// tracetest.All fails the test if a traced run differs in its output or its exception.
func TestTracingChangesNoProgramAndEachSolutionHasATable(t *testing.T) {
	for _, p := range Shipped() {
		input := p.Examples[0].Input + "\n"
		cases := []tracetest.Case{{Source: p.Solution, Input: input}}
		for _, s := range sectionsOf(t, p.ID) {
			if strings.HasSuffix(s.kind, ".py") {
				cases = append(cases, tracetest.Case{Source: s.text, Input: input, Seconds: 0.3})
			}
		}
		if solution := tracetest.All(t, cases...)[0].Trace(); solution.First().Last() == 0 {
			t.Errorf("%s has no table to watch", p.ID)
		} else {
			t.Logf("%s: %s, %d writes", p.ID, solution.First().Name, solution.First().Last())
		}
	}
}
