// Package repunit finds the shortest number written with ones only that n divides.
package repunit

import (
	"strconv"

	"github.com/digitlab/digitlab/solvers/factor"
)

// JudgeMax is the largest n that the judge asks.
const JudgeMax = 10_000

// Length returns the number of ones in the shortest repunit that n divides. There is none if n is
// 0 or shares a factor with 10.
func Length(n uint64) (length uint64, exists bool) {
	if n%2 == 0 || n%5 == 0 {
		return 0, false
	}
	length = 1
	for _, power := range factor.Of(n) {
		part := powerLength(power)
		length *= part / factor.GCD(length, part)
	}
	return length, true
}

// powerLength is Length for a prime power. It divides (10ᵏ − 1) / 9 just when 10ᵏ leaves 1, except
// that the 9 takes two threes away: 3ᵉ needs 3ᵉ ones.
func powerLength(power factor.Power) uint64 {
	if power.Prime == 3 {
		return power.Value()
	}
	return factor.Order(10, power)
}

// Answer returns the length as the judge prints it, or "-1" if there is none.
func Answer(n uint64) string {
	length, exists := Length(n)
	if !exists {
		return "-1"
	}
	return strconv.FormatUint(length, 10)
}
