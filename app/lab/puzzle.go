// Package lab is the shell around every page: routing, the header, the input and the tabs. It names
// no puzzle and no view. A puzzle implements Puzzle, and a View opens a Session.
//
// A click or a key makes a new link.State. The open Session syncs with that, and is drawn again.
package lab

import (
	"embed"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Puzzle is all that the Watch view needs. Each other view has an interface of its own, and shows
// its tab on the puzzles that implement it.
type Puzzle interface {
	About() *About
	// Open solves an input, which holds only About's InputKeys and the link's options.
	Open(input link.State) (Run, error)
	// Thumbnail is the picture on the home page's card.
	Thumbnail() *ui.Node
}

// About is a puzzle's fixed facts and words.
type About struct {
	Path       string // the page's folder, such as "bomb/"
	Name       say.Text
	Question   say.Text
	SearchName string // what students type into a search engine
	AlsoKnown  string // the same problem on other judges
	Statement  Statement

	Field     say.Text   // the main field's label
	InputKeys []string   // which of the link's input keys it reads; the first holds the field's text
	Default   link.State // the input of a link that names none
	Examples  []Example

	// StepsTell says that the number of steps gives the answer away, so it is hidden with it.
	StepsTell bool

	Listings embed.FS // holds testdata/solution.py and its three siblings
}

// Key is the puzzle's name in links, in files and on the command line, such as "bomb".
func (a *About) Key() string { return strings.TrimSuffix(a.Path, "/") }

// InputIn returns the input and the options of a link.
func (a *About) InputIn(state link.State) link.State {
	input := state.Only(a.InputKeys...)
	if input.IsZero() {
		input = a.Default
	}
	return input.Merge(state.In(link.Option))
}

// Statement is the problem as a judge would set it.
type Statement struct {
	Task, Input, Output       say.Text
	SampleInput, SampleOutput string
}

// Example is an input that teaches something.
type Example struct {
	Name, Lesson say.Text
	// Input is a function so that a long one is built only when picked.
	Input func() link.State
}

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

// Answer is the judge's output with its reason.
type Answer struct {
	Output string
	Reason say.Text
	Tone   Tone
}

// Tone says whether an outcome is welcome. It is also a CSS class.
type Tone string

const (
	Good Tone = "good"
	Bad  Tone = "bad"
)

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

// Typist is a Puzzle whose field is more than the text of its first input key.
type Typist interface {
	// Text is what the field shows for an input.
	Text(input link.State) string
	// Typed is the input after the field was edited, and what was repaired on the way.
	Typed(text string) (input link.State, notice say.Text)
	// TakesWhole reports whether a pasted text replaces the field's rather than joining it.
	TakesWhole(pasted string) bool
}
