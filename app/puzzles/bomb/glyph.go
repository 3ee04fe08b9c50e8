package bomb

import (
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

const glyphWidth, glyphHeight = 100, 160

const allCells = bomb.Glyph(1<<bomb.Cells - 1)

// cellCentre returns where a cell lies among the segments.
func cellCentre(cell int) (x, y float64) {
	return 20 + 30*float64(cell%bomb.Columns), 16 + 32*float64(cell/bomb.Columns)
}

// segmentEnds holds the first and last cell of the segments a to g.
var segmentEnds = [bomb.Segments][2]int{{0, 2}, {2, 8}, {8, 14}, {12, 14}, {6, 12}, {0, 6}, {6, 8}}

// bar returns path data for a segment, from the centres of its first and last cell.
func bar(x1, y1, x2, y2 float64) string {
	const gap, half = 2, 7
	if y1 == y2 {
		x1, x2 = x1+gap, x2-gap
		return "M" + ui.Numbers(x1, y1, x1+half, y1-half, x2-half, y1-half, x2, y1, x2-half, y1+half, x1+half, y1+half) + "Z"
	}
	y1, y2 = y1+gap, y2-gap
	return "M" + ui.Numbers(x1, y1, x1+half, y1+half, x1+half, y2-half, x1, y2, x1-half, y2-half, x1-half, y1+half) + "Z"
}

var segmentShapes = func() (shapes [bomb.Segments]string) {
	for s, ends := range segmentEnds {
		x1, y1 := cellCentre(ends[0])
		x2, y2 := cellCentre(ends[1])
		shapes[s] = bar(x1, y1, x2, y2)
	}
	return shapes
}()

// segmentParts draws a glyph's seven segments, and as squares the lit cells that make none.
func segmentParts(glyph bomb.Glyph) []*ui.Node {
	parts := make([]*ui.Node, 0, bomb.Segments+1)
	for s := range bomb.Segments {
		parts = append(parts, ui.Path("bar", segmentShapes[s]).ClassIf(glyph.Lit(s), "lit"))
	}
	stray := squares(glyph.Stray(), 11, cellCentre)
	return append(parts, ui.If(stray != "", ui.Path("bar lit", stray)))
}

// squares returns path data with a square for each lit cell.
func squares(cells bomb.Glyph, size float64, centre func(cell int) (x, y float64)) string {
	data := ""
	for cell := range bomb.Cells {
		if cells.Cell(cell) {
			x, y := centre(cell)
			data += "M" + ui.Numbers(x-size/2, y-size/2) + "h" + ui.Numbers(size) + "v" + ui.Numbers(size) + "h" + ui.Numbers(-size) + "Z"
		}
	}
	return data
}

// cellGrid draws a glyph small, as the judge's 5×3 cells, with a cross on each of the marked ones.
func cellGrid(glyph, marked bomb.Glyph) *ui.Node {
	const pitch = 12
	centre := func(cell int) (x, y float64) {
		return pitch * (float64(cell%bomb.Columns) + 0.5), pitch * (float64(cell/bomb.Columns) + 0.5)
	}
	crosses := ""
	for cell := range bomb.Cells {
		if x, y := centre(cell); marked.Cell(cell) {
			crosses += "M" + ui.Numbers(x-3, y-3) + "l6 6m0-6l-6 6"
		}
	}
	return ui.SVG("cell-grid", pitch*bomb.Columns, pitch*bomb.Rows,
		ui.Path("off", squares(allCells&^glyph, pitch-2, centre)),
		ui.Path("on", squares(glyph, pitch-2, centre)),
		ui.If(marked != 0, ui.El("g", "marked",
			ui.Path("extra", squares(marked&glyph, pitch-2, centre)),
			ui.Path("missing", squares(marked&^glyph, pitch-2, centre)),
			ui.Path("crosses", crosses),
		)),
	).Decorative()
}

func thumbnail() *ui.Node {
	display := displayOf("1428")
	picture := ui.SVG("bomb-thumbnail", float64(len(display)+1)*glyphWidth, glyphHeight)
	for i, glyph := range display {
		shift := "translate(" + ui.Numbers((float64(i)+0.5)*glyphWidth) + ")"
		picture.Add(ui.El("g", "", segmentParts(glyph)...).Attr("transform", shift))
	}
	return picture
}
