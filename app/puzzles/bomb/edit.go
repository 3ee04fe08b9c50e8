package bomb

import (
	"slices"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var starsTitle = say.Text{EN: "The display as text", KO: "입력 원문"}

// change stays at the step, so that a flip shows its effect there, but short of cutting the wire.
// The window goes to the glyph with the index from.
func (p *panel) change(display bomb.Display, from int) {
	k := min(p.Step.K, bomb.NewTrace(display).Last()-1)
	p.turned = turn{display, from, int(k) - 1}
	p.controls.Replace(p.controls.State().WithInput(inputOf(display)).AtStep(k))
}

func (p *panel) setGlyph(i int, glyph bomb.Glyph) {
	from, _ := p.window()
	p.change(p.Run.trace.Display.With(i, glyph), from)
}

func (p *panel) editTools() []*ui.Node {
	if p.At.Shown != lab.Whole {
		return nil
	}
	c, display, tool := p.controls, p.Run.trace.Display, p.Tool
	switchTool := func() { c.Replace(c.State().WithChoice("panel", "cells", tool == bomb.ByCells)) }
	resize := func(id string, shape ui.Shape, words say.Text, resized bomb.Display) *ui.Node {
		apply := func() { p.change(resized, len(resized)) }
		return ui.Button("panel-button", apply, ui.Icon(shape)).Tip(words).Disabled(len(resized) < 1 || len(resized) > bomb.MaxGlyphs).Test(id)
	}
	editor := starEditor{controls: c, display: display, text: display.Stars()}
	return []*ui.Node{
		widget.Switch(say.Text{EN: "Edit each cell", KO: "칸별로 편집"}, tool == bomb.ByCells, switchTool).Test("show-cells"),
		resize("remove-glyph", ui.Minus, say.Text{EN: "Remove the last glyph", KO: "마지막 자리 빼기"}, display[:len(display)-1]),
		ui.Span("resize-label", ui.Say(say.Text{EN: "digits", KO: "자릿수"})).Decorative(),
		resize("add-glyph", ui.Plus, say.Text{EN: "Add a glyph", KO: "자리 추가"}, slices.Concat(display, bomb.Display{bomb.GlyphOf(0)})),
		ui.Button("panel-button", func() { c.Overlay().OpenDialog(starsTitle, editor.draw) }, ui.Say(say.Text{EN: "Input text", KO: "입력 원문"})).Test("stars"),
	}
}

// starEditor is the display as the judge's text. The panel follows it whenever it can be read.
type starEditor struct {
	controls lab.Controls
	display  bomb.Display // the last that could be read
	text     string
	problem  say.Text
	notice   say.Text
}

func (e *starEditor) edited(text string) {
	display, notices, err := bomb.ParseStars(text)
	e.text, e.problem, e.notice = text, say.Text{}, explain.Notices(notices)
	if err != nil {
		e.problem = explain.Error(err)
		return
	}
	e.display = display
	lab.SetInput(e.controls, inputOf(display))
}

func (e *starEditor) draw() *ui.Node {
	copyClean := func() {
		e.controls.Overlay().Copy(e.display.Stars()+"\n", say.Text{EN: "The stars are copied.", KO: "입력 원문을 복사했습니다."})
	}
	return ui.Div("stack",
		ui.P("soft", say.Text{
			EN: "This is how the judge gives the display. Paste or edit it here, and the display changes too.",
			KO: "채점 입력은 이런 모양으로 주어집니다. 여기에 붙여 넣거나 고치면 폭탄 화면도 함께 바뀝니다.",
		}),
		ui.TextArea("field star-text", 6).Field("star-text", e.text, e.edited).Attr("wrap", "off").Label(starsTitle).Test("star-text"),
		ui.Error(e.problem),
		ui.If(!e.notice.IsZero(), ui.P("notice", e.notice)),
		ui.Div("row", ui.Button("button primary", copyClean, ui.Say(widget.CopyWord)).Disabled(!e.problem.IsZero()).Test("copy-stars")),
	)
}
