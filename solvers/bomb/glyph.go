package bomb

import (
	"math/bits"
	"slices"

	"github.com/digitlab/digitlab/solvers/internal/must"
)

// A glyph has 5 rows of 3 cells. Cell row*Columns + column is numbered from the top left. A
// function panics on a digit, cell, row or segment that is out of range.
const (
	Rows    = 5
	Columns = 3
	Cells   = Rows * Columns
)

// Glyph is a set of lit cells: 15 bits, row by row, with the top left highest.
type Glyph uint16

// Unknown is the broken glyph that a typed "?" stands for. It is drawn like a question mark.
const Unknown Glyph = 0b111_001_111_100_100

var digitGlyphs = [10]Glyph{
	0b111_101_101_101_111,
	0b001_001_001_001_001,
	0b111_001_111_100_111,
	0b111_001_111_001_111,
	0b101_101_111_001_001,
	0b111_100_111_001_111,
	0b111_100_111_101_111,
	0b111_001_001_001_001,
	0b111_101_111_101_111,
	0b111_101_111_001_111,
}

// GlyphOf returns the glyph of a digit from 0 to 9.
func GlyphOf(digit int) Glyph { return digitGlyphs[digit] }

// Digit returns the digit that g shows, or false if g is broken.
func (g Glyph) Digit() (int, bool) {
	digit := slices.Index(digitGlyphs[:], g)
	return max(digit, 0), digit >= 0
}

// Nearest returns the digit that differs from g in the fewest cells, the lowest on a tie, and those cells.
func (g Glyph) Nearest() (digit int, differing Glyph) {
	for d, glyph := range digitGlyphs {
		if (g ^ glyph).Count() < (g ^ digitGlyphs[digit]).Count() {
			digit = d
		}
	}
	return digit, g ^ digitGlyphs[digit]
}

// Count returns the number of lit cells.
func (g Glyph) Count() int { return bits.OnesCount16(uint16(g)) }

// Cell reports whether a cell is lit.
func (g Glyph) Cell(cell int) bool { return g&cellBit(cell) != 0 }

// ToggleCell turns a cell on or off.
func (g Glyph) ToggleCell(cell int) Glyph { return g ^ cellBit(cell) }

func cellBit(cell int) Glyph {
	must.Hold(0 <= cell && cell < Cells, "bomb: a cell is 0 to 14")
	return 1 << (Cells - 1 - cell)
}

// Row returns a row as three stars and spaces.
func (g Glyph) Row(row int) string {
	must.Hold(0 <= row && row < Rows, "bomb: a row is 0 to 4")
	return [8]string{"   ", "  *", " * ", " **", "*  ", "* *", "** ", "***"}[g>>((Rows-1-row)*Columns)&7]
}

// Segment is a bar of three cells. From 0 they are a to g: clockwise from the top, then the middle.
type Segment int

// Segments is the number of segments.
const Segments Segment = 7

var segmentCells = [Segments]Glyph{
	0b111_000_000_000_000,
	0b001_001_001_000_000,
	0b000_000_001_001_001,
	0b000_000_000_000_111,
	0b000_000_100_100_100,
	0b100_100_100_000_000,
	0b000_000_111_000_000,
}

// String returns the segment's letter.
func (s Segment) String() string { return "abcdefg"[s : s+1] }

// Cells returns the segment's three cells.
func (s Segment) Cells() Glyph { return segmentCells[s] }

// Lit reports whether all three cells of a segment are lit.
func (g Glyph) Lit(s Segment) bool { return g&s.Cells() == s.Cells() }

// Toggle turns a segment on or off. Turning it off keeps a corner that another lit segment needs.
func (g Glyph) Toggle(s Segment) Glyph {
	if !g.Lit(s) {
		return g | s.Cells()
	}
	return g&^s.Cells() | g.litExcept(s)
}

// Stray returns the lit cells that are part of no lit segment.
func (g Glyph) Stray() Glyph { return g &^ g.litExcept(Segments) }

func (g Glyph) litExcept(skipped Segment) Glyph {
	var cells Glyph
	for s := range Segments {
		if s != skipped && g.Lit(s) {
			cells |= s.Cells()
		}
	}
	return cells
}
