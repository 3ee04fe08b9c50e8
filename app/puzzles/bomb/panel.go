package bomb

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// panel is the picture of one step, as a go-app component: the bomb, the digits that a glyph is laid
// over, and the number with its remainder.
type panel struct {
	app.Compo
	renderer ui.Renderer
	controls lab.Controls
	turned   turn

	Run  *run
	At   lab.Moment
	Step bomb.Step
	Tool bomb.Tool
}

// face is all that a glyph's segments and buttons depend on.
type face struct {
	index         int
	glyph, marked bomb.Glyph
	tool          bomb.Tool
	editable      bool
}

func (p *panel) Render() app.UI { return p.renderer.Render(p.Draw(), p.At.Lang) }

func (p *panel) Draw() *ui.Node {
	b := p.casing()
	b.from, b.to = p.window()
	b.pager = p.pager(b.from, b.to)
	b.content = func(i int) []*ui.Node {
		looks := face{i, b.display[i], p.differing(i), p.Tool, b.edit != nil}
		drawn := ui.Memo(looks, func() *ui.Node { return ui.Div("face", p.casing().face(i)...) })
		return []*ui.Node{drawn, p.nearest(i), p.cutOut(i, i-b.from)}
	}
	return ui.Div("bomb", b.draw(b.wires(p.cutButton()).ClassIf(p.Step.Final, "ready"), p.editTools()...), p.bench(), p.working())
}

func (p *panel) casing() casing {
	b := casing{display: p.Run.trace.Display, tool: p.Tool, current: p.Step.Index, marked: p.differing}
	if p.At.Shown == lab.Whole {
		b.edit = p.setGlyph
	}
	if p.decided() {
		b.verdict = &p.Run.trace.Verdict
	}
	return b
}

// isRead reports whether glyph i has been matched by now.
func (p *panel) isRead(i int) bool {
	return i < p.Step.Index || i == p.Step.Index && (p.Step.Final || p.At.Shown != lab.Question && p.At.Reached(glyphMatched))
}

// differing returns the cells by which a broken glyph misses its nearest digit, once that is no secret.
func (p *panel) differing(i int) bomb.Glyph {
	if !p.isRead(i) && (p.At.Shown != lab.Whole || p.At.AnswerHidden) {
		return 0
	}
	_, cells := p.Run.trace.Display[i].Nearest()
	return cells
}

// nearest names the digit that a broken glyph comes closest to.
func (p *panel) nearest(i int) *ui.Node {
	if p.differing(i) == 0 {
		return nil
	}
	digit, _ := p.Run.trace.Display[i].Nearest()
	return ui.Span("near", ui.Say(say.Text{EN: "near {0}", KO: "{0}{과/와} 비슷"}.With(say.N(digit)))).Test("nearest-" + say.N(i))
}

// cutOut is the glyph's cells on their way from a place in the window down to the bench.
func (p *panel) cutOut(i, place int) *ui.Node {
	if i != p.Step.Index || p.Step.Final || p.At.Shown != lab.Whole {
		return nil
	}
	cells := cellGrid(p.Step.Glyph, 0).Attr("preserveAspectRatio", "none")
	return p.At.During(rowsCut, ui.Span("cut-out travels", cells).Number(place))
}

func (p *panel) decided() bool {
	return p.Step.Final && p.At.Shown.HasResult() && p.At.Reached(wireCut)
}

func (p *panel) cutButton() *ui.Node {
	words, press := cutWords, func() { lab.SetStep(p.controls, p.Run.Last()) }
	if p.decided() {
		words, press = say.Text{EN: "Start again", KO: "처음부터"}, func() { lab.SetStep(p.controls, 0) }
	}
	return ui.If(p.At.Shown == lab.Whole, ui.Button("cut-button", press, ui.Say(words)).Test("cut").Attr("data-unsaved", "1"))
}
