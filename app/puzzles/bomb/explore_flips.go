package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// fewestFlips shows the display with the clicks marked on it, beside what they make of it.
func fewestFlips(p *explore.Context) explore.Scene {
	display := traceOf(p).Display
	by, tools := p.Choose("by", say.Text{EN: "What one flip changes", KO: "한 번에 바꾸는 단위"},
		explore.Option{Value: "segments", Name: say.Text{EN: "Segments", KO: "세그먼트"}},
		explore.Option{Value: "cells", Name: say.Text{EN: "Single stars", KO: "별 하나씩"}})
	board := flipBoard{bomb.BySegments, int(bomb.Segments), min(len(display), p.Fit(16, 16, 8))}
	if by == "cells" {
		board.tool, board.parts = bomb.ByCells, bomb.Cells
	}
	repair := bomb.FewestFlips(display, board.tool)
	flips := say.N(len(repair.Flips))
	scene := explore.Scene{Picture: ui.Div("flips", board.draw(display, repair)), Actions: []*ui.Node{tools}}
	switch {
	case repair.Stuck >= 0:
		scene.Heading = say.Text{EN: "No segment reaches a star inside a glyph", KO: "안쪽의 별은 세그먼트로 끌 수 없습니다"}
		scene.Words = say.Text{
			EN: "Segments alone cannot repair glyph {0}. Choose Single stars.",
			KO: "{0}번째 자리는 세그먼트만으로 고칠 수 없습니다. ‘별 하나씩’을 선택해 보세요.",
		}.With(say.N(repair.Stuck + 1))
	case len(repair.Flips) == 0:
		scene.Heading = say.Text{EN: "This display is safe as it is", KO: "바꾸지 않아도 이미 안전합니다"}
		scene.Words = say.Text{
			EN: "{0} is safe already, so it needs no flips. Change a digit, and see how many it needs then.",
			KO: "{0}{은/는} 이미 안전해서 바꿀 것이 없습니다. 숫자를 하나 바꾸고, 몇 번이면 다시 안전해지는지 보세요.",
		}.With(say.Short(display.Digits(), 13))
	default:
		scene.Heading = say.Text{EN: "This display is {0} {0|flip|flips} from safe", KO: "{0}번만 바꾸면 안전해집니다"}.With(flips)
		scene.Words = say.Text{
			EN: "+ turns on, and − turns off. Fewer than <write>{0}</> will not do: a DP table of position and remainder has tried every digit in every place.",
			KO: "+는 켜고 −는 끕니다. 최소 횟수 <write>{0}</>{은/는} (자리, 나머지)를 상태로 하는 DP로 구했습니다.",
		}.With(flips)
		arrow := ui.Next
		if p.Narrow() {
			arrow = ui.Down
		}
		count := ui.P("", say.Text{EN: "{0} {0|flip|flips}", KO: "{0}번 바꾸기"}.With(flips)).Test("flips")
		scene.Picture.Add(ui.Div("flip-clicks", count, ui.Icon(arrow)), board.draw(repair.Result, bomb.Repair{Stuck: -1}))
		scene.Actions = append(scene.Actions, ui.Button("button primary", func() {
			p.Push(p.State().WithInput(inputOf(repair.Result)))
			p.FocusSoon(".explore-actions button")
		}, ui.Say(say.Text{EN: "Make the flips", KO: "이대로 바꾸기"})).Test("apply"))
	}
	if len(madeTwice(repair)) > 0 {
		scene.Words = say.Join(scene.Words, say.Text{EN: "± is on, then off, to clear a stray star.", KO: "±는 켰다 꺼서 남은 별을 지웁니다."})
	}
	return scene
}

func madeTwice(repair bomb.Repair) (flips []bomb.Flip) {
	for i, flip := range repair.Flips {
		if slices.Contains(repair.Flips[:i], flip) {
			flips = append(flips, flip)
		}
	}
	return flips
}

// flipBoard draws a whole display in a few paths, since it may have 64 glyphs.
type flipBoard struct {
	tool    bomb.Tool
	parts   int // of a glyph
	columns int
}

const flipCell, flipGapX, flipGapY = 27, 16, 28

// cell returns the centre of a cell of glyph i.
func (b flipBoard) cell(i, cell int) (x, y float64) {
	x, y = cellCentre(cell)
	return x + float64(i%b.columns)*(glyphWidth+flipGapX), y + float64(i/b.columns)*(glyphHeight+flipGapY)
}

