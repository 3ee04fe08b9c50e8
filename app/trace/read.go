// Package trace reads the record of a Python run, finds the tables that it filled, and says where each
// value came from. docs/table.md describes the records.
//
// The program can forge its own trace, so nothing in one is trusted: a reference that leads nowhere is
// dropped, an event may refer only to earlier ones, and every walk is bounded.
package trace

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

// MostWrites is how many writes the tracer keeps.
const MostWrites = 100_000

// The tracer stays within these limits, which keep a forged trace from filling the page's memory.
const (
	mostBytes     = 40 << 20
	mostRecords   = 3_000_000
	mostBoxes     = 400_000
	mostNumber    = 1 << 26 // is also the length of the longest list
	mostTextBytes = 400
)

// Trace is a recorded run. Its events stay as text until one is asked for, so it is small and any step
// costs the same.
type Trace struct {
	Result run.Result
	Tables []*Table // the one most worth seeing first

	events    []fields // Like sites, holes and boxes, events count from 1.
	sites     []site
	holes     []hole
	boxes     []*box
	variables map[string][]int // the events that set each name
	loops     map[string][]int // the events of the variables of each loop
	tests     []int
	answer    event // that printed, or else returned, last
	usedLines []int
}

// site is an expression of the program. Its text begins at a byte of the source.
type site struct {
	line, start int
	text        string
	loose       bool // what it writes comes of its text but does not equal it, as with a.sort()
}

// hole is a stretch of the source whose value is recorded.
type hole struct {
	start, end int
	role       string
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
	lines := strings.SplitN(records[:min(len(records), mostBytes)], "\n", mostRecords)
	t := &Trace{
		Result: result, events: make([]fields, 1, len(lines)), sites: []site{{}}, holes: []hole{{}}, boxes: []*box{nil},
		variables: map[string][]int{}, loops: map[string][]int{},
	}
	for _, record := range lines {
		f := fields(record)
		switch tag := f.next(); {
		case tag == "S":
			t.sites = append(t.sites, site{line: f.number(mostNumber), start: f.number(mostNumber), text: f.next()})
		case tag == "H":
			t.holes = append(t.holes, hole{f.number(mostNumber), f.number(mostNumber), f.next()})
		case tag == "L":
			t.sites[f.number(len(t.sites))].loose = true
		case tag == "B":
			if len(t.boxes) < mostBoxes {
				t.boxes = append(t.boxes, t.readBox(f))
			}
		case tag == "U":
			for f != "" {
				t.usedLines = append(t.usedLines, f.number(mostNumber))
			}
		case len(tag) == 1:
			t.events = append(t.events, fields(record))
			t.file(t.event(t.end()))
		}
	}
	t.findTables()
	return t
}

// file puts an event into the lists in which it will be looked for.
func (t *Trace) file(e event) {
	switch {
	case e.kind == Assigned && e.child != nil:
		e.child.names = append(e.child.names, e.Name)
	case e.kind == Assigned:
		t.variables[e.Name] = append(t.variables[e.Name], e.id)
		fallthrough
	case e.kind == skipped && e.box == nil:
		t.loops[e.loop()] = append(t.loops[e.loop()], e.id)
	case e.kind == Tested:
		t.tests = append(t.tests, e.id)
	case e.kind == Printed, e.kind == Returned && t.answer.kind != Printed:
		t.answer = e
	}
	if e.box != nil && e.kind != Missed {
		e.box.add(e)
		e.box.hold(child{e.child, e.key, 1, e.id})
	}
}

// end is the last event.
func (t *Trace) end() int { return len(t.events) - 1 }

// Answer is what the program printed last, or else returned last.
func (t *Trace) Answer() Value { return t.answer.Value }

// UsedLines lists the line at which the run broke off, or 0, and then all that it worked out.
func (t *Trace) UsedLines() []int { return append([]int{t.Result.Line}, t.usedLines...) }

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
		return 0, false // Atoi is slow to fail.
	}
	n, err := strconv.Atoi(text)
	return n, err == nil && n < mostNumber
}

func bounded(text string) string {
	if len(text) > mostTextBytes {
		text = text[:mostTextBytes] + "…"
	}
	return strings.ToValidUTF8(text, "")
}
