package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// reading is a place in the program that reads a sequence.
type reading struct {
	hole
	sequence *box
	offset   int // of the axis from the index
	indexes  map[int]bool
	strays   bool // from that offset
}

// label names the positions of an axis by the items of a string or a list whose index keeps step with them.
func (table *Table) label(axis *Axis, position func(Place) int) {
	if axis.Len == 1 || axis.Label(0) != "" || table.IsLoop {
		return
	}
	lastKey, _ := strconv.Atoi(axis.Key(axis.Len - 1))
	best := 2 // Fewer than three indexes prove nothing, unless the sequence also ends where the axis does.
	for _, r := range table.readings(axis, position) {
		score := len(r.indexes)
		if r.sequence.length+r.offset == lastKey+1 {
			score += 1000
		}
		if !r.strays && r.offset >= 0 && r.offset <= 2 && score > best {
			best = score
			axis.Label = func(position int) string {
				key, _ := strconv.Atoi(axis.Key(position))
				text := table.trace.valueAt(cell{r.sequence, strconv.Itoa(key - r.offset)}, table.trace.end()).Text
				return cmp.Or(strings.Trim(text, "'[]()"), text)
			}
		}
	}
}

// readings finds where the writes of a table, and the conditions around them, read other sequences.
func (table *Table) readings(axis *Axis, position func(Place) int) (all []reading) {
	t := table.trace
	for _, e := range t.sample(table.steps) {
		at, _ := table.Place(e.Value)
		key, err := strconv.Atoi(axis.Key(position(at)))
		reads := t.surroundings(e.id, 3)
		if last := t.latest(e.history(), t.end()); last.kind == skipped {
			reads = append(reads, t.surroundings(last.id, 2)...)
		}
		for _, read := range reads {
			if read.box != nil && read.box.parent.box != nil && read.box.length <= 3 {
				read.cell = read.box.parent // as in items[i][0]
			}
			b := read.box
			i, ok := index(read.key)
			if !ok || err != nil || b == nil || !b.isList || b.parent.box != nil || b.source != nil || table.leaves[b] != nil || b == table.roots[0] {
				continue
			}
			n := slices.IndexFunc(all, func(r reading) bool { return r.hole == read.hole && r.sequence == b })
			if n < 0 {
				n, all = len(all), append(all, reading{read.hole, b, key - i, map[int]bool{}, false})
			}
			all[n].indexes[i], all[n].strays = true, all[n].strays || all[n].offset != key-i
		}
	}
	return all
}

// surroundings lists what an event read, with what its variables and its conditions read.
func (t *Trace) surroundings(id, depth int) []term {
	if id == 0 || depth == 0 {
		return nil
	}
	e := t.event(id)
	terms := head(t.terms(e), 12)
	for _, read := range terms {
		if read.box == nil {
			terms = append(terms, t.surroundings(read.id, min(depth-1, 1))...)
		}
	}
	return append(terms, t.surroundings(e.guard, depth-1)...)
}
