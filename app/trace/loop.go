package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

func (e event) loop() string {
	loop, _, _ := strings.Cut(e.key, partMark)
	return loop
}

// layOutLoop makes the table that a loop never stored: a row for each turn, and a column for each
// variable that is carried from turn to turn. What those held on entering the loop gets a row too.
func (t *Trace) layOutLoop(events []int) *Table {
	columns := t.carried(t.sample(events))
	if len(columns) == 0 {
		return &Table{trace: t}
	}
	b, cells := &box{name: strings.Join(columns, ", "), history: map[string][]int{}}, map[int]cell{}
	var labels []string
	place := func(e event) {
		e.cell = cell{b, strconv.Itoa(len(labels)-1) + partMark + e.Name}
		cells[e.id] = e.cell
		b.add(e)
	}
	turn, turns := "", 0
	for _, id := range events {
		e := t.event(id)
		if !slices.Contains(columns, e.Name) || len(b.writes) >= MostWrites {
			continue
		}
		if e.key != turn || turns == 0 {
			rows := len(labels)
			for _, name := range columns {
				if before := t.latest(t.variables[name], id-1); before.id != 0 && before.loop() != e.loop() && cells[before.id].box == nil {
					labels, turns = append(labels[:rows], ""), 0
					place(before)
				}
			}
			label := e.key[strings.LastIndex(e.key, partMark)+1:]
			turn, turns = e.key, turns+1
			labels = append(labels, cmp.Or(label, strconv.Itoa(turns)))
		}
		place(e)
	}
	table := t.layOut([]*box{b})
	table.IsLoop, table.rolling = true, cells
	copy(table.Rows.keys, labels)
	return table
}

// carried lists the variables of a loop that are read in a later turn, and those that are made from them.
func (t *Trace) carried(events []event) (names []string) {
	carried := map[string]bool{}
	for _, e := range events {
		for _, read := range t.terms(e) {
			from := t.event(read.id)
			setInLoop := slices.ContainsFunc(events, func(set event) bool { return set.Name == from.Name })
			if from.kind == Assigned && setInLoop && (from.key != e.key || carried[from.Name]) {
				carried[from.Name], carried[e.Name] = true, true
			}
		}
	}
	for _, e := range events {
		if carried[e.Name] && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	return head(names, 12)
}
