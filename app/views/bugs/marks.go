package bugs

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/drill"
)

// status is how far the search for a program's counterexample has come.
type status string

const (
	untried status = ""
	tried   status = "tried"
	found   status = "found" // by the learner
	shown   status = "shown" // before they found one
)

func (s status) settled() bool { return s == found || s == shown }

// marks is what is stored of a puzzle's programs: for each bug's ID its status, and whether it was fixed.
//
//	lone-zero found fixed
type marks struct{ *drill.Records }

func openMarks(work store.Key, puzzle *lab.Puzzle) marks {
	const mostBugs = 100
	return marks{drill.Open(work.Of(store.Bugs, puzzle.Key()), mostBugs)}
}

func (m marks) status(bug *mistake.Mistake) status { return status(m.Get(bug.ID).At(0)) }
func (m marks) fixed(bug *mistake.Mistake) bool    { return m.Get(bug.ID).At(1) == "fixed" }

// reach notes a status, unless the program was settled before.
func (m marks) reach(bug *mistake.Mistake, now status) {
	if before := m.status(bug); before.settled() || before == now {
		return
	}
	m.Update(bug.ID, func(old record.Line) record.Line {
		if status(old.At(0)).settled() {
			return old
		}
		return record.Line{string(now)}
	})
}

func (m marks) fix(bug *mistake.Mistake) {
	if !m.fixed(bug) {
		m.Update(bug.ID, func(old record.Line) record.Line { return record.Line{old.At(0), "fixed"} })
	}
}

// progress counts the programs that the learner broke or fixed.
func (m marks) progress(bugs []*mistake.Mistake) (done, all int) {
	for _, bug := range bugs {
		if m.status(bug) == found || m.fixed(bug) {
			done++
		}
	}
	return done, len(bugs)
}
