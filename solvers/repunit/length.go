// Package repunit finds the shortest number written with ones only that n divides.
package repunit

import (
	"strconv"
	"sync/atomic"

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
		length = lcm(length, powerLength(power))
	}
	return length, true
}

func lcm(a, b uint64) uint64 { return a / factor.GCD(a, b) * b }

// withoutTens splits n = 2ᵃ × 5ᵇ × coprime, and returns the greater of a and b too.
func withoutTens(n uint64) (coprime, exponent uint64) {
	for ; factor.GCD(n, 10) > 1; exponent++ {
		n /= factor.GCD(n, 10)
	}
	return n, exponent
}

// powerLength is Length for a prime power. The power divides (10ᵏ − 1) / 9 exactly when 10ᵏ is 1
// modulo it. Powers of 3 differ, because of the division by 9: 3ᵉ needs 3ᵉ ones.
func powerLength(power factor.Power) uint64 {
	value := power.Value()
	if power.Prime == 3 {
		return value
	}
	if value > JudgeMax {
		return factor.Order(10, power)
	}
	length := smallLengths[value].Load()
	if length == 0 {
		length = uint32(factor.Order(10, power))
		smallLengths[value].Store(length)
	}
	return uint64(length)
}

// smallLengths remembers the lengths of small prime powers, which come up again and again.
var smallLengths [JudgeMax + 1]atomic.Uint32

// Answer returns the length as the judge prints it, or "-1" if there is none.
func Answer(n uint64) string {
	length, exists := Length(n)
	if !exists {
		return "-1"
	}
	return strconv.FormatUint(length, 10)
}
