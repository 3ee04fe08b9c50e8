package trace

import (
	"slices"

	"github.com/digitlab/digitlab/app/run"
)

// Opening is where to begin looking at a run that went wrong.
type Opening struct {
	Step    int
	Subject Value
	Line    int // of the crash, or of the condition at which the run parts from a passing one; else 0
}

// Evidence is what is known besides a failing run. Any of it may be missing.
type Evidence struct {
	Passing *Trace // the same program on the nearest input that it passes
	// Prefixes and PassingPrefixes are the right answers to the prefixes of the two inputs, shortest first.
	Prefixes, PassingPrefixes []string
}

// First returns the table most worth seeing, or nil if the run wrote to none.
func (t *Trace) First() *Table {
	if t == nil || len(t.Tables) == 0 || t.Tables[0].Last() == 0 {
		return nil
	}
	return t.Tables[0]
}

// Deciding returns the step of the first table at which the run can be seen to go wrong.
func (t *Trace) Deciding(known Evidence) Opening {
	table := t.First()
	if t.Result.Ending != run.Finished {
		opening := Opening{Step: table.Last(), Line: t.Result.Line}
		if last := t.event(t.end()); last.Kind == Missed {
			opening.Subject = last.value()
		}
		return opening
	}
	if wrong, found := t.firstWrongPrefix(known); found {
		return t.openAt(wrong)
	}
	// A run that passed without filling a table, as by an early exit, says nothing of how this one is filled.
	if test, found := t.parting(known.Passing); found && (table == nil || known.Passing.First() != nil) {
		opening := t.openAt(t.decidedBy(test))
		opening.Line = test.Line
		return opening
	}
	origins := table.origins(t.event(t.answer), mostEvents)
	if i := slices.IndexFunc(origins, func(o Origin) bool { return !o.Lost }); i >= 0 {
		return t.openAt(origins[i].Value)
	}
	return Opening{Step: table.Last(), Subject: t.Answer()}
}

// openAt opens where a value stands, once the writes that were kept from its cell have had their chance.
func (t *Trace) openAt(v Value) Opening {
	table := t.First()
	c, last := table.cellOf(v), v.event
	history := t.boxes[c.box].history[c.key]
	for _, id := range history[len(upTo(history, last)):] {
		if !t.kind(id).isSkip() {
			break
		}
		last = int(id)
	}
	return Opening{Step: table.stepOf(last), Subject: v}
}

// parting returns the first condition that both runs reach by the same way, and that only one finds true.
func (t *Trace) parting(passing *Trace) (Event, bool) {
	for i := 0; passing != nil && i < min(len(t.tests), len(passing.tests)); i++ {
		ours, theirs := t.event(int(t.tests[i])), passing.event(int(passing.tests[i]))
		if ours.site != theirs.site || ours.Value != theirs.Value {
			return ours, ours.site == theirs.site
		}
	}
	return Event{}, false
}

// decidedBy returns the cell that a condition let a write into or kept one from, or else the condition.
func (t *Trace) decidedBy(test Event) Value {
	for id := test.ID + 1; id <= min(test.ID+20, t.end()); id++ {
		e := t.event(id)
		if _, inTable := t.First().Place(e.value()); inTable && e.guard == test.ID {
			return t.valueAt(t.First().cellOf(e.value()), id)
		}
	}
	return test.value()
}

// firstWrongPrefix finds a row or a column that holds the answers to the prefixes in the passing run,
// and returns its first cell that does not in this one.
func (t *Trace) firstWrongPrefix(known Evidence) (Value, bool) {
	ours, theirs := t.First(), known.Passing.First()
	if ours == nil || theirs == nil || ours.Name != theirs.Name || len(known.PassingPrefixes) < 2 {
		return Value{}, false
	}
	firstWrong := func(table *Table, answers []string, place func(i int) Place) (Cell, bool) {
		end := table.trace.At(table, table.Last())
		for i, answer := range answers {
			var c Cell
			if at := place(i); at.Row < table.Rows.Len && at.Column < table.Columns.Len {
				c = end.Cell(at)
			}
			if c.Text != answer {
				return c, true
			}
		}
		return Cell{}, false
	}
	for line := range min(theirs.Columns.Len, 4) {
		for offset := range 3 {
			place := func(i int) Place { return Place{Column: i + offset} }
			if theirs.Rows.Len > 1 {
				place = func(i int) Place { return Place{Row: i + offset, Column: line} }
			}
			if _, differs := firstWrong(theirs, known.PassingPrefixes, place); !differs {
				c, found := firstWrong(ours, known.Prefixes, place)
				return c.Value, found && c.Exists
			}
		}
	}
	return Value{}, false
}
