package sandbox

import (
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

const (
	mostCells     = 10_001 // of a table; the rest is not recorded
	mostVariables = 200    // of a frame
	mostTextBytes = 300
)

// TraceReader builds a Trace from the runner's records, one to a line. A change belongs to the step
// that follows it.
//
//	L|C|R|E line printed text   a step, with the bytes of output so far
//	( line title                a call begins
//	)                           it ends
//	V|G name text               a local or a global changes; "#3" is table 3, and no text deletes it
//	N table length              a table is new, or changes its length
//	I|K table index text        a cell changes, or its key
type TraceReader struct {
	trace  *Trace
	rest   string
	frame  *frame
	tables []*table
}

// NewTraceReader starts on the records of a run.
func NewTraceReader(result run.Result, records string) *TraceReader {
	top := &frame{}
	return &TraceReader{trace: &Trace{Result: result, top: top, steps: []step{{frame: top}}}, rest: records, frame: top}
}

// Read reads so many more records, and returns the Trace once there are none left. It skips a record
// that makes no sense.
func (r *TraceReader) Read(records int) *Trace {
	for ; records > 0; records-- {
		record, rest, whole := strings.Cut(r.rest, "\n")
		if !whole || r.trace.Last() == MostTraceSteps {
			return r.trace
		}
		r.rest = rest
		r.read(record)
	}
	return nil
}

func (r *TraceReader) read(record string) {
	tag, rest, _ := strings.Cut(record, " ")
	first, rest, _ := strings.Cut(rest, " ")
	second, text, _ := strings.Cut(rest, " ")
	next := int32(len(r.trace.steps))
	switch tag {
	case "L", "C", "R", "E":
		line, printed := number(first, MostSourceBytes), number(second, MostOutputBytes)
		r.trace.steps = append(r.trace.steps, step{Event(tag[0]), int32(line), int32(printed), bounded(text, mostTextBytes), r.frame})
	case "(":
		r.frame = &frame{title: bounded(rest, mostTextBytes), parent: r.frame, callLine: number(first, MostSourceBytes), depth: r.frame.depth + 1}
	case ")":
		if r.frame.parent != nil {
			r.frame = r.frame.parent
		}
	case "V":
		r.set(r.frame, first, change{step: next, text: rest})
	case "G":
		r.set(r.trace.top, first, change{step: next, text: rest})
	case "N":
		if number(first, len(r.tables)) == len(r.tables) {
			r.tables = append(r.tables, &table{})
		}
		if t := r.table(first); t != nil {
			t.length = append(t.length, change{step: next, number: int32(number(second, 1<<31-1))})
		}
	case "I", "K":
		if t := r.table(first); t != nil {
			t.set(tag == "K", number(second, mostCells-1), change{step: next, text: bounded(text, mostTextBytes)})
		}
	}
}

func (r *TraceReader) table(id string) *table {
	if len(r.tables) == 0 {
		return nil
	}
	return r.tables[number(id, len(r.tables)-1)]
}

func (r *TraceReader) set(f *frame, name string, c change) {
	if id, isTable := strings.CutPrefix(c.text, "#"); isTable {
		c.table = r.table(id)
	}
	name, c.text = bounded(name, mostTextBytes), bounded(c.text, mostTextBytes)
	for _, v := range f.variables {
		if v.name == name {
			v.history = append(v.history, c)
			return
		}
	}
	if len(f.variables) < mostVariables {
		f.variables = append(f.variables, &variable{name, history{c}})
	}
}

// set takes cells only in order, so that a table's memory is in step with the records' length.
func (t *table) set(isKey bool, index int, c change) {
	histories := &t.cells
	if isKey {
		histories = &t.keys
	}
	if index == len(*histories) {
		*histories = append(*histories, nil)
	}
	if index >= len(*histories) {
		return
	}
	(*histories)[index] = append((*histories)[index], c)
	if len(t.latest) == 0 || t.latest[len(t.latest)-1].step != c.step {
		t.latest = append(t.latest, change{step: c.step, number: int32(index)})
	}
}
