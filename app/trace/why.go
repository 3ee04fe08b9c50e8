package trace

import (
	"cmp"
	"slices"
)

// Origin is a cell of the table that a value was made from.
type Origin struct {
	Value
	Place   Place
	Lost    bool // max or min passed over it
	Earlier bool // an earlier write to the same cell brought it in
	root    int  // the term through which it came
}

// origins follows an event's terms through variables, calls and other tables, to the cells of this one.
func (table *Table) origins(e Event, events int) (origins []Origin) {
	if table == nil {
		return nil
	}
	own, inTable := table.Place(e.value())
	found := map[Place]int{}
	table.trace.walk(e, events, func(p *path) bool {
		at, ok := table.Place(p.Value)
		if !ok {
			return true
		}
		if inTable && at == own {
			p.earlier = true
			return true
		}
		if i, again := found[at]; again {
			origins[i].Lost, origins[i].Earlier = origins[i].Lost && p.lost, origins[i].Earlier && p.earlier
		} else {
			found[at], origins = len(origins), append(origins, Origin{p.Value, at, p.lost, p.earlier, p.root})
		}
		return false
	})
	return origins
}

// Reason is why a value is what it is.
type Reason struct {
	Event   // that made the value; none if a cell has had it from the start
	Subject Value
	Origins []Origin
	// Named is the event's expression with its cells named, and Filled is the same with their values.
	Named, Filled []Piece
	Loose         bool        // the value comes of the expression, but does not equal it
	Others        []Piece     // what it read that Named does not show, such as an index or a loop's cells
	Conditions    []Condition // that let it through, the nearest first
	Skips         []Skip      // the latest few
}

// Condition is a test as it was worked out.
type Condition struct {
	Line   int
	True   bool
	Filled []Piece
}

// Skip is a write that a condition kept away from a cell.
type Skip struct {
	Line      int
	Condition Condition
	From      []Place // the cells that it would have read
}

const mostRemarks = 3

// Why explains a value.
func (m Moment) Why(v Value) Reason {
	t := m.trace
	e := t.event(v.event)
	r := Reason{Event: e, Subject: v, Loose: t.sites[e.site].loose}
	if v.cell.box != 0 && v.Name != "" {
		e.Name = v.Name
	}
	r.Origins, r.Subject.Name = m.table.origins(e, mostEvents), m.nameOf(v)
	for i := range r.Origins {
		r.Origins[i].Name = m.nameOf(r.Origins[i].Value)
	}
	terms := t.terms(e)
	m.writeOut(&r, terms)
	for _, read := range terms {
		if test := t.event(read.event); test.Kind == Tested && len(r.Conditions) < mostRemarks {
			r.Conditions = append(r.Conditions, m.condition(test))
		}
	}
	for test := t.event(e.guard); test.ID != 0 && len(r.Conditions) < mostRemarks; test = t.event(test.guard) {
		r.Conditions = append(r.Conditions, m.condition(test))
	}
	r.Skips = m.skips(v)
	return r
}

func (m Moment) nameOf(v Value) string {
	if v.cell.box == 0 || v.Name != "" {
		return cmp.Or(v.Name, m.trace.event(v.event).Name)
	}
	if at, ok := m.table.Place(v); ok {
		return m.Cell(at).Name
	}
	return m.trace.cellName(v.cell)
}

func (m Moment) condition(test Event) Condition {
	r := Reason{Event: test}
	m.writeOut(&r, m.trace.terms(test))
	return Condition{test.Line, test.Value == "True", r.Filled}
}

// skips lists the writes that were kept from a value's cell, until the next write that was not.
func (m Moment) skips(v Value) (skips []Skip) {
	t, c := m.trace, m.table.cellOf(v)
	history := upTo(t.boxes[c.box].history[c.key], max(m.last, v.event))
	end := len(upTo(history, v.event))
	for end < len(history) && t.kind(history[end]).isSkip() {
		end++
	}
	for _, id := range slices.Backward(history[:end]) {
		if !t.kind(id).isSkip() {
			continue
		}
		e := t.event(int(id))
		skip := Skip{Line: e.Line, Condition: m.condition(t.event(e.guard))}
		own, _ := m.table.Place(v)
		for _, read := range t.terms(e) {
			if at, ok := m.table.Place(read.Value); ok && at != own {
				skip.From = append(skip.From, at)
			}
		}
		if skips = append(skips, skip); len(skips) == mostRemarks {
			break
		}
	}
	return skips
}

// Ancestry returns every cell that a value was made from, however far back. It is true for those whose
// values went into it, and false for those that only lost at a max or a min.
func (m Moment) Ancestry(v Value) map[Place]bool {
	cells := map[Place]bool{}
	m.trace.walk(m.trace.event(v.event), m.trace.end(), func(p *path) bool {
		if at, ok := m.table.Place(p.Value); ok {
			cells[at] = cells[at] || !p.lost
		}
		return true
	})
	return cells
}
