package practice

import (
	"slices"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// Another draws a different display of the same length, as far as the judge's limits go. It has a
// broken glyph if d has.
func Another(d bomb.Display, seed uint64) bomb.Display {
	roll := dice.New(seed, "bomb/another/"+d.Hex())
	glyphs := min(max(len(d), bomb.JudgeMinGlyphs), bomb.JudgeMaxGlyphs)
	for {
		other := anyNumber(roll, glyphs)
		if bomb.Solve(d).Broken >= 0 {
			other = damaged(roll, other, roll.Between(glyphs/2, glyphs-1))
		}
		if !slices.Equal(other, d) {
			return other
		}
	}
}

// Exercise draws a display for a worksheet: 4, 6 or 8 glyphs at levels 1 to 3. Only level 3 has
// broken glyphs, and only in the last two places, so that they save no work.
func Exercise(roll *dice.Dice, level int) bomb.Display {
	d := anyNumber(roll, 2+2*level)
	if level == 3 && roll.OneIn(3) {
		return damaged(roll, d, len(d)-roll.Between(1, 2))
	}
	return d
}

// anyNumber draws a number that is safe one time in two.
func anyNumber(roll *dice.Dice, glyphs int) bomb.Display {
	if roll.OneIn(2) {
		return number(roll, glyphs, 0)
	}
	return number(roll, glyphs, roll.Between(1, bomb.Divisor-1))
}

// number draws a number with this remainder, and no leading zero.
func number(roll *dice.Dice, glyphs, remainder int) bomb.Display {
	for {
		d := bomb.Display{bomb.GlyphOf(roll.Between(1, 9))}
		for len(d) < glyphs {
			d = append(d, bomb.GlyphOf(roll.Below(10)))
		}
		if bomb.Solve(d).Remainder == remainder {
			return d
		}
	}
}

// damaged flips a segment that breaks the glyph at index i.
func damaged(roll *dice.Dice, d bomb.Display, i int) bomb.Display {
	for {
		glyph := d[i].Toggle(bomb.Segment(roll.Below(int(bomb.Segments))))
		if _, whole := glyph.Digit(); !whole {
			return d.With(i, glyph)
		}
	}
}
