package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// The bench is eleven places wide: one for the cells that were cut out, and one for each digit.
// bomb.css has the same width of a place, to slide the cells along.
const (
	benchPlace, benchHeight = 56, 92
	benchPitch              = 12
	benchLabelY             = 80
)

func benchCells(cells bomb.Glyph, place int) string {
	return squares(cells, benchPitch-2, func(cell int) (x, y float64) {
		return benchPlace*(float64(place)+0.5) + benchPitch*float64(cell%bomb.Columns-1), 10 + benchPitch*float64(cell/bomb.Columns)
	})
}

// digitShapes are the ten digits as two paths, which no step changes.
var digitShapes = func() (shapes struct{ on, off string }) {
	for digit := range 10 {
		shapes.on += benchCells(bomb.GlyphOf(digit), digit+1)
		shapes.off += benchCells(allCells&^bomb.GlyphOf(digit), digit+1)
	}
	return shapes
}()

// bench is where a glyph's cells are laid over the digits. Once all are read it shows the division.
func (p *panel) bench() *ui.Node {
	verdict := p.Run.trace.Verdict
	if p.Step.Final && verdict.Broken < 0 {
		said := p.At.From(pliersReady, ui.Span("", ui.Text(division(verdict))))
		return ui.Div("bench-division", ui.If(p.At.Shown.HasResult(), said)).Test("division")
	}
	frame, laid := p.match()
	bench := ui.SVG("bench", 11*benchPlace, benchHeight, frame, ui.Path("off", digitShapes.off), ui.Path("digits", digitShapes.on), p.slot(), laid)
	for digit := range 10 {
		bench.Add(ui.TextAt("", benchPlace*(float64(digit)+1.5), benchLabelY, ui.Text(say.N(digit))))
	}
	return bench.Picture(p.benchInWords()).Test("bench")
}

func (p *panel) matched() bool { return p.Step.K > 0 && p.isRead(p.Step.Index) }

// inBeat gives a part its beat, unless the step is the verdict's, whose beats are others.
func (p *panel) inBeat(arrive func(int, *ui.Node) *ui.Node, beat int, part *ui.Node) *ui.Node {
	if p.Step.Final {
		return part
	}
	return arrive(beat, part)
}

// slot holds the cells that were cut out.
func (p *panel) slot() *ui.Node {
	slot := ui.El("g", "slot", ui.Rect("", 5, 1, benchPlace-10, 66, 6), ui.Path("off", benchCells(allCells, 0)))
	if p.Step.K == 0 {
		return slot
	}
	return slot.Add(p.inBeat(p.At.After, rowsCut, ui.Path("cells", benchCells(p.Step.Glyph, 0))))
}

// match frames the digit that the cells match, or come nearest to, and lays them on it with those that differ marked.
func (p *panel) match() (frame, laid *ui.Node) {
	if !p.matched() {
		return nil, nil
	}
	digit, differing := p.Step.Glyph.Nearest()
	frame = ui.Rect("match", benchPlace*float64(digit+1)+3, 1, benchPlace-6, benchHeight-2, 7)
	laid = ui.El("g", "laid", ui.Path("cells", benchCells(p.Step.Glyph, digit+1))).Number(digit).ClassIf(!p.Step.Final, "travels")
	if p.Step.Broken {
		frame.Class("missed")
		laid.Class("missed").Add(ui.Path("strays", benchCells(differing, digit+1)))
	}
	return p.inBeat(p.At.After, glyphMatched, frame), p.inBeat(p.At.From, glyphMatched, laid)
}

func (p *panel) benchInWords() say.Text {
	words := say.Text{EN: "The ten digits, in five rows of three cells.", KO: "5행 3열로 그린 숫자 열 개입니다."}
	if !p.matched() || p.Step.Broken {
		return words
	}
	return say.Join(words, say.Text{EN: "The glyph matches {0}.", KO: "이 자리는 {0}{과/와} 일치합니다."}.With(say.N(p.Step.Digit)))
}
