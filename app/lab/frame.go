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
	// Beats cuts a step into its ideas, in the order that the listings run them. There is at least one.
	Beats(k uint64, language listing.Language) []Beat
	// Frame shows a step from 0 to Last. Its picture is a ui.Memo of the run and the Moment or, if it
	// keeps state, a go-app component with those in exported fields.
	Frame(controls Controls, at Moment) Frame
}

// Moment is all that a Frame depends on, besides its run.
type Moment struct {
	Step         uint64
	Beat         int // the last beat that has been reached, from 1, or 0 for the whole step
	Shown        Shown
	Lang         say.Lang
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

// Frame is one moment, as picture and sentence.
type Frame struct {
	Picture  *ui.Node
	Sentence say.Text
	Note     say.Text // a remark on the program, under its variables
}

// FrameOf shows step k of a run as the host's reader should see it.
func FrameOf(h Host, run Run, k uint64, shown Shown) Frame {
	return run.Frame(h, MomentOf(h, k, shown))
}

// MomentOf is the whole of step k, for the host's reader.
func MomentOf(h Host, k uint64, shown Shown) Moment {
	return Moment{Step: k, Shown: shown, Lang: h.Lang(), Narrow: h.Narrow(), AnswerHidden: h.Instance().AnswerHidden()}
}
