package lab

import (
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// puzzlePage lays out what stands around a view.
type puzzlePage struct{ *Page }

// draw keeps the view at one place among its siblings in every mode, since go-app cannot move a component.
func (p puzzlePage) draw() *ui.Node {
	view := p.drawSession(ui.Div("view", ui.If(p.showsInputError(), p.waiting()))).Attr("data-view", p.view.ID())
	var heading, views, bar, foot *ui.Node
	switch {
	case p.Mode() == Embedded:
		foot = p.embeddedFoot()
	case p.onStage():
		heading, bar = ui.El("h1", "visually-hidden", ui.Say(p.route.Name)), p.entryBar()
	default:
		heading, views, bar = ui.Memo(p.route.Path, p.title), ui.Memo(p.route.Path+p.view.ID(), p.tabs), p.entryBar()
	}
	return ui.Div("puzzle", heading, views, bar, view, foot).ClassIf(p.onStage(), "on-stage").Attr("data-puzzle", p.route.Path)
}

// onStage reports whether the prompt and the picture have the screen to themselves.
func (p puzzlePage) onStage() bool { return p.Mode() == Presenting || p.state.InLesson() }

// entryBar is the head of the view's card: the input, its answer, and what there is to say of it.
func (p puzzlePage) entryBar() *ui.Node {
	if !p.view.Lead.IsZero() {
		return nil
	}
	field := &entry{
		page: p.Page, Lang: p.Lang(), Path: p.route.Path, Text: FieldText(p.route.Puzzle, p.instance.Input),
		Invalid: p.instance.err != nil, Covered: p.current != nil && p.current.HidesInput(), Examples: !p.onStage(),
	}
	return ui.Div("entry-bar", ui.Component(field), p.answer(), p.inputError(), p.notice())
}

func (p puzzlePage) waiting() *ui.Node {
	if p.Mode() == Embedded {
		return ui.Div("card waiting", p.inputError())
	}
	return ui.Div("card waiting", ui.Div("waiting-picture", p.route.Puzzle.Thumbnail()).Decorative(), ui.P("soft", say.Text{
		EN: "Fix the input above, and the picture comes back.", KO: "위의 입력을 고치면 그림이 다시 나타납니다.",
	}))
}

func (p puzzlePage) inputError() *ui.Node {
	if p.instance.err == nil {
		return nil
	}
	return ui.P("error", explain.Error(p.instance.err)).Attr("id", "input-error").Attr("role", "alert").Test("error")
}

func (p puzzlePage) notice() *ui.Node {
	words, other := p.instance.repair.Words, p.instance.repair.Other
	if p.instance.Run != nil {
		words = say.Join(words, p.instance.Run.Notice())
	}
	var takeOther *ui.Node
	if !other.IsZero() {
		name := say.Text{EN: "Read it as {0}", KO: "{0}{으로/로} 읽기"}.With(say.Short(FieldText(p.route.Puzzle, other), 16))
		takeOther = ui.Button("button", func() { p.Push(p.state.WithInput(other)) }, ui.Say(name)).Test("other-reading")
	}
	return ui.Div("input-notice", ui.If(!words.IsZero(), ui.Div("notice row", ui.P("", words).Test("notice"), takeOther))).Attr("role", "status")
}

func (p puzzlePage) embeddedFoot() *ui.Node {
	full := p.Href(p.route.Path, p.instance.Input.Merge(p.state).Outside(link.Display))
	return ui.Div("embedded-foot",
		ui.El("h1", "", ui.Say(p.route.Name)),
		ui.El("a", "", ui.Say(say.Text{EN: "Open in Digitlab", KO: "Digitlab에서 열기"})).
			Attr("href", full).Attr("target", "_blank").Attr("rel", "noopener").Test("full-page"),
	)
}
