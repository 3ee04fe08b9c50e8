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
	view := p.drawSession(ui.Div("view", ui.If(p.current == nil, p.waiting()))).Attr("data-view", p.view.ID())
	if p.Mode() == Embedded {
		return ui.Div("embedded", nil, nil, nil, nil, nil, view, p.embeddedFoot()).Attr("data-puzzle", p.route.Path)
	}
	return ui.Div("puzzle",
		drawIntro(p.Page),
		p.answerCard(),
		drawTabs(p.Page),
		p.actions(),
		p.notice(),
		view,
		ui.If(p.Mode() == Ordinary, ui.Component(&statement{Lang: p.Lang(), About: p.route.puzzle.About()})),
	).Attr("data-puzzle", p.route.Path)
}

func (p puzzlePage) actions() *ui.Node {
	if p.Mode() == Presenting {
		return ui.Div("actions", presenter(p).tools())
	}
	keys := ui.Button("button quiet keys-button", p.showKeys, ui.Say(say.Text{EN: "Keys", KO: "단축키"})).Test("show-keys")
	return ui.Div("actions", keys).Add(p.slot(Actions)...)
}

func (p puzzlePage) waiting() *ui.Node {
	if p.Mode() == Embedded {
		return ui.Div("card waiting", p.inputError())
	}
	return ui.Div("card waiting", ui.P("soft", say.Text{
		EN: "The picture comes back as soon as the input can be read. Fix it above, or pick an example.",
		KO: "입력을 읽을 수 있게 되면 그림이 다시 나타납니다. 위의 입력을 고치거나 예시를 골라 보세요.",
	}))
}

func (p puzzlePage) inputError() *ui.Node {
	if p.problem.err == nil {
		return nil
	}
	return ui.P("error", explain.Error(p.problem.err)).Attr("id", "input-error").Attr("role", "alert").Test("error")
}

func (p puzzlePage) notice() *ui.Node {
	words := p.problem.repair
	if p.problem.Run != nil {
		words = say.Join(words, p.problem.Run.Notice())
	}
	return ui.Div("input-notice", ui.If(p.view.Lead.IsZero() && !words.IsZero(), ui.P("notice", words).Test("notice"))).Attr("role", "status")
}

func (p puzzlePage) answerCard() *ui.Node {
	card := ui.El("section", "card answer").Label(say.Text{EN: "Answer", KO: "정답"})
	covered := ui.Span("answer-output covered", ui.Text("?")).Decorative()
	switch {
	case !p.view.Lead.IsZero():
		return nil
	case p.problem.Run == nil:
		return card.ClassIf(true, "failed").Add(p.inputError())
	case p.viewHides(Hider.HidesAnswer):
		return card.Add(covered, ui.P("soft", say.Text{EN: "The answer is yours to work out.", KO: "정답은 직접 구해 보세요."}))
	case p.problem.Covered():
		reveal := func() { p.Replace(p.state.Outside(link.Cover)) }
		return card.Add(covered, ui.Div("",
			ui.Button("button", reveal, ui.Say(say.Text{EN: "Reveal the answer", KO: "정답 보기"})).Test("reveal"),
		))
	}
	if p.problem.answer == nil {
		p.problem.answer = new(p.problem.Run.Answer())
	}
	return card.Add(ui.Component(&answer{overlay: p.overlay, Lang: p.Lang(), Answer: *p.problem.answer}))
}

func (p puzzlePage) embeddedFoot() *ui.Node {
	full := p.Href(p.route.Path, p.problem.Input.Merge(p.state).Outside(link.Display))
	return ui.Div("embedded-foot",
		ui.El("h1", "", ui.Say(p.route.Name)),
		ui.El("a", "", ui.Say(say.Text{EN: "Open in Digitlab", KO: "Digitlab에서 열기"})).
			Attr("href", full).Attr("target", "_blank").Attr("rel", "noopener").Test("full-page"),
	)
}
