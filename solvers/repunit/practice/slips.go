// Package practice makes a learner's work on repunits: it names slips, and draws challenges and
// exercises. What a seed draws is fixed for good; a change needs a new version beside the old.
// A level is 1, 2 or 3, and any other is a panic.
package practice

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Slip is a known way to a wrong answer.
type Slip int

// The slips.
const (
	NoSlip Slip = iota // the answer is right, or no known slip gives it

	Unreduced // leaves the same remainder, but is n or more
	NoOne     // 10r mod n
	NoTen     // (r + 1) mod n
	Quotient  // (10r + 1) ÷ n
	Reset     // takes the number for 10…01
	StepAhead // the next step's remainder, as when one starts at 11
	Shortfall // what is missing to the next multiple of n

	OneShort   // a length that leaves out the first 1
	TheRepunit // the number itself for its length
)

// RemainderSlip names the slip that gives this remainder, in decimal, at step k.
func RemainderSlip(t *repunit.Trace, k uint64, guess string) Slip {
	if guess == "" || strings.Trim(guess, "0123456789") != "" {
		return NoSlip
	}
	step, n := t.Step(k), t.N
	value, err := strconv.ParseUint(guess, 10, 64)
	if err != nil || value >= n {
		if remainderOf(guess, n) == step.Remainder {
			return Unreduced
		}
		if err != nil {
			return NoSlip
		}
	}
	// 10ᵏ⁻¹ is nine times the repunit before, plus 1.
	powerPlusOne := factor.MulAdd(step.Before, 9, 2, n)
	switch {
	case value == step.Remainder:
		return NoSlip
	case value == factor.MulAdd(step.Before, 10, 0, n):
		return NoOne
	case value == factor.MulAdd(step.Before, 1, 1, n):
		return NoTen
	case value == uint64(step.Digit):
		return Quotient
	case k > 2 && value == powerPlusOne:
		return Reset
	case value == factor.MulAdd(step.Remainder, 10, 1, n):
		return StepAhead
	case step.Remainder > 0 && value == n-step.Remainder:
		return Shortfall
	}
	return NoSlip
}

func remainderOf(digits string, n uint64) (r uint64) {
	for _, digit := range []byte(digits) {
		r = factor.MulAdd(r, 10, uint64(digit-'0'), n)
	}
	return r
}

// LengthSlip names the slip that gives this length, in decimal, once the walk has reached 0.
func LengthSlip(t *repunit.Trace, guess string) Slip {
	switch {
	case guess == t.Answer():
		return NoSlip
	case guess == strconv.FormatUint(t.Last()-1, 10):
		return OneShort
	case guess == repunit.Ones(t.Last(), len(guess)+1).String():
		return TheRepunit
	}
	return NoSlip
}
