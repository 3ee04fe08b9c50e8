package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/order"
)

// Table is a list, a dictionary, the calls of a function or the turns of a loop, laid out on three axes.
// Its step k is the time from its kth write until the next, and step 0 is before the first.
type Table struct {
	Name                  string
	Slices, Rows, Columns Axis
	IsCalls               bool // the cells are the calls of a function
	IsLoop                bool // the rows are the turns of a loop, and the columns its variables

	trace    *Trace
	roots    []*box
	steps    []int
	ofLists  bool
	leaves   map[*box][]leaf
	holders  map[Place][]leaf // that have stood at each place, with the key of a dictionary's cell
	constant map[int]bool     // which arguments of a function never change
	rolling  map[int]cell     // where each event of a loop's variables stands
}

// Place is a position on each axis.
type Place struct{ Slice, Row, Column int }

// First returns the table most worth seeing. If the run wrote to none it is empty, and its one step is the whole run.
func (t *Trace) First() *Table {
	if len(t.Tables) == 0 || t.Tables[0].Last() == 0 {
		return &Table{trace: t}
	}
	return t.Tables[0]
}

// Last is the last step.
func (table *Table) Last() int { return len(table.steps) }

// cellOf returns the cell that a value stands in, which for a variable is that of its turn.
func (table *Table) cellOf(v Value) cell { return cmp.Or(table.rolling[v.id], v.cell) }

// Place says where a value stands in the table, if it does.
func (table *Table) Place(v Value) (at Place, ok bool) {
	c := table.cellOf(v)
	if table.leaves[c.box] == nil {
		return Place{}, false
	}
	// One list may be many rows, and then the name by which it was reached tells which.
	leaves, i := table.leaves[c.box], 0
	if _, keys, _ := strings.Cut(v.Name, "["); len(leaves) > 1 {
		path := strings.Split(keys, "][")
		i = slices.IndexFunc(leaves, func(l leaf) bool { return slices.Equal(l.path, path[:len(path)-1]) })
	}
	return table.placeOf(table.axisKeys(leaves[max(i, 0)], c.key))
}

// RowName names the list that a row is, in a table of lists.
func (table *Table) RowName(at Place) string {
	name := table.Name
	for _, key := range append(strings.Split(table.Slices.Key(at.Slice), ", "), table.Rows.Key(at.Row)) {
		if key != "" {
			name += "[" + key + "]"
		}
	}
	return name
}

// Moment is a table at one of its steps.
type Moment struct {
	*Table
	Step  int
	Write Value // of this step
	last  int   // the last event that has happened
}

// At returns a step, or the nearest that there is.
func (table *Table) At(step int) Moment {
	m := Moment{Table: table, Step: max(min(step, table.Last()), 0), last: table.trace.end()}
	if m.Step < table.Last() {
		m.last = table.steps[m.Step] - 1
	}
	if m.Step > 0 {
		m.Write = table.trace.event(table.steps[m.Step-1]).Value
	}
	return m
}

func (m Moment) cellAt(at Place) (c cell) {
	column := at.Column
	if m.ofLists {
		at.Column = 0
	}
	for i, l := range m.holders[at] {
		if i == 0 || l.since <= m.last {
			c = cell{l.box, l.key}
		}
	}
	if !m.ofLists {
		return c
	}
	if c.box == nil || column < 0 || column >= c.box.length {
		return cell{}
	}
	return cell{c.box, strconv.Itoa(column)}
}

// Cell is what stands at a place at some moment.
type Cell struct {
	Value
	Exists  bool // at some time; a table may be ragged
	Pending bool // its first write is still to come
	Repeats int  // how often a function has been called so again
	Cached  bool // the latest of those calls was answered by a cache
	Written bool // by this step, here or under another name
}

// Cell returns what stands at a place, which may be outside the table.
func (m Moment) Cell(at Place) Cell {
	t, c := m.trace, m.cellAt(at)
	if c.box == nil {
		return Cell{}
	}
	now, history := Cell{Value: t.valueAt(c, m.last), Exists: true, Written: c == m.cellOf(m.Write)}, c.history()
	if i := slices.IndexFunc(history, func(id int) bool { return t.kind(id).isWrite() }); i >= 0 {
		now.Pending, now.Name = history[i] > m.last, t.event(history[i]).Name
	}
	if calls := upTo(history, m.last); c.box.isCalls && len(calls) > 0 {
		now.Repeats, now.Cached = len(calls)-1, t.kind(calls[len(calls)-1]) == recalled
	}
	if len(m.roots) == 1 && m.ofLists {
		now.Name = m.RowName(at) + "[" + c.key + "]"
	}
	now.Name = cmp.Or(now.Name, c.title())
	return now
}

// Twin returns another row that is the very list of this one, as after [[0] * m] * n.
func (m Moment) Twin(at Place) (twin Place, ok bool) {
	c := m.cellAt(at)
	for _, l := range head(m.leaves[c.box], 3) {
		if twin, _ = m.placeOf(m.axisKeys(l, c.key)); l.isList && twin != at && m.cellAt(twin) == c {
			return twin, true
		}
	}
	return Place{}, false
}

// Variables returns the values that the program's variables were last given, a few, the latest first.
func (m Moment) Variables() (values []Value) {
	if m.Step > 0 && m.Step < m.Last() {
		m.last = m.Write.id // Later values would contradict this step's formula.
	}
	for _, events := range m.trace.variables {
		if e := m.trace.latest(events, m.last); e.id != 0 && !strings.HasPrefix(e.Text, "<") {
			values = append(values, e.Value)
		}
	}
	order.By(values, func(a, b Value) int { return b.id - a.id })
	return head(values, 8)
}
