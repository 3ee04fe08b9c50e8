// Package lab is the shell around every page: routing, the header, the input and the tabs. It names
// no puzzle and no view. A page has Views, and a View opens a Session.
//
// A click or a key makes a new link.State. The open Session syncs with that, and is drawn again.
package lab

import (
	"embed"
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Puzzle is what the shell and every view know of a puzzle.
type Puzzle struct {
	Path       string // the page's folder, such as "bomb/"
	Name       say.Text
	Question   say.Text
	SearchName string // what students type into a search engine
	AlsoKnown  string // the same problem on other judges
	Statement  Statement
	Spec       cases.Spec

	Field     say.Text   // the main field's label
	InputKeys []string   // which of the link's input keys it reads; the first holds the field's text
	Default   link.State // the input of a link that names none
	Examples  []Example
	Typist    *Typist // nil if the field is just the text of the first input key

	// Open solves an input, which holds only the InputKeys and the link's options.
	Open func(input link.State) (Run, error)
	// Thumbnail is a small picture that stands for the puzzle.
	Thumbnail func() *ui.Node
	// StepsTell says that the number of steps gives the answer away, so it is hidden with it.
	StepsTell bool
	Listings  embed.FS // holds the folder listings, as package listing reads it
}

// Key is the puzzle's name in links, in files and on the command line, such as "bomb".
func (p *Puzzle) Key() string { return strings.TrimSuffix(p.Path, "/") }

// InputIn returns the input and the options of a link.
func (p *Puzzle) InputIn(state link.State) link.State {
	input := state.Only(p.InputKeys...)
	if input.IsZero() {
		input = p.Default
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

// Typist reads and writes a field that is more than the text of one input key.
type Typist struct {
	// Text is what the field shows for an input.
	Text func(input link.State) string
	// Typed is the input after the field was edited, and what was repaired on the way.
	Typed func(text string) (link.State, Repair)
	// TakesWhole reports whether a pasted text replaces the field's rather than joining it.
	TakesWhole func(pasted string) bool
}

// Repair says what was done to a typed text, and offers another input that it may have meant.
type Repair struct {
	Words say.Text
	Other link.State
}

func (p *Puzzle) typist() Typist {
	if p.Typist != nil {
		return *p.Typist
	}
	return Typist{
		Text:       func(input link.State) string { return input.Get(p.InputKeys[0]) },
		Typed:      func(text string) (link.State, Repair) { return link.State{}.WithText(p.InputKeys[0], text), Repair{} },
		TakesWhole: func(string) bool { return false },
	}
}

// FieldText returns what a puzzle's main field shows for an input.
func FieldText(puzzle *Puzzle, input link.State) string { return puzzle.typist().Text(input) }
