package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// statement is the problem, folded away at the foot of a puzzle's page.
type statement struct {
	app.Compo
	renderer ui.Renderer

	Lang  say.Lang
	About *About
}

func (s *statement) Render() app.UI { return s.renderer.Render(s.Draw(), s.Lang) }

func (s *statement) Draw() *ui.Node {
	about := s.About
	problem := about.Statement
	part := func(heading say.Text, body *ui.Node) *ui.Node {
		return ui.Div("", ui.El("h2", "", ui.Say(heading)), body)
	}
	sample := func(text string) *ui.Node { return ui.El("pre", "sample", ui.Text(text)) }
	return ui.El("details", "card statement",
		ui.El("summary", "",
			ui.Say(say.Text{EN: "The problem", KO: "문제 설명"}),
			ui.Span("soft", ui.Text(about.SearchName)).Attr("lang", "ko"),
		).Test("statement"),
		ui.Div("statement-body",
			ui.P("statement-whole", problem.Task),
			part(widget.InputWord, ui.P("", problem.Input)),
			part(widget.OutputWord, ui.P("", problem.Output)),
			part(say.Text{EN: "Sample input", KO: "예제 입력"}, sample(problem.SampleInput)),
			part(say.Text{EN: "Sample output", KO: "예제 출력"}, sample(problem.SampleOutput)),
			ui.If(about.AlsoKnown != "", ui.P("statement-whole soft small", say.Text{EN: "Same problem: {0}.", KO: "같은 문제: {0}"}.With(about.AlsoKnown))),
		),
	)
}
