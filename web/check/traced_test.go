package check_test

import (
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/trace/tracetest"
)

// tracetest.All fails the test if a traced run differs in its output or its exception.
func TestTracingChangesNoMutant(t *testing.T) {
	for _, p := range puzzles() {
		var cases []tracetest.Case
		for _, m := range mutants(p.Name, p.solution(listing.Python)) {
			cases = append(cases, tracetest.Case{Source: m.source, Input: p.page.Statement.SampleInput + "\n", Seconds: 0.05})
		}
		compared := 0
		for _, r := range tracetest.All(t, cases...) {
			if !r.Traced.Ending.CutShort() {
				compared++
			}
		}
		if compared <= len(cases)/2 {
			t.Errorf("%s: only %d of %d mutants ran to their end", p.Name, compared, len(cases))
		}
	}
}
