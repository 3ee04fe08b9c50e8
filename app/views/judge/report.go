package judge

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/solvers/paste"
)

// report is a text's cases and answers. Four MiB can hold two million cases, so a case is three
// numbers here, and its text and answer are stretches of two long strings.
type report struct {
	text, judge string
	cases       *paste.Cases
	done        bool
	repaired    bool

	rows            []row
	inputs, output  strings.Builder
	faults          map[int]error // by row, for the first keptFaults of them
	firstFault      error
	bad, pastLimits int
}

type row struct{ line, inputEnd, outputEnd int32 }

// newReport makes room for a case at each line end or space. Rows that grew would leave copies of
// themselves behind, and a WASM's memory is never given back.
func newReport(text, judge string, cases *paste.Cases) *report {
	most := min(strings.Count(text, "\n")+strings.Count(text, " "), len(text)/2) + 1
	return &report{text: text, judge: judge, cases: cases, rows: make([]row, 0, most), faults: map[int]error{}}
}

const (
	keptFaults = 10_000
	// Cases are read until they add up to this many bytes, so the clock is asked less often.
	batchBytes = 64
)

func (r *report) readMore() (share float64, done bool) {
	for enough := r.inputs.Len() + batchBytes; r.inputs.Len() < enough; {
		next, ok := r.cases.Next()
		if !ok {
			r.done, r.repaired = true, r.cases.Err() == nil && r.cases.Repaired()
			break
		}
		r.add(next)
	}
	return r.cases.Progress(), r.done
}

func (r *report) add(c paste.Case) {
	if c.Err != nil {
		if r.bad++; len(r.faults) < keptFaults {
			r.faults[len(r.rows)], r.firstFault = c.Err, cmp.Or(r.firstFault, c.Err)
		}
	}
	if c.PastJudge {
		r.pastLimits++
	}
	r.inputs.WriteString(c.Text)
	r.output.WriteString(c.Answer)
	r.output.WriteByte('\n')
	r.rows = append(r.rows, row{int32(c.Line), int32(r.inputs.Len()), int32(r.output.Len())})
}

func (r *report) caseAt(i int) (input, answer string) {
	var before row
	if i > 0 {
		before = r.rows[i-1]
	}
	return r.inputs.String()[before.inputEnd:r.rows[i].inputEnd], r.output.String()[before.outputEnd : r.rows[i].outputEnd-1]
}
