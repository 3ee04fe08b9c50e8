package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// failingDisplay draws the stars that the program was given, and marks a cell that alone breaks a glyph.
func failingDisplay(_ *probe.Log, failure *probe.Result) *ui.Node {
	display, glyphs := bomb.FromStars(failure.Input), ui.Div("report-glyphs")
	for _, glyph := range display {
		var marked bomb.Glyph
		if isNearMiss(glyph) {
			_, marked = glyph.Nearest()
		}
		glyphs.Add(cellGrid(glyph, marked))
	}
	return probe.Figure("", say.Text{EN: "The display that it fails on", KO: "틀린 입력"}, glyphs.Picture(say.Same(display.Digits()))).Test("report-display")
}

// verdictGrid shows only what was seen. It leaves 00 blank, since no judge gives that.
func verdictGrid(runs []*probe.Result) *ui.Node {
	if len(probe.Filter(runs, func(r *probe.Result) bool { return r.Answer != "" })) < len(runs)/2 {
		return nil
	}
	grid, missed := ui.Div("report-grid"), []string(nil)
	for n, r := range runs {
		name := say.N(100 + n)[1:]
		if r.Missed() {
			missed = append(missed, name)
		}
		grid.Add(ui.Span("report-cell", ui.Text(name)).
			ClassIf(r.Answer == verdictWord(true), "safe").ClassIf(r.Missed(), "missed").ClassIf(!r.Tried(), "unknown"))
	}
	spoken := say.Text{EN: "Its verdict is right on each that it was given.", KO: "넣어 본 수에서는 모두 맞습니다."}
	if len(missed) > 0 {
		spoken = say.Text{EN: "It fails on {0}.", KO: "{0}에서 틀립니다."}.With(strings.Join(missed, ", "))
	}
	return probe.Figure("report-side", say.Text{EN: "Its verdicts on 01 to 99", KO: "01~99에 대한 내 출력"},
		grid.Picture(spoken),
		ui.El("ul", "report-keys",
			probe.Key("safe", say.Text{EN: "it says BEER!!", KO: "BEER!! 출력"}),
			probe.Key("", say.Text{EN: "it says BOOM!!", KO: "BOOM!! 출력"}),
			ui.If(len(missed) > 0, probe.Key("missed", say.Text{EN: "wrong, or no answer", KO: "틀렸거나 답이 없음"})),
		),
	).Test("report-grid")
}
