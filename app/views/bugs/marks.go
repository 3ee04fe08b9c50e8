package bugs

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/drill"
)

// status is how far the search for a program's counterexample has come.
type status string

const (
	tried status = "tried"
	found status = "found" // by the learner
	shown status = "shown" // before they found one
)

// mark is what is stored of a wrong program, under its ID. Its line is such as "found fixed hinted".
type mark struct {
	status        status // empty until it is tried
	fixed, hinted bool
}

func openMarks(work store.Key, puzzle *lab.Puzzle) *drill.Records[mark] {
	const mostBugs = 100
	return drill.Open(work.Of(store.Bugs, puzzle.Key()), mostBugs, func(line record.Line) mark {
		return mark{status(line.At(0)), slices.Contains(line, "fixed"), slices.Contains(line, "hinted")}
	})
}

func (m mark) Line() record.Line {
	return record.Line{string(m.status)}.WithIf(m.fixed, "fixed").WithIf(m.hinted, "hinted")
}

func (m mark) settled() bool { return m.status == found || m.status == shown }

func (s *session) mark() mark { return s.marks.Get(s.bug.ID) }

// reach notes a status, unless the program was settled before.
func (s *session) reach(now status) {
	s.marks.Update(s.bug.ID, func(m *mark) {
		if !m.settled() {
			m.status = now
		}
	})
}

// progress counts the programs that the learner broke or fixed.
func progress(marks *drill.Records[mark], bugs []*mistake.Mistake) (done, all int) {
	for _, bug := range bugs {
		if m := marks.Get(bug.ID); m.status == found || m.fixed {
			done++
		}
	}
	return done, len(bugs)
}
