package bomb

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// casing is the bomb itself: a window on its display, a row of tools, and a side for the wires.
type casing struct {
	display  bomb.Display
	tool     bomb.Tool // whether it shows segments or cells
	from, to int       // the glyphs on show; all of them where to is 0
	pager    *ui.Node
	verdict  *bomb.Verdict // nil until the wire is cut
	current  int           // the index of the framed glyph, or -1

	// edit makes each segment or cell a button. Without it the display is only a picture.
	edit func(index int, glyph bomb.Glyph)
	// marked returns the cells of a glyph to ring. It may be nil.
	marked func(index int) bomb.Glyph
	// content returns all that is in a glyph's frame. If it is nil, that is the glyph's face.
	content func(index int) []*ui.Node
}

// draw puts the tools under the display. The side, as from wires, may be nil.
func (b casing) draw(side *ui.Node, tools ...*ui.Node) *ui.Node {
	to := cmp.Or(b.to, len(b.display))
	glyphs := ui.Div("display").Group(say.Text{EN: "The display", KO: "폭탄 화면"}).Number(to-b.from).ClassIf(b.tool == bomb.ByCells, "of-cells")
	for i := b.from; i < to; i++ {
		glyphs.Add(b.glyph(i))
	}
	return ui.Div("bomb-panel", glyphs, ui.Div("panel-tools", ui.Div("panel-edits", tools...).Attr("data-unsaved", "1"), b.pager), side).
		ClassIf(side == nil, "sideless").ClassIf(b.verdict != nil && b.verdict.Safe, "defused").ClassIf(b.verdict != nil && !b.verdict.Safe, "exploded").Cue(wireCut)
}

func (b casing) glyph(i int) *ui.Node {
	content := b.content
	if content == nil {
		content = b.face
	}
	drawn := ui.Div("glyph", content(i)...).ClassIf(i == b.current, "framed")
	if b.edit == nil {
		return drawn.Picture(glyphInWords(i, b.display[i]))
	}
	return drawn.Group(say.Text{EN: "Glyph {0}", KO: "{0}번 자리"}.With(say.N(i + 1)))
}

// face is a glyph's segments or cells.
func (b casing) face(i int) []*ui.Node {
	var marked bomb.Glyph
	if b.marked != nil {
		marked = b.marked(i)
	}
	if b.tool == bomb.ByCells {
		return b.cells(i, marked)
	}
	return b.segments(i, marked)
}

var segmentNames = [bomb.Segments]say.Text{
	{EN: "top", KO: "위"}, {EN: "upper right", KO: "오른쪽 위"}, {EN: "lower right", KO: "오른쪽 아래"}, {EN: "bottom", KO: "아래"},
	{EN: "lower left", KO: "왼쪽 아래"}, {EN: "upper left", KO: "왼쪽 위"}, {EN: "middle", KO: "가운데"},
}

// segments lays clear buttons over the drawing, since a bar alone is too thin for a finger.
func (b casing) segments(i int, marked bomb.Glyph) []*ui.Node {
	glyph := b.display[i]
	drawing := ui.SVG("bars", glyphWidth, glyphHeight, segmentParts(glyph)...).
		Add(ui.If(marked != 0, ui.Path("ring", squares(marked, 20, cellCentre))))
	parts := []*ui.Node{drawing.Attr("preserveAspectRatio", "none").Decorative()}
	for s := bomb.Segment(0); s < bomb.Segments && b.edit != nil; s++ {
		parts = append(parts, ui.Button("segment drawn segment-"+s.String(), func() { b.edit(i, glyph.Toggle(s)) }).
			Pressed(glyph.Lit(s)).Label(segmentNames[s]).Test("segment-"+say.N(i)+"-"+s.String()))
	}
	return parts
}

func (b casing) cells(i int, marked bomb.Glyph) []*ui.Node {
	glyph, cells := b.display[i], make([]*ui.Node, bomb.Cells)
	for cell := range cells {
		cells[cell] = ui.Span("lamp")
		if b.edit != nil {
			row, column := say.N(cell/bomb.Columns+1), say.N(cell%bomb.Columns+1)
			cells[cell] = ui.Button("lamp drawn", func() { b.edit(i, glyph.ToggleCell(cell)) }).Pressed(glyph.Cell(cell)).
				Label(say.Text{EN: "row {0}, column {1}", KO: "{0}행 {1}열"}.With(row, column)).Test("cell-" + say.N(i) + "-" + say.N(cell))
		}
		cells[cell].ClassIf(glyph.Cell(cell), "lit").ClassIf(marked.Cell(cell), "ringed")
	}
	return cells
}

// glyphInWords tells which cells are lit, and not what digit they make, which may be the question.
func glyphInWords(i int, glyph bomb.Glyph) say.Text {
	rows := strings.NewReplacer("*", " 1", " ", " 0", "\n", ",").Replace(bomb.Display{glyph}.Stars())
	return say.Text{
		EN: "Glyph {0}, row by row, with 1 for a lit cell:{1}", KO: "{0}번 자리, 윗줄부터 켜진 칸은 1:{1}",
	}.With(say.N(i+1), rows)
}
