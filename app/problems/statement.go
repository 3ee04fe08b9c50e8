package problems

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// drawHead keeps the statement one press away, for when a result or a table has taken its place.
func (p *Problem) drawHead(host lab.Host, hinted func()) *ui.Node {
	return drawHead(p.Title, lab.StatementMenu(p.drawStatement(), p.drawHints(hinted)), p.drawTick(host))
}

func (p *Problem) drawStatement() *ui.Node {
	var samples [][2]string
	for _, example := range p.Examples {
		samples = append(samples, [2]string{example.Input, example.Output})
	}
	return lab.DrawStatement(p.Statement, p.Input, p.Output, samples...).Test("problem-statement")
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
