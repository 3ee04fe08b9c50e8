package stops

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// solution is a stop's input, solved when it is first needed.
type solution struct {
	run    lab.Run
	err    error
	output string
}

// Run solves the stop's input. It is nil for a stop with no puzzle, and where there is an error.
func (s Stop) Run() (lab.Run, error) {
	puzzle := s.Route.Puzzle
	if puzzle == nil {
		return nil, nil
	}
	if s.solution.run == nil && s.solution.err == nil {
		s.solution.run, s.solution.err = puzzle.Open(puzzle.InputIn(s.State))
	}
	return s.solution.run, s.solution.err
}

// Output is the solver's answer, or "" if there is no run.
func (s Stop) Output() string {
	run, _ := s.Run()
	if run == nil {
		return ""
	}
	if s.solution.output == "" {
		s.solution.output = run.Answer().Output
	}
	return s.solution.output
}

// Right returns a question's right answer in the form that a student's is kept in, or "" if it has none.
func (s Stop) Right() string {
	q, right := s.Question, s.Question.Right
	if q.Solver {
		right = s.Output()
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

// Step returns the step of its run that a stop's picture stands at. That is never the last, which
// holds the answer, if the stop asks or covers it.
func (s Stop) Step(run lab.Run) uint64 {
	last := run.Last()
	if s.Asks() || s.State.Flag("hide") {
		last = max(last, 1) - 1
	}
	return link.Read(s.State).Position("step", last)
}

// Picture draws a step with no controls, and with nothing of the steps after it.
func Picture(shell lab.Shell, run lab.Run, step uint64, narrow bool) *ui.Node {
	at := lab.Moment{Step: step, Shown: lab.Result, Lang: shell.Lang(), Narrow: narrow, AnswerHidden: step < run.Last()}
	return widget.Stage(run.Frame(shell, at).Picture)
}
