// Package mistakes holds models of wrong bomb programs, and the tests that catch them.
package mistakes

import (
	"strings"

	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Catalog returns the mistakes. An input is five rows of stars, and a run's values are remainders.
func Catalog() *fault.Catalog {
	c := &fault.Catalog{Letter: 'B', Right: right, Small: small, Pack: pack}
	add := func(id string, r reader) {
		c.Mistakes = append(c.Mistakes, fault.Mistake{ID: id, Programs: []fault.Program{r.run}})
	}
	add("last-digit", reader{carry: lastDigit})
	add("digit-sum", reader{carry: digitSum})
	add("skips-broken", reader{carry: appendDigit, broken: skips})
	add("broken-as-zero", reader{carry: appendDigit, broken: readsZero})
	add("backwards", reader{carry: backwards})
	add("extra-ten", reader{carry: extraTen})
	add("strips-rows", reader{carry: appendDigit, strips: true})
	for i, code := range [...]string{"00", "03", "06", "12", "16", "18", "21", "3?", "?6", "3?6", "0057", "98765424"} {
		c.Tricky[i] = display(code).Stars()
	}
	return c
}

func right(input string) fault.Run {
	d, _, _ := bomb.ParseStars(input)
	trace := bomb.NewTrace(d)
	run := fault.Run{Output: trace.Verdict.String()}
	for k := range trace.Last() {
		step := trace.Step(k)
		run.Values = append(run.Values, int64(step.After))
		if step.Broken {
			run.Values[k] = fault.Broken
		}
	}
	return run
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

func (p reader) run(input string) fault.Run {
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
			return fault.Run{Output: bomb.Verdict{}.String(), Values: append(values, fault.Broken)}
		}
		if ok || p.broken == readsZero {
			r = p.carry(r, digit, x/4) % bomb.Divisor
		}
		values = append(values, int64(r))
	}
	return fault.Run{Output: bomb.Verdict{Safe: r == 0}.String(), Values: values}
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
