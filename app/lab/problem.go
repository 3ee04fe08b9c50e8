package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
)

// Problem is the page's puzzle with the link's input. It is solved once, so a step solves nothing again.
type Problem struct {
	Puzzle *Puzzle    // nil on a page that is no puzzle
	Input  link.State // with its options, and the default if the link names none
	Run    Run        // nil if the input is bad
	Step   uint64

	err     error
	repair  Repair  // of the text last typed
	answer  *Answer // worked out when first shown
	cover   bool    // the link asks for the answer to be covered
	hidden  bool
	midStep bool // Line by line stands before the step's last beat
}

func (pr *Problem) sync(route Route, state link.State, settings *link.Reader) {
	if route.Puzzle == nil {
		*pr = Problem{}
		return
	}
	if input := route.Puzzle.InputIn(state); pr.Puzzle != route.Puzzle || !pr.Input.Equal(input) {
		*pr = Problem{Puzzle: route.Puzzle, Input: input}
		if pr.Run, pr.err = route.Puzzle.Open(input); pr.err != nil {
			pr.Run = nil
		}
	}
	var last uint64
	if pr.Run != nil {
		last = pr.Run.Last()
	}
	pr.Step, pr.midStep = settings.Position("step", last), state.Flag("lines") && state.Has("beat")
}

// AtLastStep reports whether the run is over.
func (pr *Problem) AtLastStep() bool { return pr.Run != nil && pr.Step == pr.Run.Last() && !pr.midStep }

// Covered reports whether the link keeps the answer back, which it does until the last step.
func (pr *Problem) Covered() bool { return pr.cover && pr.Run != nil && !pr.AtLastStep() }

// AnswerHidden reports whether the link or the view keeps back the answer, and all that gives it away.
func (pr *Problem) AnswerHidden() bool { return pr.hidden }

// SetInput changes the input as typing does.
func SetInput(c Controls, input link.State) { c.Replace(c.State().WithInput(input)) }

// SetStep goes to step k.
func SetStep(c Controls, k uint64) { c.Replace(c.State().AtStep(k)) }

// Listing returns the programming language that a link asks for.
func Listing(state link.State) listing.Language {
	return listing.Languages[max(slices.Index(listing.Languages, listing.Language(state.Get("src"))), 0)]
}
