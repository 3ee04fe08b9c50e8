package trace

import (
	"cmp"
	"slices"
	"strings"
)

// Table is a list, a dictionary, the calls of a function or the turns of a loop, laid out on three axes.
// Its step k is the time from its kth write until the next, and step 0 is before the first.
type Table struct {
	Name                  string
	Slices, Rows, Columns Axis

	trace    *Trace
	roots    []int
	steps    []int32
	ofLists  bool
	leaves   map[int][]leaf
	holders  map[Place][]holder
	constant []bool       // which arguments of a function never change
	rolling  map[int]cell // where each event of a loop's variables stands
}

// Place is a position on each axis.
type Place struct{ Slice, Row, Column int }

// IsCalls reports whether the cells are the calls of a function.
func (table *Table) IsCalls() bool { return table.trace.boxes[table.roots[0]].kind == callsKind }

// IsLoop reports whether the rows are the turns of a loop, and the columns its variables.
func (table *Table) IsLoop() bool { return table.rolling != nil }

// Last is the last step. A nil Table has only step 0, which is the whole run.
func (table *Table) Last() int {
	if table == nil {
		return 0
	}
	return len(table.steps)
}

// Moment is a time in a run.
type Moment struct {
	trace *Trace
	table *Table // which may be nil
	last  int    // the last event that has happened
	Step  int
	Write Value // of this step
}

// At returns a step of a table, or without a table the end of the run.
func (t *Trace) At(table *Table, step int) Moment {
	m := Moment{trace: t, table: table, last: t.end(), Step: max(min(step, table.Last()), 0)}
	if m.Step < table.Last() {
		m.last = int(table.steps[m.Step]) - 1
	}
	if m.Step > 0 {
		m.Write = t.event(int(table.steps[m.Step-1])).value()
	}
	return m
}

func (table *Table) stepOf(event int) int {
	if table == nil {
		return 0
	}
	return len(upTo(table.steps, event))
}

// cellOf returns the cell that a value stands in, which for a variable is that of its turn.
func (table *Table) cellOf(v Value) cell {
	if table != nil && table.rolling[v.event].box != 0 {
		return table.rolling[v.event]
	}
	return v.cell
}

// Place says where a value stands in the table, if it does.
func (table *Table) Place(v Value) (at Place, ok bool) {
	c := table.cellOf(v)
	if table == nil || table.leaves[c.box] == nil {
		return Place{}, false
	}
	// One list may be many rows, and then the name by which it was reached tells which.
	leaves := table.leaves[c.box]
	l := leaves[0]
	if _, keys, _ := strings.Cut(strings.TrimSuffix(v.Name, "]"), "["); len(leaves) > 1 {
		named := strings.Split(keys, "][")
		l = leaves[max(slices.IndexFunc(leaves, func(l leaf) bool { return slices.Equal(l.keys, named[:len(named)-1]) }), 0)]
	}
	keys := table.axisKeys(l, c.key)
	slice, inSlices := table.Slices.position(keys[0])
	row, inRows := table.Rows.position(keys[1])
	column, inColumns := table.Columns.position(keys[2])
	return Place{slice, row, column}, inSlices && inRows && inColumns
}

func (m Moment) cellAt(at Place) cell {
	column := at.Column
	if m.table.ofLists {
		at.Column = wholeRow
	}
	var found cell
	for i, h := range m.table.holders[at] {
		if i == 0 || h.since <= m.last {
			found = h.cell
		}
	}
	if m.table.ofLists {
		if found.key = itoa(column); column < 0 || column >= m.trace.boxes[found.box].length {
			return cell{}
		}
	}
	return found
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

// Cell returns what stands at a place.
func (m Moment) Cell(at Place) Cell {
	t, c := m.trace, m.cellAt(at)
	if c.box == 0 {
		return Cell{}
	}
	now := Cell{Value: t.valueAt(c, m.last), Exists: true, Written: m.Step > 0 && c == m.table.cellOf(m.Write)}
	history := t.boxes[c.box].history[c.key]
	if i := slices.IndexFunc(history, func(id int32) bool { return t.kind(id).isWrite() }); i >= 0 {
		now.Pending, now.Name = int(history[i]) > m.last, t.event(int(history[i])).Name
	}
	if calls := upTo(history, m.last); m.table.IsCalls() && len(calls) > 0 {
		now.Repeats, now.Cached = len(calls)-1, t.kind(calls[len(calls)-1]) == recalled
	}
	if len(m.table.roots) == 1 && m.table.ofLists {
		now.Name = m.table.RowName(at) + "[" + c.key + "]"
	}
	now.Name = cmp.Or(now.Name, t.cellName(c))
	return now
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

func (t *Trace) cellName(c cell) string {
	key := c.key
	if strings.Contains(key, partMark) {
		key = "(" + strings.ReplaceAll(key, partMark, ", ") + ")"
	}
	return t.nameOf(c.box) + "[" + key + "]"
}

// Twin returns another row that is the very list of this one, as after [[0] * m] * n.
func (m Moment) Twin(at Place) (twin Place, ok bool) {
	c := m.cellAt(at)
	leaves := m.table.leaves[c.box]
	for _, l := range leaves[:min(len(leaves), 3)] {
		keys := m.table.axisKeys(l, c.key)
		twin = Place{m.table.Slices.positions[keys[0]], m.table.Rows.positions[keys[1]], at.Column}
		if m.table.ofLists && twin != at && m.cellAt(twin) == c {
			return twin, true
		}
	}
	return Place{}, false
}

// Variables returns the values that the program's variables were last given, a few, the latest first.
func (m Moment) Variables() (values []Value) {
	const most = 8
	if m.Step > 0 && m.Step < m.table.Last() {
		m.last = m.Write.event // Later values would contradict this step's formula.
	}
	for _, events := range m.trace.variables {
		if e := m.trace.latest(events, m.last); e.ID != 0 && !strings.HasPrefix(e.Value, "<") {
			values = append(values, e.value())
		}
	}
	slices.SortFunc(values, func(a, b Value) int { return b.event - a.event })
	return values[:min(len(values), most)]
}

// Answer is what the program printed last, or else returned last.
func (t *Trace) Answer() Value { return t.event(t.answer).value() }
