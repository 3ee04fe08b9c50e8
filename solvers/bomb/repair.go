package bomb

import (
	"slices"

	"github.com/digitlab/digitlab/solvers/internal/must"
)

// Tool is what one click flips.
type Tool int

// The tools.
const (
	BySegments Tool = iota
	ByCells
)

// Flip is one click.
type Flip struct {
	Index int // of the glyph
	// Part is a Segment or a cell, by the tool.
	Part int
}

// Repair is a shortest list of clicks that makes a display safe.
type Repair struct {
	// Stuck is the index of the first glyph that the tool cannot turn into a digit, or -1. No
	// segment reaches the two cells inside an 8. The other fields are set only if it is -1.
	Stuck  int
	Flips  []Flip
	Result Display
}

// FewestFlips returns the shortest repair. Of several, it picks the one with the lowest result.
// It panics on an unknown tool, or a glyph of more than 15 bits.
func FewestFlips(d Display, tool Tool) Repair {
	d.check()
	must.Hold(tool == BySegments || tool == ByCells, "bomb: a tool is BySegments or ByCells")
	must.Hold(slices.Max(d) < 1<<Cells, "bomb: a glyph has 15 bits")
	clicks := make([][10][]int, len(d))
	for i, glyph := range d {
		if tool == BySegments && glyph&inside != 0 {
			return Repair{Stuck: i}
		}
		if earlier := slices.Index(d, glyph); earlier < i {
			clicks[i] = clicks[earlier]
		} else {
			clicks[i] = clicksToDigits(glyph, tool)
		}
	}

	// fewest[i][r] is the least that glyphs i and on can cost, after a remainder of r.
	const never = 1 << 20
	fewest := make([][Divisor]int, len(d)+1)
	for r := 1; r < Divisor; r++ {
		fewest[len(d)][r] = never
	}
	best := func(i, r int) (digit, cost int) {
		cost = never
		for next := range 10 {
			if c := len(clicks[i][next]) + fewest[i+1][nextRemainder(r, next)]; c < cost {
				digit, cost = next, c
			}
		}
		return digit, cost
	}
	for i := len(d) - 1; i >= 0; i-- {
		for r := range Divisor {
			_, fewest[i][r] = best(i, r)
		}
	}

	repair, r := Repair{Stuck: -1}, 0
	for i := range d {
		digit, _ := best(i, r)
		for _, part := range clicks[i][digit] {
			repair.Flips = append(repair.Flips, Flip{i, part})
		}
		repair.Result, r = append(repair.Result, GlyphOf(digit)), nextRemainder(r, digit)
	}
	return repair
}

// inside is the two cells that belong to no segment.
const inside Glyph = 0b000_010_000_010_000

// clicksToDigits returns, for each digit, a shortest list of the parts to click.
func clicksToDigits(g Glyph, tool Tool) (clicks [10][]int) {
	if tool == BySegments {
		return segmentClicks(g)
	}
	for digit, target := range digitGlyphs {
		for cell := range Cells {
			if (g ^ target).Cell(cell) {
				clicks[digit] = append(clicks[digit], cell)
			}
		}
	}
	return clicks
}

// segmentClicks searches breadth first, since comparing segments is not enough: a stray cell goes
// only when a segment over it is turned on and off again.
func segmentClicks(start Glyph) (clicks [10][]int) {
	type visit struct {
		glyph   Glyph
		from    int
		clicked Segment
	}
	var seen [1 << Cells / 8]uint8
	seen[start/8] |= 1 << (start % 8)
	queue := []visit{{glyph: start}}
	for i, missing := 0, len(clicks); missing > 0; i++ {
		if digit, ok := queue[i].glyph.Digit(); ok {
			for at := i; at > 0; at = queue[at].from {
				clicks[digit] = append(clicks[digit], int(queue[at].clicked))
			}
			slices.Reverse(clicks[digit])
			missing--
		}
		for s := range Segments {
			if next := queue[i].glyph.Toggle(s); seen[next/8]>>(next%8)&1 == 0 {
				seen[next/8] |= 1 << (next % 8)
				queue = append(queue, visit{next, i, s})
			}
		}
	}
	return clicks
}
