package lab

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Run is a puzzle solved for one input.
type Run interface {
	// Input names the input in its plainest form, without the options.
	Input() link.State
	// Notice says what was repaired in the typed text, if anything.
	Notice() say.Text
	Answer() Answer
	Last() uint64
	// Frame shows a step from 0 to Last. Its picture is a go-app component, with the Moment in an
	// exported field so that it is drawn again when that changes.
	Frame(controls Controls, at Moment) Frame
}

// Moment is all that a Frame depends on, besides its run.
type Moment struct {
	Step         uint64
	Shown        Shown
	Lang         say.Lang
	Listing      listing.Language
	Narrow       bool
	AnswerHidden bool
}

// Controls is what a picture's own buttons may do.
type Controls interface {
	State() link.State
	Replace(state link.State)
	FocusSoon(selector string)
	Overlay() *widget.Overlay
}

// Shown says how much of its step a picture gives away. Except in Whole, the picture has no controls
// that edit or step, and nothing of later steps or of the answer.
type Shown int

const (
	Whole    Shown = iota // as in Watch
	Question              // only what was known before the step
	Reads                 // and what the step reads, but not its result
	Result                // and its result
)

// HasResult reports whether the picture shows what its step wrote.
func (s Shown) HasResult() bool { return s == Whole || s == Result }

// Frame is one step, as picture, sentence and program.
type Frame struct {
	Picture   *ui.Node
	Sentence  say.Text
	Lit       []string // the tags of the listing's lines that ran
	Variables []Variable
	Note      say.Text // a remark on the program, under its variables
}

// Variable is a name in the listings, with its value after the step.
type Variable struct{ Name, Value string }

// FrameOf shows step k of a run as the host's reader should see it.
func FrameOf(h Host, run Run, k uint64, shown Shown) Frame {
	return run.Frame(h, Moment{k, shown, h.Lang(), Listing(h.State()), h.Narrow(), h.Problem().AnswerHidden()})
}
