package trace

import (
	"slices"
	"strings"
)

// Kind is what happened at an event. It is empty for a value that a cell has had from the start.
type Kind string

const (
	Wrote    Kind = "W" // to a cell
	Assigned Kind = "V" // to a variable
	Passed   Kind = "G" // to a function
	Returned Kind = "R"
	Printed  Kind = "P"
	Tested   Kind = "C" // a condition, whose value is True or False
	Found    Kind = "F" // a cell's value was copied, or was put there by code that is not followed
	Missed   Kind = "M" // a cell that is not there; the value is the length of its table

	recalled Kind = "A" // a cache answered a call again
	skipped  Kind = "K" // a write that the guard kept away
)

func (k Kind) isWrite() bool { return k == Wrote || k == Assigned || k == Returned }

// Value is a value as it was read or written, from which its reason can be asked.
type Value struct {
	Name, Text string
	id         int // of the event that made it, or 0 for a cell's first value
	cell
}

// HasReason reports whether the trace knows where the value came from.
func (v Value) HasReason() bool { return v.id != 0 || v.box != nil }

// Same reports whether two values are one, whatever each is called.
func (v Value) Same(other Value) bool { return v.id == other.id && v.cell == other.cell }

// event is one thing that the program did, with the value that it made. The zero event is none.
type event struct {
	Value
	kind  Kind
	site  *site
	guard int  // the condition that led to it
	child *box // that the value is, if any
	terms fields
}

func (t *Trace) kind(id int) Kind { return Kind(t.events[id][:1]) }

func (t *Trace) event(id int) event {
	f := t.events[id]
	e := event{kind: Kind(f.next()), site: &t.sites[f.number(len(t.sites))], guard: f.number(id)}
	e.box, e.key, e.Name, e.Text, e.child = t.box(&f), f.text(), f.text(), f.text(), t.box(&f)
	e.id, e.terms = id, f
	return e
}

// term is a value that an event read, by itself or through other values.
type term struct {
	Value
	hole
	Lost    bool // max or min passed over it
	Earlier bool // an earlier write to the same cell brought it in
	aside   bool // it is an argument, and so counts only if the function's answer leads back to it
	root    int  // which of the event's own terms it came through
}

const mostTerms = 5_000

func (t *Trace) terms(e event) (terms []term) {
	for f := e.terms; f != "" && len(terms) < mostTerms; {
		marks := f.next()
		read := term{Lost: strings.Contains(marks, "-"), aside: strings.Contains(marks, "?"), root: len(terms)}
		read.hole, read.id = t.holes[f.number(len(t.holes))], f.number(e.id)
		read.box, read.key, read.Name, read.Text = t.box(&f), f.text(), f.text(), f.text()
		terms = append(terms, read)
	}
	return terms
}

// walk visits, in order, the terms that an event's value was made from. Where the visit returns true,
// it goes on to what that term was made from, up to a number of events.
func (t *Trace) walk(id, mostEvents int, visit func(*term) bool) {
	stack := t.terms(t.event(id))
	slices.Reverse(stack)
	for won := map[int]bool{}; len(stack) > 0; {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if next.aside || next.role == indexRole || next.role == filterRole || !visit(&next) {
			continue
		}
		// An event is walked a second time only if it lost the first time, and now counts.
		if wonBefore, seen := won[next.id]; wonBefore || seen && next.Lost || len(won) >= mostEvents {
			continue
		}
		won[next.id] = !next.Lost
		for _, read := range slices.Backward(t.terms(t.event(next.id))) {
			read.Lost, read.Earlier, read.root = read.Lost || next.Lost, next.Earlier, next.root
			stack = append(stack, read)
		}
	}
}

// upTo returns the events of a sorted list that are no later than the given one.
func upTo(events []int, last int) []int {
	n, _ := slices.BinarySearch(events, last+1)
	return events[:n]
}

// latest returns the last of those events, or none.
func (t *Trace) latest(events []int, last int) event {
	if before := upTo(events, last); len(before) > 0 {
		return t.event(before[len(before)-1])
	}
	return event{}
}

// sample returns the first few events, and a few spread over the rest.
func (t *Trace) sample(events []int) (picked []event) {
	const few = 40
	for i, id := range events {
		if i < few || (i-few)%(len(events)/few+1) == 0 {
			picked = append(picked, t.event(id))
		}
	}
	return picked
}
