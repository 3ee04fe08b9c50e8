package lab

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/widget"
)

// Repair says what was done to a typed text, and offers another input that it may have meant.
type Repair struct {
	Words say.Text
	Other link.State
}

// FieldText returns what a puzzle's main field shows for an input.
func FieldText(puzzle *Puzzle, input link.State) string {
	if typist := puzzle.Typist; typist != nil {
		return typist.Text(input)
	}
	return input.Get(puzzle.InputKeys[0])
}

func inputOfText(puzzle *Puzzle, text string) (link.State, Repair) {
	if typist := puzzle.Typist; typist != nil {
		return typist.Typed(text)
	}
	return link.State{}.WithText(puzzle.InputKeys[0], text), Repair{}
}

func typed(h Host, text string) {
	input, repair := inputOfText(h.Instance().Puzzle, text)
	SetInput(h, input)
	h.Instance().repair = repair
}

func pasted(h Host, e browser.Event) {
	text := e.Pasted()
	typist := h.Instance().Puzzle.Typist
	switch {
	case widget.TooHeavyForAField(text):
		e.PreventDefault()
		pastePlainForm(h, text)
	case typist != nil && typist.TakesWhole(text):
		e.PreventDefault()
		typed(h, text)
	}
}

// pastePlainForm puts only the plainest form of a text in the field, or else leaves the field as it was.
func pastePlainForm(h Host, text string) {
	instance := h.Instance()
	input, repair := inputOfText(instance.Puzzle, text)
	run, err := instance.Puzzle.Open(input)
	if err != nil {
		instance.repair = Repair{Words: say.Join(say.Text{EN: "That paste was left out.", KO: "붙여 넣은 내용을 받지 않았습니다."}, explain.Error(err))}
		return
	}
	SetInput(h, run.Input())
	instance.repair = Repair{say.Join(repair.Words, run.Notice()), repair.Other}
}
