package bomb

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// panel is the picture of one step, as a go-app component: the bomb, what has been read from it, and
// the remainder.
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

func (p *panel) Render() app.UI { return p.renderer.Render(p.Draw(), p.At.Lang) }

func (p *panel) Draw() *ui.Node {
	display := p.Run.trace.Display
	from, to := p.window()
	b := casing{display: display, tool: p.Tool, from: from, to: to, pager: p.pager(from, to), current: p.Step.Index, marked: p.differing}
	var tools []*ui.Node
	if p.At.Shown == lab.Whole {
		b.edit = func(i int, glyph bomb.Glyph) { p.change(display.With(i, glyph), from) }
		tools = p.editTools()
	}
	return ui.Div("bomb", b.draw(p.wires(), tools...), ui.Div("bomb-work", p.readings(from, to), p.remainders()))
}

// isRead reports whether glyph i has been matched by now.
func (p *panel) isRead(i int) bool {
	return i < p.Step.Index || i == p.Step.Index && (p.At.Shown != lab.Question || p.Step.Final)
}

// differing returns the cells by which a broken glyph misses its nearest digit, once that is no secret.
func (p *panel) differing(i int) bomb.Glyph {
	if !p.isRead(i) && (p.At.Shown != lab.Whole || p.At.AnswerHidden) {
		return 0
	}
	_, cells := p.Run.trace.Display[i].Nearest()
	return cells
}

func (p *panel) wires() *ui.Node {
	var verdict *bomb.Verdict
	words, goal := cutWords, p.Run.Last()
	if p.Step.Final && p.At.Shown.HasResult() {
		verdict = &p.Run.trace.Verdict
		words, goal = say.Text{EN: "Start again", KO: "처음부터 다시"}, 0
	}
	button := ui.Button("cut-button", func() { lab.SetStep(p.controls, goal) }, ui.Say(words)).Test("cut").Attr("data-unsaved", "1")
	return wires(verdict, ui.If(p.At.Shown == lab.Whole, button))
}

// readings shows each glyph as the program sees it, with the digit that it matched.
func (p *panel) readings(from, to int) *ui.Node {
	row := ui.Div("readings").Group(say.Text{EN: "Digits read", KO: "읽은 숫자"})
	for i := from; i < to; i++ {
		glyph, differing := p.Run.trace.Display[i], p.differing(i)
		nearest, _ := glyph.Nearest()
		label := ui.Span("", nil)
		switch {
		case differing != 0:
			label = ui.Span("near", ui.Say(say.Text{EN: "near {0}", KO: "{0}{과/와} 비슷"}.With(say.N(nearest)))).Test("nearest-" + say.N(i))
		case p.isRead(i):
			label = ui.Span("", ui.Text(say.N(nearest)))
		case i == p.Step.Index:
			label = ui.Span("", ui.Text("?"))
		}
		row.Add(ui.Div("reading", cellGrid(glyph, differing), label).
			ClassIf(i > p.Step.Index && differing == 0, "ahead").ClassIf(i == p.Step.Index, "current"))
	}
	return row
}

func (p *panel) remainders() *ui.Node {
	read, written := p.Step.Before, p.Step.After
	switch {
	case p.Step.K == 0 || p.Step.Final:
		read = -1
	case !p.At.Shown.HasResult() || p.Step.Broken:
		written = -1
	}
	row, now := ui.Div("remainders"), written
	if written < 0 {
		now = read
	}
	for r := range bomb.Divisor {
		row.Add(ui.Span("", ui.Text(say.N(r))).ClassIf(r == 0, "goal").ClassIf(r == read, "read").ClassIf(r == written, "write"))
	}
	return ui.Div("remainder-box",
		ui.P("", say.Text{EN: "remainder so far, mod 6", KO: "지금까지의 나머지 (mod 6)"}),
		row.Picture(say.Text{EN: "The remainder is {0}", KO: "나머지는 {0}"}.With(say.N(now))),
	)
}
