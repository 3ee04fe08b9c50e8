package mistakes

import (
	"strings"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// small returns the displays of two glyphs, with a broken one counted as after 9.
func small() (inputs []string) {
	const glyphs = "0123456789?"
	for _, first := range glyphs {
		for _, second := range glyphs {
			display, _, _ := bomb.Parse(string(first) + string(second))
			inputs = append(inputs, display.Stars())
		}
	}
	return inputs
}

func right(input string) mistake.Steps {
	d, _, _ := bomb.ParseStars(input)
	trace := bomb.NewTrace(d)
	steps := mistake.Prints(trace.Verdict.String(), nil)
	for k := range trace.Last() {
		step := trace.Step(k)
		steps.Values = append(steps.Values, int64(step.After))
		if step.Broken {
			steps.Values[k] = mistake.Broken
		}
	}
	return steps
}

// reader is a program that slices glyphs out of the rows, left to right.
type reader struct {
	carry  func(r, digit, index int) int
	broken onBroken
	strips bool // takes the spaces off both ends of each row
}

type onBroken int

const (
	explodes onBroken = iota
	skips
	readsZero
)

func appendDigit(r, digit, _ int) int { return r*10 + digit }
func lastDigit(_, digit, _ int) int   { return digit }
func digitSum(r, digit, _ int) int    { return r + digit }
func extraTen(r, digit, _ int) int    { return (r + digit) * 10 }

func backwards(r, digit, index int) int {
	for range index {
		digit *= 10
	}
	return r + digit
}

func (p reader) run(input string) mistake.Steps {
	rows := strings.Split(input, "\n")
	if p.strips {
		for y := range rows {
			rows[y] = strings.TrimSpace(rows[y])
		}
	}
	r, values := 0, []int64{0}
	for x := 0; x < len(rows[0]); x += 4 {
		digit, ok := digitAt(rows, x)
		if !ok && p.broken == explodes {
			return mistake.Prints(bomb.Verdict{}.String(), append(values, mistake.Broken))
		}
		if ok || p.broken == readsZero {
			r = p.carry(r, digit, x/4) % bomb.Divisor
		}
		values = append(values, int64(r))
	}
	return mistake.Prints(bomb.Verdict{Safe: r == 0}.String(), values)
}

// digitAt returns 0 and false for a broken glyph, as for one that a short row cuts off.
func digitAt(rows []string, x int) (int, bool) {
	var glyph bomb.Glyph
	for y, row := range rows {
		if len(row) < x+bomb.Columns {
			return 0, false
		}
		for column := range bomb.Columns {
			if row[x+column] == '*' {
				glyph = glyph.ToggleCell(y*bomb.Columns + column)
			}
		}
	}
	if digit, ok := glyph.Digit(); ok {
		return digit, true
	}
	return 0, false
}
