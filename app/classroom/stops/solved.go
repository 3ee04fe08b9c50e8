package stops

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Solved is a stop's input, solved away from the puzzle's own page.
type Solved struct {
	path  string
	input link.State
	// Run is nil for a stop with no puzzle, or with the input that Err refuses.
	Run lab.Run
	Err error

	output string
}

// Sync solves the stop's input, unless it is the one that was solved last.
func (s *Solved) Sync(site *lab.Site, stop lesson.Stop) {
	puzzle := site.PuzzleAt(stop.Path)
	if puzzle == nil {
		*s = Solved{}
		return
	}
	if input := puzzle.InputIn(stop.State); s.path != stop.Path || !s.input.Equal(input) {
		*s = Solved{path: stop.Path, input: input}
		if s.Run, s.Err = puzzle.Open(input); s.Err != nil {
			s.Run = nil
		}
	}
	if s.Run != nil && s.output == "" && stop.Question.Solver {
		s.output = s.Run.Answer().Output
	}
}

// Output is the solver's answer, for a question that takes it.
func (s *Solved) Output() string { return s.output }

// Right returns a question's right answer in the form that a student's is kept in, or "" if it has none.
func (s *Solved) Right(q lesson.Question) string {
	right := q.Right
	if q.Solver {
		right = s.output
	}
	switch q.Type {
	case lesson.Number:
		number, _ := paste.Number(right)
		return number
	case lesson.Choice:
		for i, choice := range q.Choices {
			if choice = strings.TrimSpace(choice); choice != "" && (q.Solver && strings.EqualFold(choice, right) || !q.Solver && lesson.Letter(i) == right) {
				return lesson.Letter(i)
			}
		}
	}
	return ""
}

// Step returns the step that a stop's picture stands at. That is never the last, which holds the
// answer, if the stop asks or covers it.
func (s *Solved) Step(stop lesson.Stop) uint64 {
	last := s.Run.Last()
	if stop.Asks() || stop.State.Flag("hide") {
		last = max(last, 1) - 1
	}
	return link.Read(stop.State).Position("step", last)
}

// Picture draws a step with no controls, and with nothing of the steps after it.
func (s *Solved) Picture(shell lab.Shell, step uint64, narrow bool) *ui.Node {
	at := lab.Moment{
		Step: step, Shown: lab.Result, Lang: shell.Lang(),
		Narrow: narrow, AnswerHidden: step < s.Run.Last(),
	}
	return s.Run.Frame(shell, at).Picture
}
