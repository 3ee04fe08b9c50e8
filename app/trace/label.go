package trace

import (
	"cmp"
	"strconv"
	"strings"
)

// reading is a place in the program that reads a sequence.
type reading struct {
	hole
	box int
}

// label finds, for the rows and for the columns, a string or a list whose index keeps step with them.
func (table *Table) label() {
	for i, axis := range []*Axis{&table.Rows, &table.Columns} {
		if axis.label == nil && axis.Len > 1 && !table.IsLoop() {
			table.labelAxis(axis, func(at Place) int { return []int{at.Row, at.Column}[i] })
		}
	}
}

func (table *Table) labelAxis(axis *Axis, position func(Place) int) {
	t := table.trace
	var readings []reading
	offsets, indexes, broken := map[reading]int{}, map[reading]map[int]bool{}, map[reading]bool{}
	for _, id := range sample(table.steps) {
		e := t.event(int(id))
		at, _ := table.Place(e.value())
		key, err := strconv.Atoi(axis.Key(position(at)))
		reads := t.surroundings(e, 3)
		if last := t.latest(t.boxes[e.cell.box].history[e.cell.key], t.end()); last.Kind.isSkip() {
			reads = append(reads, t.surroundings(last, 2)...)
		}
		for _, read := range reads {
			if b := t.boxes[read.cell.box]; b.parent.box != 0 && b.length <= 3 {
				read.cell = b.parent // as in items[i][0]
			}
			b, r := t.boxes[read.cell.box], reading{read.hole, read.cell.box}
			i, ok := index(read.cell.key)
			if !ok || err != nil || b.kind != listKind || b.parent.box != 0 || table.leaves[r.box] != nil || r.box == table.roots[0] {
				continue
			}
			if indexes[r] == nil {
				readings, offsets[r], indexes[r] = append(readings, r), key-i, map[int]bool{}
			}
			indexes[r][i] = true
			broken[r] = broken[r] || offsets[r] != key-i
		}
	}
	lastKey, _ := strconv.Atoi(axis.Key(axis.Len - 1))
	best := 2 // Fewer than three indexes prove nothing, unless the sequence also ends where the axis does.
	for _, r := range readings {
		score, offset := len(indexes[r]), offsets[r]
		if t.boxes[r.box].length+offset == lastKey+1 {
			score += 1000
		}
		if !broken[r] && offset >= 0 && offset <= 2 && score > best && t.boxes[r.box].source == 0 {
			best = score
			axis.label = func(position int) string {
				key, _ := strconv.Atoi(axis.Key(position))
				text := t.valueAt(cell{r.box, itoa(key - offset)}, t.end()).Text
				return cmp.Or(strings.Trim(text, "'[]()"), text)
			}
		}
	}
}

// surroundings lists what an event read, with what its variables and its conditions read.
func (t *Trace) surroundings(e Event, depth int) []term {
	const most = 12
	if e.ID == 0 || depth == 0 {
		return nil
	}
	terms := t.terms(e)
	terms = terms[:min(len(terms), most)]
	for _, read := range terms {
		if read.cell.box == 0 {
			terms = append(terms, t.surroundings(t.event(read.event), min(depth-1, 1))...)
		}
	}
	return append(terms, t.surroundings(t.event(e.guard), depth-1)...)
}
