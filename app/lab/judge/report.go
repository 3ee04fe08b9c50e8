package judge

import (
	"slices"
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
	faults          []fault // the first keptFaults of them
	bad, pastLimits int
}

type row struct{ line, inputEnd, outputEnd int32 }

type fault struct {
	index int
	err   error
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
			r.faults = append(r.faults, fault{len(r.rows), c.Err})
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

func (r *report) faultAt(i int) error {
	if at, found := slices.BinarySearchFunc(r.faults, i, func(f fault, i int) int { return f.index - i }); found {
		return r.faults[at].err
	}
	return nil
}
