package trace

import (
	"cmp"

	"github.com/digitlab/digitlab/app/run"
)

// Opening is where to begin looking at a run that went wrong.
type Opening struct {
	Step    int
	Subject Value
	Line    int // of the crash, or of the condition at which the run parts from a passing one; else 0
}

// Evidence is what is known besides a failing run.
type Evidence struct {
	Passing *Trace // the same program on the nearest input that it passes, or nil
	// Prefixes and PassingPrefixes are the right answers to the prefixes of the two inputs, shortest first.
	Prefixes, PassingPrefixes []string
}

// Deciding returns the step of the first table at which the run can be seen to go wrong.
func (t *Trace) Deciding(known Evidence) Opening {
	table, passing := t.First(), cmp.Or(known.Passing, &Trace{}).First()
	if t.Result.Ending != run.Finished {
		opening := Opening{Step: table.Last(), Line: t.Result.Line}
		// The program may have caught a miss, and then have ended for another reason.
		if last, fault := t.event(t.end()), run.FaultIn(t.Result.Error); last.kind == Missed && (fault == run.BadIndex || fault == run.BadKey) {
			opening.Subject = last.Value
		}
		return opening
	}
	if wrong := table.firstWrongPrefix(passing, known); wrong.Exists {
		return table.openAt(wrong.Value, 0)
	}
	// A run that passed without filling a table, as by an early exit, says nothing of how this one is filled.
	if test, found := t.parting(passing.trace); found && (table.Last() == 0 || passing.Last() > 0) {
		return table.openAt(table.decidedBy(test), test.site.line)
	}
	for _, o := range table.origins(t.Answer(), mostEvents) {
		if !o.Lost {
			return table.openAt(o.Value, 0)
		}
	}
	return Opening{Step: table.Last(), Subject: t.Answer()}
}

// openAt opens where a value stands, once the writes that were kept from its cell have had their chance.
func (table *Table) openAt(v Value, line int) Opening {
	return Opening{len(upTo(table.steps, table.trace.settled(table.cellOf(v), v.id))), v, line}
}

// parting returns the first condition that both runs reach by the same way, and that only one finds true.
func (t *Trace) parting(passing *Trace) (event, bool) {
	for i := range min(len(t.tests), len(passing.tests)) {
		ours, theirs := t.event(t.tests[i]), passing.event(passing.tests[i])
		if same := *ours.site == *theirs.site; !same || ours.Text != theirs.Text {
			return ours, same
		}
	}
	return event{}, false
}

// decidedBy returns the cell that a condition let a write into or kept one from, or else the condition.
func (table *Table) decidedBy(test event) Value {
	t := table.trace
	for id := test.id + 1; id <= min(test.id+20, t.end()); id++ {
		e := t.event(id)
		if _, inTable := table.Place(e.Value); inTable && e.guard == test.id {
			return t.valueAt(table.cellOf(e.Value), id)
		}
	}
	return test.Value
}

// firstWrongPrefix finds a row or a column that holds the answers to the prefixes in the passing run,
// and returns its first cell that does not in this one.
func (table *Table) firstWrongPrefix(passing *Table, known Evidence) Cell {
	if table.Name != passing.Name || len(known.PassingPrefixes) < 2 {
		return Cell{}
	}
	for column := range min(passing.Columns.Len, 4) {
		for offset := range 3 {
			place := func(i int) Place { return Place{Column: i + offset} }
			if passing.Rows.Len > 1 {
				place = func(i int) Place { return Place{Row: i + offset, Column: column} }
			}
			if _, differs := passing.firstWrong(known.PassingPrefixes, place); !differs {
				wrong, _ := table.firstWrong(known.Prefixes, place)
				return wrong
			}
		}
	}
	return Cell{}
}

func (table *Table) firstWrong(answers []string, place func(i int) Place) (Cell, bool) {
	for i, answer := range answers {
		if c := table.At(table.Last()).Cell(place(i)); c.Text != answer {
			return c, true
		}
	}
	return Cell{}, false
}
