package lab

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// title is a puzzle's name and question, with the whole problem one press away.
func (p *Page) title() *ui.Node {
	about, problem := p.route.Puzzle, p.route.Puzzle.Statement
	judges := say.Text{
		EN: "These judges take it: {1}. It is known from Baekjoon ({0}), which announced its closure for April 2026.",
		KO: "{0} 문제입니다. 백준은 2026년 4월 서비스 종료를 공지했습니다. 같은 문제를 채점해 주는 곳: {1}",
	}.With(about.SearchName, about.AlsoKnown)
	return ui.Div("title",
		ui.El("h1", "", ui.Say(about.Name)),
		ui.P("soft", about.Question),
		StatementMenu(
			DrawStatement(problem.Task, problem.Input, problem.Output, [2]string{problem.SampleInput, problem.SampleOutput}),
			ui.If(about.AlsoKnown != "", ui.P("soft small", judges)),
		),
	)
}

// StatementMenu keeps a problem one press away.
func StatementMenu(parts ...*ui.Node) *ui.Node {
	return widget.Menu("statement", widget.MenuButton("", ui.Say(say.Text{EN: "The problem", KO: "문제 보기"})).Test("statement"), parts...)
}

// DrawStatement lays a problem out as a judge would. Each sample is an input and its output.
func DrawStatement(task, input, output say.Text, samples ...[2]string) *ui.Node {
	part := func(heading say.Text, body *ui.Node) *ui.Node { return ui.Div("", ui.H2("", heading), body) }
	parts := ui.Div("statement-parts", ui.P("", task), part(widget.InputWord, ui.P("", input)), part(widget.OutputWord, ui.P("", output)))
	for _, sample := range samples {
		parts.Add(
			part(say.Text{EN: "Sample input", KO: "예제 입력"}, ui.El("pre", "sample", ui.Text(sample[0]))),
			part(say.Text{EN: "Sample output", KO: "예제 출력"}, ui.El("pre", "sample", ui.Text(sample[1]))),
		)
	}
	return parts
}
