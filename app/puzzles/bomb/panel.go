package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// panel is the bomb itself: a window on its display, a row of tools, and a side for the wires.
type panel struct {
	page    *lab.Page
	display bomb.Display
	tool    bomb.Tool // whether it shows segments or cells
	pager   *pager    // or nil to show every glyph
	current int       // the index of the framed glyph, which the window follows, or -1

	// edit makes each segment or cell a button. Without it the display is only a picture.
	edit func(index int, glyph bomb.Glyph)
	// marked returns the cells of a glyph to ring. It may be nil.
	marked func(index int) bomb.Glyph
}

// draw puts the tools under the display. The side may be nil.
func (b panel) draw(side *ui.Node, tools ...*ui.Node) *ui.Node {
	from, to := b.window()
	glyphs := ui.Div("display").Group(say.Text{EN: "The display", KO: "폭탄 화면"})
	for i := from; i < to; i++ {
		glyphs.Add(b.glyph(i))
	}
	return ui.Div("bomb-panel",
		glyphs,
		ui.Div("panel-tools", tools...).Add(b.pager.draw(from, to, len(b.display))).Attr("data-unsaved", "1"),
		side,
	).ClassIf(side == nil, "sideless")
}

// window returns the glyphs on show: as many as keep each button 24 px wide.
func (b panel) window() (from, to int) {
	if b.pager == nil {
		return 0, len(b.display)
	}
	size := 8
	if b.tool == bomb.ByCells {
		size = 6
	}
	if b.page.Narrow() {
		size /= 2
	}
	return b.pager.window(b.current, size, len(b.display))
}

func (b panel) glyph(i int) *ui.Node {
	var marked bomb.Glyph
	if b.marked != nil {
		marked = b.marked(i)
	}
	drawn := ui.Div("glyph").ClassIf(i == b.current, "current")
	if b.tool == bomb.ByCells {
		drawn.ClassIf(true, "of-cells").Add(b.cells(i, marked)...)
	} else {
		drawn.Add(b.segments(i, marked)...)
	}
	if b.edit == nil {
		return drawn.Picture(glyphInWords(i, b.display[i]))
	}
	return drawn.Group(say.Text{EN: "Glyph {0}", KO: "{0}번째 자리"}.With(say.N(i + 1)))
}

var segmentNames = [bomb.Segments]say.Text{
	{EN: "top", KO: "위"}, {EN: "upper right", KO: "오른쪽 위"}, {EN: "lower right", KO: "오른쪽 아래"}, {EN: "bottom", KO: "아래"},
	{EN: "lower left", KO: "왼쪽 아래"}, {EN: "upper left", KO: "왼쪽 위"}, {EN: "middle", KO: "가운데"},
}

// segments lays clear buttons over the drawing, since a bar alone is too thin for a finger.
func (b panel) segments(i int, marked bomb.Glyph) []*ui.Node {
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

func (b panel) cells(i int, marked bomb.Glyph) []*ui.Node {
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
	rows := ""
	for cell := range bomb.Cells {
		if cell > 0 && cell%bomb.Columns == 0 {
			rows += ","
		}
		if glyph.Cell(cell) {
			rows += " 1"
		} else {
			rows += " 0"
		}
	}
	return say.Text{
		EN: "Glyph {0}, row by row, with 1 for a lit cell:{1}", KO: "{0}번째 자리, 윗줄부터 켜진 칸은 1:{1}",
	}.With(say.N(i+1), rows)
}

// pager is which glyphs of a long display are on show. It follows the current one until the reader
// turns the page.
type pager struct{ from, followed int }

func (g *pager) window(current, size, count int) (from, to int) {
	if current != g.followed {
		g.followed = current
		g.from = min(max(g.from, current-size+1), max(current, 0))
	}
	g.from = max(min(g.from, count-size), 0)
	return g.from, min(g.from+size, count)
}

func (g *pager) draw(from, to, count int) *ui.Node {
	turn := func(id string, shape ui.Shape, words say.Text, by int, atEnd bool) *ui.Node {
		return ui.Button("panel-button", func() { g.from += by }, ui.Icon(shape)).Tip(words).Disabled(atEnd).Test(id)
	}
	return ui.If(to-from < count, ui.Div("pager",
		turn("glyphs-before", ui.Previous, say.Text{EN: "Earlier glyphs", KO: "앞자리 보기"}, from-to, from == 0),
		ui.Span("", ui.Text(say.N(from+1)+"–"+say.N(to)+"/"+say.N(count))),
		turn("glyphs-after", ui.Next, say.Text{EN: "Later glyphs", KO: "뒷자리 보기"}, to-from, to == count),
	))
}
