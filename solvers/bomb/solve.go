package bomb

import "math/big"

// Divisor is what a safe number is a multiple of.
const Divisor = 6

// nextRemainder returns the remainder after one more digit.
func nextRemainder(remainder, digit int) int { return (remainder*10 + digit) % Divisor }

// Verdict is the answer with its reason.
type Verdict struct {
	Safe bool
	// Broken is the index of the first broken glyph, or -1. The other fields are set only if it is -1.
	Broken int
	// Number = Divisor × Quotient + Remainder. Neither text has leading zeros.
	Number, Quotient string
	Remainder        int
}

// String returns what the judge expects.
func (v Verdict) String() string {
	if v.Safe {
		return "BEER!!"
	}
	return "BOOM!!"
}

// Solve reads a display. It panics on an empty one.
func Solve(d Display) Verdict {
	d.check()
	if broken := d.firstBroken(); broken >= 0 {
		return Verdict{Broken: broken}
	}
	number, _ := new(big.Int).SetString(d.Digits(), 10)
	quotient, remainder := new(big.Int).QuoRem(number, big.NewInt(Divisor), new(big.Int))
	return Verdict{
		Safe: remainder.Sign() == 0, Broken: -1, Remainder: int(remainder.Int64()),
		Number: number.String(), Quotient: quotient.String(),
	}
}

// Trace gives the steps of reading a display.
type Trace struct {
	Display Display
	Verdict Verdict
}

// NewTrace solves a display.
func NewTrace(d Display) *Trace { return &Trace{d, Solve(d)} }

// Step is the state after K glyphs. One more step gives the verdict.
type Step struct {
	K uint64
	// Final marks the verdict's step. Its other fields are those of the step before.
	Final bool
	// Index is that of the glyph just read, or -1 at step 0.
	Index  int
	Glyph  Glyph
	Broken bool
	Digit  int
	// Before and After are remainders. A broken glyph leaves the remainder as it was.
	Before, After int
}

// Last returns the verdict's step: after all the glyphs, or straight after the first broken one.
func (t *Trace) Last() uint64 {
	if t.Verdict.Broken >= 0 {
		return uint64(t.Verdict.Broken) + 2
	}
	return uint64(len(t.Display)) + 1
}

// Step returns step k. A step past the end means the end.
func (t *Trace) Step(k uint64) Step {
	step := Step{K: min(k, t.Last()), Final: k >= t.Last(), Index: -1}
	for i, glyph := range t.Display[:min(k, t.Last()-1)] {
		digit, ok := glyph.Digit()
		step.Index, step.Glyph, step.Digit, step.Broken, step.Before = i, glyph, digit, !ok, step.After
		if ok {
			step.After = nextRemainder(step.Before, digit)
		}
	}
	return step
}
