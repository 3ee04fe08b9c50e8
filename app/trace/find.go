package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

const (
	mostTables = 8
	mostDepth  = 4     // of lists inside lists
	mostEvents = 2_000 // that a walk for one value's origins reads
)

// findTables lays out the tables, and puts first those whose cells are made from one another.
func (t *Trace) findTables() {
	for _, group := range t.groups() {
		t.Tables = append(t.Tables, t.layOut(group))
	}
	loops := slices.Sorted(maps.Keys(t.loops))
	slices.SortStableFunc(loops, func(a, b int) int { return len(t.loops[b]) - len(t.loops[a]) })
	for _, loop := range loops[:min(len(loops), mostTables)] {
		t.Tables = append(t.Tables, t.layOutLoop(loop))
	}
	t.Tables = slices.DeleteFunc(t.Tables, func(table *Table) bool { return table == nil })
	worth := map[*Table]int{}
	for _, table := range t.Tables {
		worth[table] = table.worth()
	}
	slices.SortStableFunc(t.Tables, func(a, b *Table) int { return worth[b] - worth[a] })
	t.Tables = t.Tables[:min(len(t.Tables), mostTables)]
	names := map[string]int{}
	for _, table := range t.Tables {
		names[table.Name]++
		table.Name += strings.Repeat("′", names[table.Name]-1)
		table.label()
	}
}

// worth ranks a stored table over the calls that fill it, and both over rolling variables, and all of
// these over a list that only gathers values, such as the candidates for a max.
func (table *Table) worth() int {
	steps, linked, cells := sample(table.steps), 0, 0
	for _, id := range steps {
		e := table.trace.event(int(id))
		if len(table.origins(e, 50)) > 0 && (len(table.roots) == 1 || table.rolling != nil || table.feedsItself(e)) {
			linked++
		}
	}
	for number := range table.leaves {
		cells += len(table.trace.boxes[number].history)
	}
	size, tier := min(cells, MostWrites)*linked/max(len(steps), 1), 10*MostWrites
	switch {
	case len(steps) == 0:
		return 0
	case linked == 0:
		return min(cells, MostWrites)
	case table.rolling != nil:
		return tier + size
	case table.IsCalls():
		return 2*tier + size
	}
	return 2*tier + 2*size + 2
}

func (table *Table) feedsItself(e Event) bool {
	return slices.ContainsFunc(table.trace.feeders(int32(e.ID)), func(number int) bool { return table.leaves[number] != nil })
}

// feeders lists the lists and dictionaries that some events read, directly or through variables and calls.
func (t *Trace) feeders(events ...int32) (boxes []int) {
	for _, id := range events {
		t.walk(t.event(int(id)), 50, func(p *path) bool {
			b := t.boxes[p.cell.box]
			if p.cell.box == 0 || b.kind == callsKind || b.source != 0 && len(b.writes) == 0 {
				return true
			}
			if !slices.Contains(boxes, p.cell.box) && len(boxes) < 100 {
				boxes = append(boxes, p.cell.box)
			}
			return false
		})
	}
	return boxes
}

// groups returns the outermost boxes that belong in one table: those that take turns in a variable, as
// a previous and a current row do, and lists that are filled from each other. A few that are only
// read, such as the input, come last.
func (t *Trace) groups() [][]int {
	for _, b := range t.boxes {
		for depth, outer := 0, b; len(b.writes) > 0 && outer != t.boxes[0] && depth < mostDepth; depth++ {
			outer.hasWrites, outer = true, t.boxes[outer.parent.box]
		}
	}
	var groups, unwritten [][]int
	for _, set := range t.joinByName() {
		if slices.ContainsFunc(set, func(number int) bool { return t.boxes[number].hasWrites }) {
			groups = append(groups, set)
		} else if len(set) == 1 && t.boxes[set[0]].names != nil && len(unwritten) < 3 {
			unwritten = append(unwritten, set)
		}
	}
	size := func(group []int) int { return len(group) + len(t.boxes[group[0]].children) + len(t.writesTo(group)) }
	groups = groups[:min(len(groups), 100)]
	slices.SortStableFunc(groups, func(a, b []int) int { return size(b) - size(a) })
	groups = groups[:min(len(groups), 2*mostTables)]

	fed, alone := make([][]int, len(groups)), make([]bool, len(groups))
	for i, group := range groups {
		fed[i] = t.feeders(sample(t.writesTo(group))...)
		groups[i] = slices.DeleteFunc(group, func(n int) bool { return !t.boxes[n].hasWrites && !slices.Contains(fed[i], n) })
		alone[i] = len(groups[i]) == 1
	}
	feeds := func(i, j int) bool { return alone[i] && groups[i] != nil && slices.Contains(fed[j], groups[i][0]) }
	for i := range groups {
		for j := i + 1; j < len(groups); j++ {
			if feeds(i, j) && feeds(j, i) {
				groups[i], groups[j] = append(groups[i], groups[j]...), nil
				slices.Sort(groups[i])
			}
		}
	}
	return append(slices.DeleteFunc(groups, func(group []int) bool { return len(group) == 0 }), unwritten...)
}

