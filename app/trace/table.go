package trace

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Table is a list, a dictionary, the calls of a function or the turns of a loop, laid out on three axes.
// Its step k is the time from its kth write until the next, and step 0 is before the first.
type Table struct {
	Name                  string
	Slices, Rows, Columns Axis

	trace    *Trace
	roots    []*box
	steps    []int
	ofLists  bool
	leaves   map[*box][]leaf
	holders  map[Place][]holder
	constant map[int]bool // which arguments of a function never change
	rolling  map[int]cell // where each event of a loop's variables stands
}

// Place is a position on each axis.
type Place struct{ Slice, Row, Column int }

// First returns the table most worth seeing, or nil if the run wrote to none.
func (t *Trace) First() *Table {
	if t == nil || len(t.Tables) == 0 || t.Tables[0].Last() == 0 {
		return nil
	}
	return t.Tables[0]
}

// IsCalls reports whether the cells are the calls of a function.
func (table *Table) IsCalls() bool { return table.roots[0].isCalls }

// IsLoop reports whether the rows are the turns of a loop, and the columns its variables.
func (table *Table) IsLoop() bool { return table.rolling != nil }

// Last is the last step. A nil Table has only step 0, which is the whole run.
func (table *Table) Last() int { return table.stepOf(math.MaxInt32) }

func (table *Table) stepOf(event int) int {
	if table == nil {
		return 0
	}
	return len(upTo(table.steps, event))
}

// cellOf returns the cell that a value stands in, which for a variable is that of its turn.
func (table *Table) cellOf(v Value) cell {
	if table == nil {
		return v.cell
	}
	return cmp.Or(table.rolling[v.id], v.cell)
}

// Place says where a value stands in the table, if it does.
func (table *Table) Place(v Value) (at Place, ok bool) {
	c := table.cellOf(v)
	if table == nil || table.leaves[c.box] == nil {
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

// Moment is a time in a run.
type Moment struct {
	Step  int
	Write Value // of this step

	trace *Trace
	table *Table // which may be nil
	last  int    // the last event that has happened
}

// At returns a step of a table, or without a table the end of the run.
func (t *Trace) At(table *Table, step int) Moment {
	m := Moment{trace: t, table: table, last: t.end(), Step: max(min(step, table.Last()), 0)}
	if m.Step < table.Last() {
		m.last = table.steps[m.Step] - 1
	}
	if m.Step > 0 {
		m.Write = t.event(table.steps[m.Step-1]).Value
	}
	return m
}

func (m Moment) cellAt(at Place) (c cell) {
	if m.table == nil {
		return cell{}
	}
	column := at.Column
	if m.table.ofLists {
		at.Column = 0
	}
	for i, h := range m.table.holders[at] {
		if i == 0 || h.since <= m.last {
			c = h.cell
		}
	}
	if !m.table.ofLists {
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
	now, history := Cell{Value: t.valueAt(c, m.last), Exists: true, Written: c == m.table.cellOf(m.Write)}, c.history()
	if i := slices.IndexFunc(history, func(id int) bool { return t.kind(id).isWrite() }); i >= 0 {
		now.Pending, now.Name = history[i] > m.last, t.event(history[i]).Name
	}
	if calls := upTo(history, m.last); c.box.isCalls && len(calls) > 0 {
		now.Repeats, now.Cached = len(calls)-1, t.kind(calls[len(calls)-1]) == recalled
	}
	if len(m.table.roots) == 1 && m.table.ofLists {
		now.Name = m.table.RowName(at) + "[" + c.key + "]"
	}
	now.Name = cmp.Or(now.Name, c.title())
	return now
}

// Twin returns another row that is the very list of this one, as after [[0] * m] * n.
func (m Moment) Twin(at Place) (twin Place, ok bool) {
	c := m.cellAt(at)
	if c.box == nil || !c.box.isList {
		return Place{}, false
	}
	for _, l := range head(m.table.leaves[c.box], 3) {
		if twin, _ = m.table.placeOf(m.table.axisKeys(l, c.key)); twin != at && m.cellAt(twin) == c {
			return twin, true
		}
	}
	return Place{}, false
}

// Variables returns the values that the program's variables were last given, a few, the latest first.
func (m Moment) Variables() (values []Value) {
	if m.Step > 0 && m.Step < m.table.Last() {
		m.last = m.Write.id // Later values would contradict this step's formula.
	}
	for _, events := range m.trace.variables {
		if e := m.trace.latest(events, m.last); e.id != 0 && !strings.HasPrefix(e.Text, "<") {
			values = append(values, e.Value)
		}
	}
	slices.SortFunc(values, func(a, b Value) int { return b.id - a.id })
	return head(values, 8)
}
