// Package practice draws the bomb puzzle's challenges and exercises, at levels 1 to 3. What a seed draws is
// fixed for good, so a change needs a new version beside the old.
package practice

import (
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// Defusal asks to make a display safe in at most so many flips of a segment. Fewer are never enough.
type Defusal struct {
	Start bomb.Display
	Flips int
}

// NewDefusal draws the challenge of a level from 1 to 3. It spoils a safe display, and keeps the
// result if there is no shorter way back.
func NewDefusal(level int, seed uint64) Defusal {
	plan := [...]struct{ glyphs, broken, flips int }{{3, 0, 1}, {4, 1, 2}, {6, 2, 4}}[level-1]
	roll := dice.New(seed, "bomb/flips/1/"+strconv.Itoa(level))
	for {
		d := number(roll, plan.glyphs, 0)
		for nth, i := range roll.Order(plan.glyphs)[:plan.flips] {
			if nth < plan.broken {
				d = damaged(roll, d, i)
			} else if others := neighbours(d[i]); len(others) > 0 {
				d = d.With(i, others[roll.Below(len(others))])
			}
		}
		if len(bomb.FewestFlips(d, bomb.BySegments).Flips) == plan.flips {
			return Defusal{d, plan.flips}
		}
	}
}

// neighbours returns the digits that are one flip from a glyph.
func neighbours(glyph bomb.Glyph) (digits bomb.Display) {
	for s := range bomb.Segments {
		if _, whole := glyph.Toggle(s).Digit(); whole {
			digits = append(digits, glyph.Toggle(s))
		}
	}
	return digits
}

// Used counts the segments in which d differs from the start, so a flip that was undone is free.
func (c Defusal) Used(d bomb.Display) (flips int) {
	for i, glyph := range c.Start {
		for s := range bomb.Segments {
			if glyph.Lit(s) != d[i].Lit(s) {
				flips++
			}
		}
	}
	return flips
}

// Solved reports whether d is safe, and within the flips allowed.
func (c Defusal) Solved(d bomb.Display) bool { return c.Used(d) <= c.Flips && bomb.Solve(d).Safe }

// Solution returns one way to solve it.
func (c Defusal) Solution() bomb.Repair { return bomb.FewestFlips(c.Start, bomb.BySegments) }

// NewRounds draws six different displays to call safe or not, at a level from 1 to 3. Two to four
// are safe, and each of the others fails for just one reason: odd, no multiple of 3, or broken.
func NewRounds(level int, seed uint64) []bomb.Display {
	const rounds = 6
	roll := dice.New(seed, "bomb/rounds/1/"+strconv.Itoa(level))
	glyphs, safe := [...]int{3, 5, 8}[level-1], roll.Between(2, 4)
	var all []bomb.Display
	for _, nth := range roll.Order(rounds) {
		for {
			d := round(roll, level, glyphs, nth, nth < safe)
			if !slices.ContainsFunc(all, func(other bomb.Display) bool { return slices.Equal(d, other) }) {
				all = append(all, d)
				break
			}
		}
	}
	return all
}

func round(roll *dice.Dice, level, glyphs, nth int, safe bool) bomb.Display {
	switch {
	case safe && level > 1 && nth == 0:
		return append(bomb.Display{bomb.GlyphOf(0), bomb.GlyphOf(0)}, number(roll, glyphs-2, 0)...)
	case safe:
		return number(roll, glyphs, 0)
	case level > 1 && nth == 5:
		return damaged(roll, number(roll, glyphs, 0), roll.Below(glyphs))
	}
	return number(roll, glyphs, roll.Between(2, 4))
}
