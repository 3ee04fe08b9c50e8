package trace

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// box is a list, a string or a dictionary of the program, or the calls of a recursive function.
type box struct {
	isList, isCalls bool
	name            string   // by which the program first reached it
	names           []string // of the variables that have held it
	source          *box     // that it is a copy of
	born            int      // the last event before it was recorded

	length  int               // the most that a list has had
	spans   []span            // a list's first values
	first   map[string]string // a dictionary's
	keys    []string          // a dictionary's, as they came
	history map[string][]int
	writes  []int

	children  []child
	parent    cell // that first held it
	hasWrites bool // to itself, or to a box inside it
}

// span is a run of equal values, which ends before an index.
type span struct {
	end   int
	value string
}

// child is a box that some cells have held since an event. Only a list's first values fill more than one.
type child struct {
	*box
	key          string
	cells, since int
}

// cell is a place in a box. The parts of a key, as of a tuple, are joined by partMark. A variable
// has no box, and its key is that of a turn: the loop, the turn's number and its label.
type cell struct {
	box *box
	key string
}

const partMark = "\x1f"

func (t *Trace) box(f *fields) *box { return t.boxes[f.number(len(t.boxes))] }

func (t *Trace) readBox(f fields) *box {
	kind := f.next()
	b := &box{isList: kind == "list", isCalls: kind == "calls", born: t.end(), first: map[string]string{}, history: map[string][]int{}}
	b.name, b.source = f.text(), t.box(&f)
	for f != "" {
		key, value, inner, cells := f.text(), f.text(), t.box(&f), 1
		if b.isList {
			cells, _ = index(key)
			key, b.length = strconv.Itoa(b.length), min(b.length+min(cells, mostNumber), mostNumber)
			b.spans = append(b.spans, span{b.length, value})
		} else {
			b.first[key], b.keys = value, append(b.keys, key)
		}
		b.hold(child{inner, key, cells, 0})
	}
	return b
}

func (b *box) hold(c child) {
	if c.box == nil {
		return
	}
	if c.parent.box == nil {
		c.parent, c.since = cell{b, c.key}, min(c.since, c.born+1)
	}
	b.children = append(b.children, c)
}

func (b *box) add(e event) {
	if i, ok := index(e.key); b.isList && ok {
		b.length = max(b.length, i+1)
	} else if !b.isList && b.history[e.key] == nil {
		b.keys = append(b.keys, e.key)
	}
	b.history[e.key] = append(b.history[e.key], e.id)
	if e.kind.isWrite() {
		b.writes = append(b.writes, e.id)
	}
}

const nameless = "[…]"

func (b *box) title() string {
	if len(b.names) > 0 {
		return b.names[0]
	}
	return cmp.Or(b.name, nameless)
}

func (c cell) title() string {
	if strings.Contains(c.key, partMark) {
		c.key = "(" + strings.ReplaceAll(c.key, partMark, ", ") + ")"
	}
	return c.box.title() + "[" + c.key + "]"
}

func (c cell) history() []int {
	if c.box == nil {
		return nil
	}
	return c.box.history[c.key]
}

// valueAt returns what a cell holds after an event. Its text is empty if the cell is not there.
func (t *Trace) valueAt(c cell, last int) Value {
	for _, id := range slices.Backward(upTo(c.history(), last)) {
		if kind := t.kind(id); kind != skipped && kind != recalled {
			e := t.event(id)
			return Value{e.Name, e.Text, id, c}
		}
	}
	i, ok := index(c.key)
	if n := sort.Search(len(c.box.spans), func(n int) bool { return c.box.spans[n].end > i }); ok && n < len(c.box.spans) {
		return Value{Text: c.box.spans[n].value, cell: c}
	}
	return Value{Text: c.box.first[c.key], cell: c}
}

// settled returns the last event that concerns a cell before its next write, counting from an event on.
func (t *Trace) settled(c cell, last int) int {
	history := c.history()
	for _, id := range history[len(upTo(history, last)):] {
		if t.kind(id) != skipped {
			break
		}
		last = id
	}
	return last
}
