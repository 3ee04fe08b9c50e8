package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/order"
)

const (
	mostTables = 8
	mostDepth  = 4 // of lists inside lists
)

// findTables lays out the tables, and puts first those whose cells are made from one another.
func (t *Trace) findTables() {
	worth := map[*Table]int{}
	offer := func(table *Table) {
		// A list with no name was only made in passing, unless its cells are made from one another.
		if worth[table] = table.worth(); table.Columns.Len > 0 && (table.Name != nameless || worth[table] > MostWrites) {
			t.Tables = append(t.Tables, table)
		}
	}
	for _, group := range t.groups() {
		offer(t.layOut(group))
	}
	delete(t.loops, "")
	loops := slices.Collect(maps.Values(t.loops))
	order.By(loops, func(a, b []int) int { return cmp.Or(len(b)-len(a), a[0]-b[0]) })
	for _, loop := range head(loops, mostTables) {
		offer(t.layOutLoop(loop))
	}
	order.By(t.Tables, func(a, b *Table) int { return worth[b] - worth[a] })
	t.Tables = head(t.Tables, mostTables)
	names := map[string]int{}
	for _, table := range t.Tables {
		names[table.Name]++
		table.Name += strings.Repeat("′", names[table.Name]-1)
		table.label(&table.Rows, func(at Place) int { return at.Row })
		table.label(&table.Columns, func(at Place) int { return at.Column })
	}
}

// head returns the first items, up to a number.
func head[T any](items []T, most int) []T { return items[:min(len(items), most)] }

// worth ranks a stored table over the calls that fill it, and both over rolling variables, and all of
// these over a list that only gathers values, such as the candidates for a max.
func (table *Table) worth() int {
	steps, linked, cells := table.trace.sample(table.steps), 0, 0
	for _, e := range steps {
		feedsItself := slices.ContainsFunc(table.trace.feeders(e), func(b *box) bool { return table.leaves[b] != nil })
		if len(table.origins(e.Value, 50)) > 0 && (len(table.roots) == 1 || feedsItself) {
			linked++
		}
	}
	for b := range table.leaves {
		cells = min(cells+len(b.history), MostWrites)
	}
	size, tier := cells*linked/max(len(steps), 1), 10*MostWrites
	switch {
	case len(steps) == 0:
		return 0
	case linked == 0:
		return cells
	case table.IsLoop:
		return tier + size
	case table.IsCalls:
		return 2*tier + size
	}
	return 2*tier + 2*size + 2
}

// feeders lists the lists and dictionaries that some events read, directly or through variables and calls.
func (t *Trace) feeders(events ...event) (boxes []*box) {
	for _, e := range events {
		t.walk(e.id, 50, func(read *term) bool {
			b := read.box
			through := b == nil || b.isCalls || b.source != nil && len(b.writes) == 0
			if !through && len(boxes) < 100 && !slices.Contains(boxes, b) {
				boxes = append(boxes, b)
			}
			return through
		})
	}
	return boxes
}

// groups returns the outermost boxes that belong in one table: those of a family, and lists that are
// filled from each other. A few that are only read, such as the input, come last.
func (t *Trace) groups() [][]*box {
	for _, b := range t.boxes[1:] {
		for depth, outer := 0, b; len(b.writes) > 0 && outer != nil && depth < mostDepth; depth++ {
			outer.hasWrites, outer = true, outer.parent.box
		}
	}
	var groups, unwritten [][]*box
	for _, family := range t.families() {
		if slices.ContainsFunc(family, func(b *box) bool { return b.hasWrites }) {
			groups = append(groups, family)
		} else if len(family) == 1 && family[0].names != nil {
			unwritten = append(unwritten, family)
		}
	}
	size := func(group []*box) int { return len(group) + len(group[0].children) + len(writesTo(group)) }
	order.By(head(groups, 100), func(a, b []*box) int { return size(b) - size(a) })
	groups = head(groups, 2*mostTables)

	fed, alone := make([][]*box, len(groups)), make([]bool, len(groups))
	feeds := func(i, j int) bool { return alone[i] && slices.Contains(fed[j], groups[i][0]) }
	for j, group := range groups {
		fed[j] = t.feeders(t.sample(writesTo(group))...)
		groups[j] = slices.DeleteFunc(group, func(b *box) bool { return !b.hasWrites && !slices.Contains(fed[j], b) })
		alone[j] = len(groups[j]) == 1 && groups[j][0].title() != nameless
		for i := range j {
			if feeds(i, j) && feeds(j, i) {
				groups[i], groups[j], alone[j] = append(groups[i], groups[j]...), nil, false
			}
		}
	}
	return append(groups, head(unwritten, 3)...)
}

// families sorts the outermost boxes into those that take turns in a variable, as a previous and a
// current row do. A copy that is never written to goes with its source.
func (t *Trace) families() (families [][]*box) {
	kin, byName := map[*box][]*box{}, map[string]*box{}
	join := func(a, b *box) { kin[a], kin[b] = append(kin[a], b), append(kin[b], a) }
	outermost := slices.DeleteFunc(slices.Clone(t.boxes[1:]), func(b *box) bool { return b.parent.box != nil })
	for _, b := range outermost {
		if b.source != nil && !b.hasWrites {
			join(b, b.source)
		}
		for _, name := range b.names {
			byName[name] = cmp.Or(byName[name], b)
			join(b, byName[name])
		}
	}
	family := map[*box]int{} // from 1
	for _, b := range outermost {
		if family[b] == 0 {
			families = append(families, nil)
		}
		for queue := []*box{b}; len(queue) > 0; queue = queue[1:] {
			if next := queue[0]; family[next] == 0 {
				family[next], queue = len(families), append(queue, kin[next]...)
			}
		}
		families[family[b]-1] = append(families[family[b]-1], b)
	}
	return families
}

func writesTo(boxes []*box) (events []int) {
	for _, b := range boxes {
		events = append(events, b.writes...)
	}
	return events
}
