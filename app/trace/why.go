package trace

import (
	"cmp"
	"slices"
)

// Origin is a cell of the table that a value was made from.
type Origin struct {
	term
	Place Place
}

// mostEvents is how many the search for one value's origins reads.
const mostEvents = 2_000

// origins follows a value's terms through variables, calls and other tables, to the cells of this one.
func (table *Table) origins(v Value, events int) (origins []Origin) {
	own, inTable := table.Place(v)
	found := map[Place]int{}
	table.trace.walk(v.id, events, func(read *term) bool {
		at, ok := table.Place(read.Value)
		switch i, again := found[at]; {
		case !ok:
			return true
		case inTable && at == own:
			read.Earlier = true
			return true
		case again:
			origins[i].Lost, origins[i].Earlier = origins[i].Lost && read.Lost, origins[i].Earlier && read.Earlier
		default:
			found[at], origins = len(origins), append(origins, Origin{*read, at})
		}
		return false
	})
	return origins
}

// Reason is why a value is what it is.
type Reason struct {
	Value
	Kind    Kind // of the event that made it
	Line    int
	Place   Place
	InTable bool // or else it has no Place
	Origins []Origin

	// Named is the event's expression with its cells named, and Filled is the same with their values.
	Named, Filled []Piece
	Loose         bool        // the value comes of the expression, but does not equal it
	Others        []Piece     // what it read that Named does not show, such as an index or a loop's cells
	Conditions    []Condition // that let it through, the nearest first
	Skips         []Condition // that kept other writes from its cell, the latest first
}

// OriginAt returns which of the origins stands at a place, or -1.
func (r *Reason) OriginAt(at Place) int {
	return slices.IndexFunc(r.Origins, func(o Origin) bool { return o.Place == at })
}

// Condition is a test as it was worked out.
type Condition struct {
	Line   int
	True   bool
	Filled []Piece

	KeptLine int     // of the write that it kept away, if any
	KeptFrom []Place // the cells which that would have read
}

const mostRemarks = 3

// Why explains a value.
func (m Moment) Why(v Value) Reason {
	t, e := m.trace, m.trace.event(v.id)
	r := Reason{Value: m.named(v), Kind: e.kind, Line: e.site.line, Loose: e.site.loose, Origins: m.origins(v, mostEvents)}
	r.Place, r.InTable = m.Place(v)
	r.Skips = m.skips(v, r.Place)
	for i, o := range r.Origins {
		r.Origins[i].Value = m.named(o.Value)
	}
	f := t.formula(e, r.Origins)
	r.Named, r.Filled = f.named(), f.filled()
	for _, read := range t.terms(e) {
		if t.event(read.id).kind == Tested && len(r.Conditions) < mostRemarks {
			r.Conditions = append(r.Conditions, t.condition(read.id))
		}
		inFormula := slices.ContainsFunc(r.Named, func(p Piece) bool { return p.Value == read.Value })
		if !inFormula && read.role != filterRole && read.box != nil && read.Text != "" && len(r.Others) < mostItems {
			piece := pieceOf(read, r.Origins)
			piece.Value = m.named(read.Value)
			piece.Text = piece.Value.Name + " = " + read.Text
			r.Others = append(r.Others, piece)
		}
	}
	for id := e.guard; id != 0 && len(r.Conditions) < mostRemarks; id = t.event(id).guard {
		r.Conditions = append(r.Conditions, t.condition(id))
	}
	return r
}

// named gives a name to a value that was read without one, as a loop reads its cells.
func (m Moment) named(v Value) Value {
	switch at, inTable := m.Place(v); {
	case v.Name != "" || v.box == nil:
		v.Name = cmp.Or(v.Name, m.trace.event(v.id).Name)
	case inTable:
		v.Name = m.Cell(at).Name
	default:
		v.Name = v.title()
	}
	return v
}

func (t *Trace) condition(id int) Condition {
	test := t.event(id)
	return Condition{Line: test.site.line, True: test.Text == "True", Filled: t.formula(test, nil).filled()}
}

// skips lists the writes that were kept from a value's cell, until the next write that was not.
func (m Moment) skips(v Value, own Place) (skips []Condition) {
	t, c := m.trace, m.cellOf(v)
	for _, id := range slices.Backward(upTo(c.history(), min(t.settled(c, v.id), max(m.last, v.id)))) {
		if t.kind(id) != skipped || len(skips) == mostRemarks {
			continue
		}
		e := t.event(id)
		skip := t.condition(e.guard)
		skip.KeptLine = e.site.line
		for _, read := range t.terms(e) {
			if at, ok := m.Place(read.Value); ok && at != own {
				skip.KeptFrom = append(skip.KeptFrom, at)
			}
		}
		skips = append(skips, skip)
	}
	return skips
}

// Ancestry returns every cell that a value was made from, however far back. It is true for those whose
// values went into it, and false for those that only lost at a max or a min.
func (m Moment) Ancestry(v Value) map[Place]bool {
	cells := map[Place]bool{}
	m.trace.walk(v.id, len(m.trace.events), func(read *term) bool {
		if at, ok := m.Place(read.Value); ok {
			cells[at] = cells[at] || !read.Lost
		}
		return true
	})
	return cells
}
