package lab

import (
	"sync/atomic"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Spec is a puzzle's one account of its cases. A case is the text that a judge gives for one answer,
// without its final newline. All but Parse and Legal take only cases that are legal.
type Spec struct {
	// Parse returns the case that a person typed, or else what keeps the judge from giving it.
	Parse  func(typed string) (input string, problem say.Text)
	Limits say.Text // what the judge may give, in a few words
	Answer func(input string) string
	// Title is the case in a few characters.
	Title func(input string) say.Text
	// Link returns the link keys that name a case. Linked undoes it, and returns "" for a bad input.
	Link   func(input string) link.State
	Linked func(link.State) string
	// Size is how much work a case is.
	Size func(input string) int
	// Smaller lists what to try in place of a case on which a program fails.
	Smaller func(input string) []string
}

// Legal reports whether the judge could give exactly this case.
func (s Spec) Legal(input string) bool {
	read, problem := s.Parse(input)
	return problem.IsZero() && read == input
}

// Solver makes a puzzle's runs, which have the type R. It keeps the last one, so that the puzzle's
// own code can ask for the run on the page, in its own type, and solve nothing again.
type Solver[R Run] struct {
	Solve func(input link.State) (R, error)
	last  atomic.Pointer[solved[R]]
}

type solved[R Run] struct {
	input link.State
	run   R
}

// Open is a Puzzle's Open.
func (s *Solver[R]) Open(input link.State) (Run, error) {
	run, err := s.Solve(input)
	if err != nil {
		return nil, err
	}
	s.last.Store(&solved[R]{input, run})
	return run, nil
}

// Of returns the run of an input that Open takes.
func (s *Solver[R]) Of(input link.State) R {
	if last := s.last.Load(); last != nil && last.input.Equal(input) {
		return last.run
	}
	run, _ := s.Solve(input)
	s.last.Store(&solved[R]{input, run})
	return run
}
