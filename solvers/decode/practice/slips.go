// Package practice makes a learner's work on decoding: it names slips, and draws challenges and
// exercises. What a seed draws is fixed for good; a change needs a new version beside the old.
// A level is 1, 2 or 3, and any other is a panic.
package practice

import (
	"strconv"

	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/internal/must"
)

// Slip is a known way to a wrong answer.
type Slip int

// The slips.
const (
	NoSlip Slip = iota // the answer is right, or no known slip gives it

	LoneZero     // lets 0 stand alone
	ZeroPair     // takes 00 to 09 for a letter
	Over26       // takes 27 to 99 for a letter
	BelowSeven   // refuses 17 to 19, as if they began with 2
	MissedPair   // overlooks a letter of two digits
	MissedSingle // overlooks a letter of one digit

	NoModulus // leaves the sum as it is
	PlusOne   // adds 1 for a letter, and not the cell
	Product   // multiplies the cells
)

// Reads says which of the two cells before it a cell adds.
type Reads struct{ OneBack, TwoBack bool }

// Question is the filling of one cell, in numbers that a person can type.
type Question struct {
	Step  decode.Step
	Reads Reads
	// OneBack and TwoBack are the cells before, whether read or not.
	OneBack, TwoBack, Value uint64
	// Modulus is what these numbers are reduced by, or 0.
	Modulus uint64
}

// NewQuestion asks for cell k, from 1. Of an exact cell with more than 9 digits it asks for the last 4.
// It panics if the table has no such cell.
func NewQuestion(t *decode.Trace, k uint64, exact bool) Question {
	must.Hold(1 <= k && k <= t.Last(), "practice: the table has no such cell to ask for")
	const keep, tail = 4, 10_000
	step := t.Step(k)
	q := Question{Step: step, Reads: Reads{step.One.Refusal == decode.Allowed, step.Two.Refusal == decode.Allowed}}
	if !exact {
		q.Modulus = decode.Modulus
	} else if !t.Exact(k, keep).IsWhole() || !t.Exact(k-1, keep).IsWhole() {
		q.Modulus = tail
	}
	cell := func(k uint64) uint64 {
		if q.Modulus > 0 {
			return uint64(t.Cell(k)) % q.Modulus
		}
		value, _ := strconv.ParseUint(t.Exact(k, keep).Head, 10, 64)
		return value
	}
	q.OneBack, q.Value = cell(k-1), cell(k)
	if k >= 2 {
		q.TwoBack = cell(k - 2)
	}
	return q
}

// ReadsSlip names the slip that reads these cells.
func (q Question) ReadsSlip(guess Reads) Slip {
	pair := q.Step.Two
	switch {
	case guess.OneBack && !q.Reads.OneBack:
		return LoneZero
	case guess.TwoBack && pair.Refusal == decode.LeadingZero:
		return ZeroPair
	case guess.TwoBack && pair.Refusal == decode.Over26:
		return Over26
	case !guess.TwoBack && q.Reads.TwoBack && "17" <= pair.Digits && pair.Digits <= "19":
		return BelowSeven
	case !guess.TwoBack && q.Reads.TwoBack:
		return MissedPair
	case !guess.OneBack && q.Reads.OneBack:
		return MissedSingle
	}
	return NoSlip
}

// ValueSlip names the slip that gives this value, in decimal.
func (q Question) ValueSlip(guess string) Slip {
	value, err := strconv.ParseUint(guess, 10, 64)
	if err != nil || value == q.Value {
		return NoSlip
	}
	both := Reads{true, true}
	switch {
	case q.Reads == both && value == q.OneBack+q.TwoBack:
		return NoModulus
	case value == q.sum(Reads{!q.Reads.OneBack, q.Reads.TwoBack}) && !q.Reads.OneBack:
		return LoneZero
	case value == q.sum(Reads{q.Reads.OneBack, !q.Reads.TwoBack}):
		return q.ReadsSlip(Reads{q.Reads.OneBack, !q.Reads.TwoBack})
	case q.Reads.OneBack && value == q.OneBack+1:
		return PlusOne
	case q.Reads == both && value == q.TwoBack:
		return MissedSingle
	case q.Reads == both && value == q.OneBack*q.TwoBack:
		return Product
	}
	return NoSlip
}

func (q Question) sum(reads Reads) (sum uint64) {
	if reads.OneBack {
		sum += q.OneBack
	}
	if reads.TwoBack {
		sum += q.TwoBack
	}
	if q.Modulus > 0 {
		sum %= q.Modulus
	}
	return sum
}
