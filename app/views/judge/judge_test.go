package judge

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/repunit"
)

func TestFieldRangeCountsAsATextareaDoes(t *testing.T) {
	for _, c := range []struct {
		text                     string
		line, column, start, end int
	}{
		{"1x", 1, 2, 1, 2}, {"1\n2x", 2, 2, 3, 4}, {"1\r\n2x", 2, 2, 3, 4}, {"1\r2x", 2, 2, 3, 4},
		{"😀\n😀x", 2, 1, 3, 5}, {"😀\n😀x", 2, 2, 5, 6}, {"1", 3, 1, 1, 1},
	} {
		if start, end := fieldRange(c.text, c.line, c.column); start != c.start || end != c.end {
			t.Errorf("%+v: got %d to %d", c, start, end)
		}
	}
}

func TestReportKeepsEachCaseInLine(t *testing.T) {
	text := strings.Repeat("7 0\n10007\n", 1000)
	r := newReport(text, "", repunit.Cases(text))
	for done := false; !done; {
		_, done = r.readMore()
	}
	if r.output.String() != strings.Repeat("6\nerror\n10006\n", 1000) || r.bad != 1000 || r.pastLimits != 1000 {
		t.Fatalf("%d bad, %d past the limits, output %q", r.bad, r.pastLimits, r.output.String())
	}
	if input, answer := r.caseAt(2999); input != "10007" || answer != "10006" || r.rows[2999].line != 2000 {
		t.Errorf("the last case is %s, with %s, on line %d", input, answer, r.rows[2999].line)
	}
	if r.faults[2998] == nil || r.faults[2999] != nil {
		t.Error("a fault is kept with the wrong case")
	}
}
