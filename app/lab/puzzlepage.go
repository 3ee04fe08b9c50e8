package lab

import (
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (p *Page) puzzlePage() *ui.Node {
	view := p.currentView()
	body := ui.Div("view", p.viewBody(view)).Attr("data-view", view.Key)
	if p.Embedded() {
		return p.embeddedPage(body)
	}
	return ui.Div("puzzle",
		p.intro(view),
		ui.If(view.Lead.IsZero(), p.answerCard()),
		p.tabs(view),
		p.actions(),
		p.notice(view),
		body,
		ui.If(!p.Presenting(), p.statement()),
	).Attr("data-puzzle", p.route.Path)
}

func (p *Page) actions() *ui.Node {
	if p.Presenting() {
		return ui.Div("actions", p.presenterTools())
	}
	return ui.Div("actions", p.keysButton(), p.hook(p.site.Action))
}

func (p *Page) currentView() View {
	return Pick(p, "view", p.site.viewsOf(p.route.puzzle), func(v View) string { return v.Key })
}

func (p *Page) showsInputError() bool {
	return p.route.puzzle != nil && p.currentView().Lead.IsZero() && p.Run() == nil
}

func (p *Page) viewBody(view View) *ui.Node {
	if !p.showsInputError() {
		return view.Draw(p)
	}
	if p.Embedded() {
		return ui.Div("card waiting", p.inputError())
	}
	return ui.Div("card waiting", ui.P("soft", say.Text{
		EN: "The picture comes back as soon as the input can be read. Fix it above, or pick an example.",
		KO: "입력을 읽을 수 있게 되면 그림이 다시 나타납니다. 위의 입력을 고치거나 예시를 골라 보세요.",
	}))
}

func (p *Page) inputError() *ui.Node {
	return ui.P("error", explain.Error(p.solve().err)).Attr("id", "input-error").Attr("role", "alert").Test("error")
}

func (p *Page) notice(view View) *ui.Node {
	var words say.Text
	if view.Lead.IsZero() {
		words = p.solve().repair
	}
	if view.Lead.IsZero() && p.Run() != nil {
		words = say.Join(words, p.Run().Notice())
	}
	return ui.Div("input-notice", ui.If(!words.IsZero(), ui.P("notice", words).Test("notice"))).Attr("role", "status")
}

func (p *Page) answerCard() *ui.Node {
	card := ui.El("section", "card answer").Label(say.Text{EN: "Answer", KO: "정답"})
	switch {
	case p.Run() == nil:
		return card.ClassIf(true, "failed").Add(p.inputError())
	case p.viewHidesAnswer():
		return card.Add(coveredAnswer(), ui.P("soft", say.Text{
			EN: "The answer is yours to work out.", KO: "정답은 직접 구해 보세요.",
		}))
	case p.linkHidesAnswer():
		reveal := func() { p.Replace(p.state.Without("hide")) }
		return card.Add(coveredAnswer(), ui.Div("",
			ui.Button("button", reveal, ui.Say(say.Text{EN: "Reveal the answer", KO: "정답 보기"})).Test("reveal"),
		))
	}
	return card.Add(p.shownAnswer())
}

func coveredAnswer() *ui.Node { return ui.Span("answer-output covered", ui.Text("?")).Decorative() }
