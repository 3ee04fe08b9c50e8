package trace

import (
	"slices"
	"sort"
	"strconv"
)

// box is a list, a string or a dictionary of the program, or the calls of a recursive function.
type box struct {
	kind, name string
	names      []string // of the variables that have held it
	source     int      // the box that it is a copy of
	born       int      // the last event before it was recorded
	length     int      // the most that a list has had

	first   []span            // a list's first values
	firsts  map[string]string // a dictionary's
	keys    []string          // a dictionary's, as they came
	history map[string][]int32
	writes  []int32

	children  []child
	parent    cell // that first held it
	hasWrites bool // to itself, or to a box inside it
}

const (
	listKind  = "list"
	callsKind = "calls"
)

// span is a run of equal values, which ends before an index.
type span struct {
	end   int
	value string
}

// child is a box that some cells have held since an event. Only a list's first values fill more than one.
type child struct {
	box, since int
	key        string
	cells      int
}

func (t *Trace) addBox(f fields) {
	b := &box{kind: f.next(), name: f.text(), source: f.number(len(t.boxes)), born: t.end()}
	for f != "" {
		key, value, inner, cells := f.text(), f.text(), f.number(len(t.boxes)), 1
		if b.kind == listKind {
			cells, _ = index(key)
			key, b.length = strconv.Itoa(b.length), min(b.length+min(cells, mostLength), mostLength)
			b.first = append(b.first, span{b.length, value})
		} else {
			if b.firsts == nil {
				b.firsts = map[string]string{}
			}
			b.firsts[key], b.keys = value, append(b.keys, key)
		}
		t.hold(b, cell{len(t.boxes), key}, child{inner, 0, key, cells})
	}
	t.boxes = append(t.boxes, b)
}

func (t *Trace) hold(b *box, at cell, c child) {
	if inner := t.boxes[c.box]; c.box != 0 {
		if inner.parent.box == 0 {
			inner.parent, c.since = at, min(c.since, inner.born+1)
		}
		b.children = append(b.children, c)
	}
}

func (t *Trace) addToBox(e Event) {
	b := t.boxes[e.cell.box]
	b.add(e)
	t.hold(b, e.cell, child{e.child, e.ID, e.cell.key, 1})
}

func (b *box) add(e Event) {
	key := e.cell.key
	if b.history == nil {
		b.history = map[string][]int32{}
	}
	events := b.history[key]
	b.history[key] = append(events, int32(e.ID))
	if b.kind != listKind && len(events) == 0 {
		b.keys = append(b.keys, key)
	} else if i, ok := index(key); ok {
		b.length = max(b.length, i+1)
	}
	if e.Kind.isWrite() {
		b.writes = append(b.writes, int32(e.ID))
	}
}

// valueAt returns what a cell holds after an event. Its text is empty if the cell is not there.
func (t *Trace) valueAt(c cell, last int) Value {
	b := t.boxes[c.box]
	for _, id := range slices.Backward(upTo(b.history[c.key], last)) {
		if kind := t.kind(id); !kind.isSkip() && kind != recalled {
			e := t.event(int(id))
			return Value{e.Name, e.Value, e.ID, c}
		}
	}
	first := Value{Text: b.firsts[c.key], cell: c}
	if i, ok := index(c.key); ok {
		if n := sort.Search(len(b.first), func(n int) bool { return b.first[n].end > i }); n < len(b.first) {
			first.Text = b.first[n].value
		}
	}
	return first
}
