package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// statement is the problem, folded away at the foot of a puzzle's page.
type statement struct {
	app.Compo
	renderer ui.Renderer
	page     *Page

	Lang say.Lang
	Path string
}

var (
	InputWord  = say.Text{EN: "Input", KO: "입력"}
	OutputWord = say.Text{EN: "Output", KO: "출력"}
	CopyWord   = say.Text{EN: "Copy", KO: "복사"}
)

func (p *Page) statement() *ui.Node {
	return ui.Component(&statement{page: p, Lang: p.Lang(), Path: p.route.Path})
}

func (s *statement) Render() app.UI { return s.renderer.Render(s.View(), s.Lang) }

func (s *statement) View() *ui.Node {
	about := s.page.route.puzzle.About()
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
			part(InputWord, ui.P("", problem.Input)),
			part(OutputWord, ui.P("", problem.Output)),
			part(say.Text{EN: "Sample input", KO: "예제 입력"}, sample(problem.SampleInput)),
			part(say.Text{EN: "Sample output", KO: "예제 출력"}, sample(problem.SampleOutput)),
			ui.If(about.AlsoKnown != "", ui.P("statement-whole soft small", say.Text{EN: "Same problem: {0}.", KO: "같은 문제: {0}"}.With(about.AlsoKnown))),
		),
	)
}
