package lab

import (
	"sync/atomic"

	"github.com/digitlab/digitlab/app/link"
)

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
