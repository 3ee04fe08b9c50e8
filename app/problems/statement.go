package problems

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// drawHead keeps the statement one press away, for when a result or a table has taken its place.
func (p *Problem) drawHead(host lab.Host, hinted func()) *ui.Node {
	button := widget.MenuButton("", ui.Say(say.Text{EN: "The problem", KO: "문제 보기"})).Test("statement")
	return drawHead(p.Title, widget.Menu("statement", button, p.drawStatement(), p.drawHints(hinted)), p.drawTick(host))
}

func (p *Problem) drawStatement() *ui.Node {
	all := ui.Div("problem-statement",
		ui.P("problem-wide", p.Statement),
		drawPart(widget.InputWord, ui.P("", p.Input)),
		drawPart(widget.OutputWord, ui.P("", p.Output)),
	).Test("problem-statement")
	for _, example := range p.Examples {
		all.Add(
			drawPart(say.Text{EN: "Sample input", KO: "예제 입력"}, ui.El("pre", "sample", ui.Text(example.Input))),
			drawPart(say.Text{EN: "Sample output", KO: "예제 출력"}, ui.El("pre", "sample", ui.Text(example.Output))),
		)
	}
	return all
}

func drawPart(heading say.Text, body *ui.Node) *ui.Node {
	return ui.Div("", ui.El("b", "soft small", ui.Say(heading)), body)
}

// drawHints folds each hint away until it is asked for, and then calls hinted.
func (p *Problem) drawHints(hinted func()) *ui.Node {
	hints := ui.Div("problem-hints")
	for i, hint := range p.Hints {
		name := say.Text{EN: "Hint {0}", KO: "힌트 {0}"}.With(say.N(i + 1))
		hints.Add(ui.El("details", "", ui.El("summary", "", ui.Say(name)).OnClick(hinted), ui.P("remark hint", hint)).Test("problem-hint"))
	}
	return hints
}
