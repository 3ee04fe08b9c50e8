package trace

import (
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

// Deciding returns the step of the first table at which the run can be seen to go wrong.
func (t *Trace) Deciding(known Evidence) Opening {
	table := t.First()
	if t.Result.Ending != run.Finished {
		opening := Opening{Step: table.Last(), Line: t.Result.Line}
		if last := t.event(t.end()); last.kind == Missed {
			opening.Subject = last.Value
		}
		return opening
	}
	if wrong, found := t.firstWrongPrefix(known); found {
		return t.openAt(wrong)
	}
	// A run that passed without filling a table, as by an early exit, says nothing of how this one is filled.
	if test, found := t.parting(known.Passing); found && (table == nil || known.Passing.First() != nil) {
		opening := t.openAt(t.decidedBy(test))
		opening.Line = test.site.line
		return opening
	}
	for _, o := range table.origins(t.Answer(), mostEvents) {
		if !o.Lost {
			return t.openAt(o.Value)
		}
	}
	return Opening{Step: table.Last(), Subject: t.Answer()}
}

// openAt opens where a value stands, once the writes that were kept from its cell have had their chance.
func (t *Trace) openAt(v Value) Opening {
	return Opening{Step: t.First().stepOf(t.settled(t.First().cellOf(v), v.id)), Subject: v}
}

// parting returns the first condition that both runs reach by the same way, and that only one finds true.
func (t *Trace) parting(passing *Trace) (event, bool) {
	for i := 0; passing != nil && i < min(len(t.tests), len(passing.tests)); i++ {
		ours, theirs := t.event(t.tests[i]), passing.event(passing.tests[i])
		if same := ours.site.start == theirs.site.start; !same || ours.Text != theirs.Text {
			return ours, same
		}
	}
	return event{}, false
}

// decidedBy returns the cell that a condition let a write into or kept one from, or else the condition.
func (t *Trace) decidedBy(test event) Value {
	for id := test.id + 1; id <= min(test.id+20, t.end()); id++ {
		e := t.event(id)
		if _, inTable := t.First().Place(e.Value); inTable && e.guard == test.id {
			return t.valueAt(t.First().cellOf(e.Value), id)
		}
	}
	return test.Value
}

// firstWrongPrefix finds a row or a column that holds the answers to the prefixes in the passing run,
// and returns its first cell that does not in this one.
func (t *Trace) firstWrongPrefix(known Evidence) (Value, bool) {
	ours, theirs := t.First(), known.Passing.First()
	if ours == nil || theirs == nil || ours.Name != theirs.Name || len(known.PassingPrefixes) < 2 {
		return Value{}, false
	}
	for column := range min(theirs.Columns.Len, 4) {
		for offset := range 3 {
			place := func(i int) Place { return Place{Column: i + offset} }
			if theirs.Rows.Len > 1 {
				place = func(i int) Place { return Place{Row: i + offset, Column: column} }
			}
			if _, differs := theirs.firstWrong(known.PassingPrefixes, place); !differs {
				c, _ := ours.firstWrong(known.Prefixes, place)
				return c.Value, c.Exists
			}
		}
	}
	return Value{}, false
}

func (table *Table) firstWrong(answers []string, place func(i int) Place) (Cell, bool) {
	end := table.trace.At(table, table.Last())
	for i, answer := range answers {
		if c := end.Cell(place(i)); c.Text != answer {
			return c, true
		}
	}
	return Cell{}, false
}
