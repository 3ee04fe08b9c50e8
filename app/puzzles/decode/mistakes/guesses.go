package mistakes

import (
	"strconv"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/solvers/decode"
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
func NewQuestion(t *decode.Trace, k uint64, exact bool) Question {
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

// OfReads returns the mistake, if any, that reads these cells.
func (q Question) OfReads(guess Reads) *mistake.Mistake {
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
	return nil
}
