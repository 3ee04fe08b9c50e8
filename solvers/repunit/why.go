package repunit

import (
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/internal/must"
	"github.com/digitlab/digitlab/solvers/long"
)

// Part is a prime power of n. It divides a repunit just when Length divides the number of ones, so
// n's length is the least common multiple of its parts'.
type Part struct {
	factor.Power
	// Length is 0 for a power of 2 or 5, which divides no repunit.
	Length uint64
}

// Parts returns the prime powers of n with their lengths, the smallest prime first. 0 and 1 have none.
func Parts(n uint64) []Part {
	var parts []Part
	for _, power := range factor.Of(n) {
		part := Part{Power: power}
		if power.Prime != 2 && power.Prime != 5 {
			part.Length = powerLength(power)
		}
		parts = append(parts, part)
	}
	return parts
}

// Fraction is 1/n as a decimal: after the point come the digits of Lead once, and then those of
// Period for ever. Both keep their leading zeros, and either may have no digits.
type Fraction struct{ Lead, Period long.Number }

// Reciprocal returns 1/n for an n of at least 2, with keep digits at each end of a long stretch.
// It panics on a smaller n.
func Reciprocal(n uint64, keep int) Fraction {
	must.Hold(n >= 2, "repunit: a reciprocal needs an n of at least 2")
	t := &Trace{N: n}
	stretch := func(start, length uint64) long.Number {
		return long.Ends(length, keep, func(from uint64, count int) string {
			// After j digits the division has 10ʲ left, which is 9 × (j ones) + 1.
			return divisionDigits(factor.MulAdd(t.Remainder(start+from), 9, 1, n), 0, n, count)
		})
	}
	coprime, lead := withoutTens(n)
	var period uint64
	for _, power := range factor.Of(coprime) {
		period = lcm(max(period, 1), factor.Order(10, power))
	}
	return Fraction{stretch(0, lead), stretch(lead, period)}
}
