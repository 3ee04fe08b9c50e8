package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// scene is the picture of one step: the panel, what has been read from it, and the remainder.
type scene struct {
	*run
	page  *lab.Page
	step  bomb.Step
	shown lab.Shown
}

func (s scene) draw() *ui.Node {
	b := panel{page: s.page, display: s.trace.Display, pager: &s.puzzle.pager, current: s.step.Index, marked: s.differing}
	if s.page.Choice("panel", "segments", "cells") == "cells" {
		b.tool = bomb.ByCells
	}
	var tools []*ui.Node
	if s.shown == lab.Whole {
		b.edit = func(i int, glyph bomb.Glyph) { s.change(s.trace.Display.With(i, glyph)) }
		tools = s.editTools(b.tool)
	}
	from, to := b.window()
	return ui.Div("bomb", b.draw(s.wires(), tools...), ui.Div("bomb-work", s.readings(from, to), s.remainders()))
}

// isRead reports whether glyph i has been matched by now.
func (s scene) isRead(i int) bool {
	return i < s.step.Index || i == s.step.Index && (s.shown != lab.Question || s.step.Final)
}

// differing returns the cells by which a broken glyph misses its nearest digit, once that is no secret.
func (s scene) differing(i int) bomb.Glyph {
	if !s.isRead(i) && (s.shown != lab.Whole || s.page.AnswerHidden()) {
		return 0
	}
	_, cells := s.trace.Display[i].Nearest()
	return cells
}

func (s scene) wires() *ui.Node {
	var verdict *bomb.Verdict
	words, goal := cutWords, s.Last()
	if s.step.Final && s.shown.HasResult() {
		verdict = &s.trace.Verdict
		words, goal = say.Text{EN: "Start again", KO: "처음부터 다시"}, 0
	}
	button := ui.Button("cut-button", func() { s.page.SetStep(goal) }, ui.Say(words)).Test("cut").Attr("data-unsaved", "1")
	return wires(verdict, ui.If(s.shown == lab.Whole, button))
}

// readings shows each glyph as the program sees it, with the digit that it matched.
func (s scene) readings(from, to int) *ui.Node {
	row := ui.Div("readings").Group(say.Text{EN: "Digits read", KO: "읽은 숫자"})
	for i := from; i < to; i++ {
		glyph, differing := s.trace.Display[i], s.differing(i)
		nearest, _ := glyph.Nearest()
		label := ui.Span("", nil)
		switch {
		case differing != 0:
			label = ui.Span("near", ui.Say(say.Text{EN: "near {0}", KO: "{0}{과/와} 비슷"}.With(say.N(nearest)))).Test("nearest-" + say.N(i))
		case s.isRead(i):
			label = ui.Span("", ui.Text(say.N(nearest)))
		case i == s.step.Index:
			label = ui.Span("", ui.Text("?"))
		}
		row.Add(ui.Div("reading", cellGrid(glyph, differing), label).
			ClassIf(i > s.step.Index && differing == 0, "ahead").ClassIf(i == s.step.Index, "current"))
	}
	return row
}

func (s scene) remainders() *ui.Node {
	read, written := s.step.Before, s.step.After
	switch {
	case s.step.K == 0 || s.step.Final:
		read = -1
	case !s.shown.HasResult() || s.step.Broken:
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