func (t *Trace) joinByName() (sets [][]int) {
	leaders, byName := make([]int, len(t.boxes)), map[string]int{}
	leader := func(n int) int {
		for leaders[n] != n {
			n, leaders[n] = leaders[n], leaders[leaders[n]]
		}
		return n
	}
	join := func(a, b int) { leaders[max(leader(a), leader(b))] = min(leader(a), leader(b)) }
	var outermost []int
	for number, b := range t.boxes {
		if leaders[number] = number; number == 0 || b.parent.box != 0 {
			continue
		}
		outermost = append(outermost, number)
		if b.source != 0 && !b.hasWrites {
			join(number, b.source)
		}
		for _, name := range b.names {
			byName[name] = cmp.Or(byName[name], number)
			join(number, byName[name])
		}
	}
	positions := map[int]int{}
	for _, number := range outermost {
		if _, known := positions[leader(number)]; !known {
			positions[leader(number)], sets = len(sets), append(sets, nil)
		}
		i := positions[leader(number)]
		sets[i] = append(sets[i], number)
	}
	return sets
}

func (t *Trace) writesTo(boxes []int) (events []int32) {
	for _, number := range boxes {
		events = append(events, t.boxes[number].writes...)
	}
	return events
}

// layOutLoop makes the table that a loop never stored: a row for each turn, and a column for each
// variable that is carried from turn to turn. It is nil if there is none.
func (t *Trace) layOutLoop(loop int) *Table {
	columns := t.carried(loop)
	if loop == 0 || len(columns) == 0 {
		return nil
	}
	b, number := &box{kind: "loop", name: strings.Join(columns, ", ")}, len(t.boxes)
	cells, labels, turn, turns := map[int]cell{}, []string{}, "", 0
	place := func(e Event) {
		e.cell = cell{number, itoa(len(labels)-1) + partMark + e.Name}
		cells[e.ID] = e.cell
		b.add(e)
	}
	for _, id := range t.loops[loop] {
		e := t.event(int(id))
		if !slices.Contains(columns, e.Name) || len(b.writes) >= MostWrites {
			continue
		}
		if e.cell.key != turn || len(labels) == 0 {
			started := false
			for _, name := range columns {
				if before := t.latest(t.variables[name], e.ID-1); before.ID != 0 && before.loop != loop && cells[before.ID].box == 0 {
					if !started {
						labels, started, turns = append(labels, ""), true, 0
					}
					place(before)
				}
			}
			_, label, _ := strings.Cut(e.cell.key, partMark)
			turns++
			labels, turn = append(labels, cmp.Or(label, itoa(turns))), e.cell.key
		}
		place(e)
	}
	t.boxes = append(t.boxes, b)
	table := t.layOut([]int{number})
	table.rolling = cells
	copy(table.Rows.keys, labels)
	return table
}

// carried lists the variables of a loop that are read in a later turn, and those that are made from them.
func (t *Trace) carried(loop int) (names []string) {
	var events []Event
	set, carried := map[string]bool{}, map[string]bool{}
	for _, id := range sample(t.loops[loop]) {
		events = append(events, t.event(int(id)))
		set[events[len(events)-1].Name] = true
	}
	for _, e := range events {
		for _, read := range t.terms(e) {
			if from := t.event(read.event); from.Kind == Assigned && set[from.Name] && (from.cell.key != e.cell.key || carried[from.Name]) {
				carried[from.Name], carried[e.Name] = true, true
			}
		}
	}
	for _, e := range events {
		if carried[e.Name] && !slices.Contains(names, e.Name) && len(names) < 12 {
			names = append(names, e.Name)
		}
	}
	return names
}
