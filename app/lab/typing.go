package lab

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// FieldText returns what the main field shows for an input.
func (p *Page) FieldText(input link.State) string {
	if typist, ok := p.route.puzzle.(Typist); ok {
		return typist.Text(input)
	}
	return input.Get(p.route.puzzle.About().InputKeys[0])
}

func (p *Page) inputOfText(text string) (input link.State, repair say.Text) {
	if typist, ok := p.route.puzzle.(Typist); ok {
		return typist.Typed(text)
	}
	return link.State{}.WithText(p.route.puzzle.About().InputKeys[0], text), say.Text{}
}

func (p *Page) typed(text string) { p.SetInput(p.inputOfText(text)) }

// TooHeavyForAField reports whether a browser would freeze while laying the text out.
func TooHeavyForAField(text string) bool {
	return len(text) > 512<<10 || max(strings.Count(text, "\n"), strings.Count(text, "\r")) > 5_000
}

func (p *Page) pasted(e browser.Event) {
	text := e.Pasted()
	typist, ok := p.route.puzzle.(Typist)
	switch {
	case TooHeavyForAField(text):
		e.PreventDefault()
		p.takeHeavy(text)
	case ok && typist.TakesWhole(text):
		e.PreventDefault()
		p.typed(text)
	}
}

// takeHeavy puts only the plainest form of a text in the field, or else leaves the field as it was.
func (p *Page) takeHeavy(text string) {
	input, repair := p.inputOfText(text)
	run, err := p.route.puzzle.Open(input)
	if err != nil {
		p.solve().repair = say.Join(say.Text{EN: "That paste was left out.", KO: "붙여 넣은 내용을 받지 않았습니다."}, explain.Error(err))
		return
	}
	p.SetInput(run.Input(), say.Join(repair, run.Notice()))
}
