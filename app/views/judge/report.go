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

	rows            rows
	inputs, output  strings.Builder
	faults          []fault // the first keptFaults of them
	bad, pastLimits int
}

type row struct{ line, inputEnd, outputEnd int32 }

// rows grows a page at a time. One growing slice would leave copies of itself behind, and a WASM's
// memory is never given back.
type rows struct {
	pages [][]row
	count int
}

const pageRows = 1024

func (r *rows) add(next row) {
	if r.count%pageRows == 0 {
		r.pages = append(r.pages, make([]row, pageRows))
	}
	r.pages[r.count/pageRows][r.count%pageRows] = next
	r.count++
}

func (r *rows) at(i int) row { return r.pages[i/pageRows][i%pageRows] }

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
			r.faults = append(r.faults, fault{r.rows.count, c.Err})
		}
	}
	if c.PastJudge {
		r.pastLimits++
	}
	r.inputs.WriteString(c.Text)
	r.output.WriteString(c.Answer)
	r.output.WriteByte('\n')
	r.rows.add(row{int32(c.Line), int32(r.inputs.Len()), int32(r.output.Len())})
}

func (r *report) caseAt(i int) (input, answer string) {
	var before row
	if i > 0 {
		before = r.rows.at(i - 1)
	}
	return r.inputs.String()[before.inputEnd:r.rows.at(i).inputEnd], r.output.String()[before.outputEnd : r.rows.at(i).outputEnd-1]
}

func (r *report) faultAt(i int) error {
	if at, found := slices.BinarySearchFunc(r.faults, i, func(f fault, i int) int { return f.index - i }); found {
		return r.faults[at].err
	}
	return nil
}
