package bomb

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func displayOf(code string) bomb.Display {
	d, _, _ := bomb.Parse(code)
	return d
}

// firstTests are the test files of version 1. Result codes point into them, so they never change.
func firstTests() [][]string {
	var inputs []string
	for _, input := range mistakes.Catalog.Small() {
		// Every pair of digits shows a misread glyph. Of the pairs with a broken one, a few do.
		if d, _, _ := bomb.ParseStars(input); bomb.Solve(d).Broken < 0 || strings.Trim(d.Digits(), "?0136") == "" {
			inputs = append(inputs, input)
		}
	}
	for _, d := range slices.Concat(nearMisses(), edgeDisplays(), randomEvens()) {
		if stars := d.Stars(); !slices.Contains(inputs, stars) {
			inputs = append(inputs, stars)
		}
	}
	var files [][]string
	for glyphs := bomb.JudgeMinGlyphs; glyphs <= bomb.JudgeMaxGlyphs; glyphs++ {
		for _, input := range inputs {
			if strings.IndexByte(input, '\n') == 4*glyphs-1 {
				files = append(files, []string{input})
			}
		}
	}
	return files
}

// nearMisses are safe but for one cell, so they catch a program that does not look at all fifteen.
// Each cell is flipped in three of the digits.
func nearMisses() (displays []bomb.Display) {
	safe := [10]string{"00", "12", "24", "30", "42", "54", "60", "72", "84", "90"}
	for cell := range bomb.Cells {
		for _, digit := range [...]int{8, 1, [...]int{0, 2, 3, 4, 5, 6, 7, 9}[cell%8]} {
			d := displayOf(safe[digit])
			displays = append(displays, d.With(0, d[0].ToggleCell(cell)))
		}
	}
	return displays
}

func edgeDisplays() []bomb.Display {
	const blank, full bomb.Glyph = 0, 1<<bomb.Cells - 1
	six := bomb.GlyphOf(6)
	displays := []bomb.Display{{blank, six}, {six, blank}, {blank, blank}, {full, six}, {six, blank, six}}
	for _, code := range strings.Fields("3?6 102 111 114 0057 00000000 00000006 10000002 11111111 11111118 98765424 99999996 99999999") {
		displays = append(displays, displayOf(code))
	}
	// At each length the last glyph decides, and at the greatest length each glyph does.
	sixes := displayOf("66666666")
	for i := range sixes {
		displays = append(displays, sixes.With(i, bomb.Unknown), sixes.With(i, bomb.GlyphOf(8)))
		if i >= bomb.JudgeMinGlyphs {
			displays = append(displays, sixes[:i+1], sixes[:i+1].With(i, bomb.GlyphOf(3)))
		}
	}
	return displays
}

// randomEvens are even, and half of them safe: few mistakes show on an odd number.
func randomEvens() (displays []bomb.Display) {
	d := dice.New(1, "bomb/pack/1")
	for limit := 1000; limit <= 100_000_000; limit *= 10 {
		for _, remainder := range [...]int{0, 0, 2, 4} {
			n := d.Below(limit/bomb.Divisor)*bomb.Divisor + remainder
			displays = append(displays, displayOf(strconv.Itoa(limit + n)[1:]))
		}
	}
	return displays
}
