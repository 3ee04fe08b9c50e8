package mistakes

import (
	"math"
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// small returns the displays of two glyphs, with a broken one counted as after 9.
func small() (inputs []string) {
	for _, code := range cases.Strings("0123456789?", 2, 2) {
		display, _, _ := bomb.Parse(code)
		inputs = append(inputs, display.Stars())
	}
	return inputs
}

// reader is a program that slices glyphs out of the rows, left to right. A broken one sets the bomb
// off, unless the program skips it or reads it as 0.
type reader struct {
	carry                     func(r, digit, index int) int
	skipsBroken, brokenIsZero bool
	strips                    bool // takes the spaces off both ends of each row
}

func appendDigit(r, digit, _ int) int { return r*10 + digit }
func lastDigit(_, digit, _ int) int   { return digit }
func digitSum(r, digit, _ int) int    { return r + digit }
func extraTen(r, digit, _ int) int    { return (r + digit) * 10 }

func backwards(r, digit, index int) int { return r + digit*int(math.Pow10(index)) }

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
		if !ok && !p.skipsBroken && !p.brokenIsZero {
			return mistake.Prints(bomb.Verdict{}.String(), append(values, mistake.Broken))
		}
		if ok || p.brokenIsZero {
			r = p.carry(r, digit, x/4) % bomb.Divisor
		}
		values = append(values, int64(r))
	}
	return mistake.Prints(bomb.Verdict{Safe: r == 0}.String(), values)
}

// digitAt returns 0 and false for a broken glyph, as for one that a short row cuts off.
func digitAt(rows []string, x int) (int, bool) {
	for digit := range 10 {
		matches := true
		for y, row := range rows {
			matches = matches && strings.HasPrefix(row[min(x, len(row)):], bomb.GlyphOf(digit).Row(y))
		}
		if matches {
			return digit, true
		}
	}
	return 0, false
}
