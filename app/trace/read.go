// Package trace reads the record of a Python run, finds the tables that it filled, and says where each
// value came from. docs/table.md describes the records.
//
// The program can forge its own trace, so nothing in one is trusted: a reference that leads nowhere is
// dropped, an event may refer only to earlier ones, and every walk is bounded.
package trace

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

// MostWrites is how many writes the tracer keeps.
const MostWrites = 100_000

const (
	header        = "trace\t1\n"
	mostBytes     = 40 << 20
	mostLength    = 1 << 26 // of a list
	mostTextBytes = 400
)

// Trace is a recorded run. Its events stay as text until one is asked for, so it is small and any step
// costs the same.
type Trace struct {
	Result run.Result
	Tables []*Table // the one most worth seeing first

	text      string
	starts    []int32 // of each event in text; like sites, holes and boxes, events count from 1
	sites     []site
	holes     []hole
	boxes     []*box
	variables map[string][]int32 // the events that set each name
	loops     map[int][]int32    // the events of the variables of each loop
	tests     []int32
	answer    int // the event that printed, or else returned, last
}

// site is a statement or a condition of the program.
type site struct {
	line, lastLine int
	text           string
	used           bool
	loose          bool // what it writes comes of its text but does not equal it, as with a.sort()
}

// hole is a stretch of a site's text whose value is recorded.
type hole struct {
	site, start, end int
	role             string
}

// The roles of a hole, besides that of a plain value.
const (
	indexRole  = "i" // it only says where to look
	filterRole = "f" // it only says which items of a comprehension count
	choiceRole = "c" // it is x if c else y
	branchRole = "b" // it is the side of that which was taken
	itemRole   = "e" // it has a value for each item of a collection
)

// Read reads the records of a run that ended with the result.
func Read(result run.Result, records string) *Trace {
	t := &Trace{
		Result: result, starts: []int32{0}, sites: []site{{}}, holes: []hole{{}}, boxes: []*box{{}},
		variables: map[string][]int32{}, loops: map[int][]int32{},
	}
	if strings.HasPrefix(records, header) {
		t.text = records[:min(len(records), mostBytes)]
	}
	start := 0
	for line := range strings.Lines(t.text) {
		t.add(fields(strings.TrimSuffix(line, "\n")), start)
		start += len(line)
	}
	t.findTables()
	return t
}

func (t *Trace) add(f fields, start int) {
	switch tag := f.next(); tag {
	case "S":
		line := f.number(1 << 16)
		t.sites = append(t.sites, site{line: line, lastLine: min(f.number(1<<16), line+50), text: f.next()})
	case "L":
		t.sites[f.number(len(t.sites))].loose = true
	case "U":
		for f != "" {
			t.sites[f.number(len(t.sites))].used = true
		}
	case "H":
		h := hole{site: f.number(len(t.sites))}
		size := len(t.sites[h.site].text) + 1
		h.start, h.end, h.role = f.number(size), f.number(size), f.next()
		t.holes = append(t.holes, h)
	case "B":
		t.addBox(f)
	default:
		if len(tag) == 1 {
			t.starts = append(t.starts, int32(start))
			t.index(t.event(t.end()))
		}
	}
}

func (t *Trace) index(e Event) {
	id := int32(e.ID)
	switch e.Kind {
	case Assigned, spared:
		if e.child != 0 {
			t.boxes[e.child].names = append(t.boxes[e.child].names, e.Name)
			return
		}
		if e.Kind == Assigned {
			t.variables[e.Name] = append(t.variables[e.Name], id)
		}
		t.loops[e.loop] = append(t.loops[e.loop], id)
	case Tested:
		t.tests = append(t.tests, id)
	case Printed, Returned:
		if e.Kind == Printed || t.event(t.answer).Kind != Printed {
			t.answer = e.ID
		}
	}
	if e.cell.box != 0 && e.Kind != Missed {
		t.addToBox(e)
	}
}

// end is the last event.
func (t *Trace) end() int { return len(t.starts) - 1 }

// UsedLines lists, in order, the lines whose statements or conditions the run worked out.
func (t *Trace) UsedLines() []int {
	lines := map[int]bool{t.Result.Line: true}
	for _, s := range t.sites {
		for line := s.line; s.used && line <= s.lastLine; line++ {
			lines[line] = true
		}
	}
	delete(lines, 0)
	return slices.Sorted(maps.Keys(lines))
}

// fields is what is left of a record.
type fields string

func (f *fields) next() string {
	field, rest, _ := strings.Cut(string(*f), "\t")
	*f = fields(rest)
	return field
}

func (f *fields) text() string { return bounded(f.next()) }

// number reads a number that is below a limit. Anything else is 0.
func (f *fields) number(limit int) int {
	if n, ok := index(f.next()); ok && n < limit {
		return n
	}
	return 0
}

func index(text string) (n int, ok bool) {
	if text == "" || text[0] > '9' || text[0] < '0' {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	return n, err == nil && n < mostLength
}

func bounded(text string) string {
	if len(text) > mostTextBytes {
		text = text[:mostTextBytes] + "…"
	}
	return strings.ToValidUTF8(text, "")
}