// part returns the outline and the centre of a segment or cell of glyph i, and whether it is lit.
func (b flipBoard) part(i int, glyph bomb.Glyph, part int) (outline string, x, y float64, lit bool) {
	if b.tool == bomb.ByCells {
		x, y = b.cell(i, part)
		return squares(bomb.Glyph(0).ToggleCell(part), flipCell, func(int) (float64, float64) { return x, y }), x, y, glyph.Cell(part)
	}
	x1, y1 := b.cell(i, segmentEnds[part][0])
	x2, y2 := b.cell(i, segmentEnds[part][1])
	return bar(x1, y1, x2, y2), (x1 + x2) / 2, (y1 + y2) / 2, glyph.Lit(bomb.Segment(part))
}

func (b flipBoard) draw(display bomb.Display, repair bomb.Repair) *ui.Node {
	var on, off strings.Builder
	for i, glyph := range display {
		for part := range b.parts {
			if outline, _, _, lit := b.part(i, glyph, part); lit {
				on.WriteString(outline)
			} else {
				off.WriteString(outline)
			}
		}
		if b.tool == bomb.BySegments {
			on.WriteString(squares(glyph.Stray(), 11, func(cell int) (x, y float64) { return b.cell(i, cell) }))
		}
	}
	rows := (len(display) + b.columns - 1) / b.columns
	drawing := ui.SVG("flip-board", float64(b.columns)*(glyphWidth+flipGapX)-flipGapX, float64(rows)*(glyphHeight+flipGapY)-flipGapY,
		ui.Path("off", off.String()), ui.Path("on", on.String())).ClassIf(rows == 1, "one-row")
	if repair.Stuck >= 0 {
		x, y := b.cell(repair.Stuck, 0)
		drawing.Add(ui.Rect("stuck", x-19, y-15, glyphWidth-2, glyphHeight-2, 8))
	}
	caption, tone := say.Short(display.Digits(), 21), "bad"
	verdict := bomb.Solve(display)
	if verdict.Safe {
		caption, tone = division(verdict), "good"
	}
	return ui.Div("flip-side",
		ui.Div("flip-glass", drawing.Add(b.marks(display, repair)...).Picture(flipsInWords(display, repair, b.tool))),
		ui.El("p", "explore-formula", ui.Text(caption+" "), ui.El("b", tone, ui.Text(verdict.String()))),
	)
}

// marks outlines each part to click, with + to turn it on, − to turn it off, or ± for both.
func (b flipBoard) marks(display bomb.Display, repair bomb.Repair) []*ui.Node {
	var outlines, badges, signs string
	twice := madeTwice(repair)
	for _, flip := range repair.Flips {
		outline, x, y, lit := b.part(flip.Index, display[flip.Index], flip.Part)
		outlines, badges = outlines+outline, badges+"M"+ui.Numbers(x, y)+"h0.01"
		switch {
		case slices.Contains(twice, flip):
			signs += "M" + ui.Numbers(x-5, y-2) + "h10m-5-5v9m-5 4h10"
		case lit:
			signs += "M" + ui.Numbers(x-5, y) + "h10"
		default:
			signs += "M" + ui.Numbers(x-5, y) + "h10m-5-5v10"
		}
	}
	return []*ui.Node{ui.Path("flipped", outlines), ui.Path("badges", badges), ui.Path("signs", signs)}
}

func flipsInWords(display bomb.Display, repair bomb.Repair, tool bomb.Tool) say.Text {
	words := say.Text{EN: "The display shows {0}.", KO: "화면의 숫자는 {0}입니다."}.With(display.Digits())
	for _, flip := range repair.Flips {
		click := say.Text{EN: "Click glyph {0}, row {1}, column {2}.", KO: "{0}번째 자리의 {1}행 {2}열을 누르세요."}.
			With(say.N(flip.Index+1), say.N(flip.Part/bomb.Columns+1), say.N(flip.Part%bomb.Columns+1))
		if tool == bomb.BySegments {
			click = aboutSegment(say.Text{EN: "Click glyph {0}, {1}.", KO: "{0}번째 자리의 {1} 세그먼트를 누르세요."}, flip.Index+1, bomb.Segment(flip.Part))
		}
		words = say.Join(words, click)
	}
	return words
}
