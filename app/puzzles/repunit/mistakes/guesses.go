package mistakes

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// OfRemainder returns the mistake, if any, that gives this remainder, in decimal, at step k.
func OfRemainder(t *repunit.Trace, k uint64, guess string) *mistake.Mistake {
	if guess == "" || strings.Trim(guess, "0123456789") != "" {
		return nil
	}
	step, n := t.Step(k), t.N
	value, err := strconv.ParseUint(guess, 10, 64)
	if err != nil || value >= n {
		if remainderOf(guess, n) == step.Remainder {
			return Unreduced
		}
		if err != nil {
			return nil
		}
	}
	// 10ᵏ⁻¹ is nine times the repunit before, plus 1.
	powerPlusOne := factor.MulAdd(step.Before, 9, 2, n)
	switch {
	case value == step.Remainder:
		return nil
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
	return nil
}

func remainderOf(digits string, n uint64) (r uint64) {
	for _, digit := range []byte(digits) {
		r = factor.MulAdd(r, 10, uint64(digit-'0'), n)
	}
	return r
}

// OfLength returns the mistake, if any, that gives this length, in decimal, once the walk has reached 0.
func OfLength(t *repunit.Trace, guess string) *mistake.Mistake {
	switch {
	case guess == t.Answer():
		return nil
	case guess == strconv.FormatUint(t.Last()-1, 10):
		return OneShort
	case guess == repunit.Ones(t.Last(), len(guess)+1).String():
		return TheRepunit
	}
	return nil
}
