package trace

import (
	"slices"
	"strings"
)

// Kind is what happened at an event.
type Kind byte

const (
	Wrote    Kind = 'W' // to a cell
	Assigned Kind = 'V' // to a variable
	Returned Kind = 'R'
	Printed  Kind = 'P'
	Tested   Kind = 'C' // a condition, whose value is True or False
	Found    Kind = 'F' // a cell's value was copied, or was put there by code that is not followed
	Missed   Kind = 'M' // a cell that is not there; the value is the length of its table
	recalled Kind = 'A' // a cache answered a call again
	skipped  Kind = 'K' // a write to a cell, which the guard kept away
	spared   Kind = 'k' // the same for a variable
)

func (k Kind) isWrite() bool { return k == Wrote || k == Assigned || k == Returned }
func (k Kind) isSkip() bool  { return k == skipped || k == spared }

// cell is a place in a box. The parts of a key, as of a tuple, are joined by partMark.
type cell struct {
	box int
	key string
}

const partMark = "\x1f"

// Event is one thing that the program did. The zero Event is none.
type Event struct {
	ID          int
	Kind        Kind
	Line        int
	Name, Value string

	site, guard int
	cell        cell
	loop        int // for a variable, whose cell then has no box, and the loop's turn for its key
	child       int // the box that the value is, if any
	terms       fields
}

// Value is a value as it was read or written, from which its reason can be asked.
type Value struct {
	Name, Text string
	event      int // that made it, or 0 for a cell's first value
	cell       cell
}

// HasReason reports whether the trace knows where the value came from.
func (v Value) HasReason() bool { return v.event != 0 || v.cell.box != 0 }

// Same reports whether two values are one, whatever each is called.
func (v Value) Same(other Value) bool { return v.event == other.event && v.cell == other.cell }

func (e Event) value() Value { return Value{e.Name, e.Value, e.ID, e.cell} }

// term is a value that an event read.
type term struct {
	Value
	hole
	lost bool // max or min passed over it
}

func (t *Trace) kind(id int32) Kind { return Kind(t.text[t.starts[id]]) }

func (t *Trace) event(id int) Event {
	if id == 0 {
		return Event{}
	}
	line, _, _ := strings.Cut(t.text[t.starts[id]:], "\n")
	f := fields(line)
	e := Event{ID: id, Kind: Kind(f.next()[0]), site: f.number(len(t.sites)), guard: f.number(id)}
	if e.Kind == Assigned || e.Kind == spared {
		e.loop = f.number(len(t.sites))
	} else {
		e.cell.box = f.number(len(t.boxes))
	}
	e.cell.key, e.Name, e.Value, e.child = f.text(), f.text(), f.text(), f.number(len(t.boxes))
	e.Line, e.terms = t.sites[e.site].line, f
	return e
}

const mostTerms = 5_000

func (t *Trace) terms(e Event) (terms []term) {
	for f := e.terms; f != "" && len(terms) < mostTerms; {
		var read term
		if read.lost = f[0] == '-'; read.lost {
			f = f[1:]
		}
		read.hole, read.event = t.holes[f.number(len(t.holes))], f.number(e.ID)
		read.cell = cell{f.number(len(t.boxes)), f.text()}
		read.Name, read.Text = f.text(), f.text()
		terms = append(terms, read)
	}
	return terms
}

// path is how a walk came to a term.
type path struct {
	term
	root    int  // the term of the first event that it came through
	earlier bool // it came through an earlier write to the same cell
}

// walk visits, in order, the terms that an event's value was made from. Where the visit returns true,
// it goes on to what that term was made from, up to a number of events.
func (t *Trace) walk(e Event, events int, visit func(*path) bool) {
	var stack []path
	push := func(e Event, from path, first bool) {
		for i, read := range slices.Backward(t.terms(e)) {
			if first {
				from.root = i
			}
			if read.lost = read.lost || from.lost; read.role != indexRole && read.role != filterRole {
				stack = append(stack, path{read, from.root, from.earlier})
			}
		}
	}
	push(e, path{}, true)
	for won := map[int]bool{}; len(stack) > 0; {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		wonBefore, seen := won[next.event]
		if visit(&next) && next.event != 0 && !wonBefore && !(seen && next.lost) && len(won) < events {
			won[next.event] = !next.lost
			push(t.event(next.event), next, false)
		}
	}
}

// upTo returns the events of a sorted list that are no later than the given one.
func upTo(events []int32, last int) []int32 {
	n, _ := slices.BinarySearch(events, int32(last+1))
	return events[:n]
}

// latest returns the last of those events, or none.
func (t *Trace) latest(events []int32, last int) Event {
	if before := upTo(events, last); len(before) > 0 {
		return t.event(int(before[len(before)-1]))
	}
	return Event{}
}

// sample returns the first few events, and a few spread over the rest.
func sample(events []int32) []int32 {
	const few = 40
	picked := slices.Clone(events[:min(few, len(events))])
	for i := few; i < len(events); i += len(events)/few + 1 {
		picked = append(picked, events[i])
	}
	return picked
}
