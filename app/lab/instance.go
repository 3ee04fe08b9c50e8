package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
)

// Instance is the page's puzzle with the link's input. It is solved once, so a step solves nothing again.
type Instance struct {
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

func (in *Instance) sync(route Route, state link.State, settings *link.Reader) {
	if route.Puzzle == nil {
		*in = Instance{}
		return
	}
	if input := route.Puzzle.InputIn(state); in.Puzzle != route.Puzzle || !in.Input.Equal(input) {
		*in = Instance{Puzzle: route.Puzzle, Input: input}
		if in.Run, in.err = route.Puzzle.Open(input); in.err != nil {
			in.Run = nil
		}
	}
	var last uint64
	if in.Run != nil {
		last = in.Run.Last()
	}
	in.Step, in.midStep = settings.Position("step", last), state.Flag("lines") && state.Has("beat")
}

// AtLastStep reports whether the run is over.
func (in *Instance) AtLastStep() bool {
	return in.Run != nil && in.Step == in.Run.Last() && !in.midStep
}

// Covered reports whether the link keeps the answer back, which it does until the last step.
func (in *Instance) Covered() bool { return in.cover && in.Run != nil && !in.AtLastStep() }

// AnswerHidden reports whether the link or the view keeps back the answer, and all that gives it away.
func (in *Instance) AnswerHidden() bool { return in.hidden }

// SetInput changes the input as typing does.
func SetInput(c Controls, input link.State) { c.Replace(c.State().WithInput(input)) }

// SetStep goes to step k.
func SetStep(c Controls, k uint64) { c.Replace(c.State().AtStep(k)) }

// Listing returns the programming language that a link asks for.
func Listing(state link.State) listing.Language {
	return listing.Languages[max(slices.Index(listing.Languages, listing.Language(state.Get("src"))), 0)]
}
