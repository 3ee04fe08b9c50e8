package repunit

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/internal/must"
	"github.com/digitlab/digitlab/solvers/long"
)

// Trace gives the steps of the remainder's walk. Step k is the repunit of k ones.
type Trace struct {
	N uint64
	// Shared is the greatest factor that N shares with 10: 1 if a repunit exists, else 2, 5 or 10.
	Shared uint64
	// The walk makes Tail steps and then goes round a loop of Loop steps, so the last step repeats
	// the remainder of step Tail. If a repunit exists, Tail is 0 and Loop is its length.
	Tail, Loop uint64
	// Shortcut reports a loop that is longer than any of the judge's, and so too long to follow.
	Shortcut bool
}

// NewTrace finds the end of the walk for an n of at least 1. It panics on 0.
func NewTrace(n uint64) *Trace {
	must.Hold(n > 0, "repunit: n is at least 1")
	// Modulo 2ᵃ5ᵇ only the last max(a, b) ones count, so there the remainder settles after as many steps.
	coprime, tail := withoutTens(n)
	loop, _ := Length(coprime)
	return &Trace{N: n, Shared: factor.GCD(n, 10), Tail: tail, Loop: loop, Shortcut: loop > JudgeMax}
}

// Exists reports whether the walk reaches 0.
func (t *Trace) Exists() bool { return t.Shared == 1 }

// Last returns the first step whose remainder is 0 or a repeat.
func (t *Trace) Last() uint64 { return t.Tail + t.Loop }

// Answer returns the length as the judge prints it, or "-1".
func (t *Trace) Answer() string { return Answer(t.N) }

// Step is one line of the long division: Dividend = 10 × Before + 1 = Digit × N + Remainder.
// Step 0 has only its remainder, 0.
type Step struct {
	K         uint64
	Final     bool
	Before    uint64
	Dividend  string // in decimal, since it can pass 64 bits
	Digit     int
	Remainder uint64
}

// Step returns step k in O(log k). A step past the end means the end.
func (t *Trace) Step(k uint64) Step {
	step := Step{K: min(k, t.Last()), Final: k >= t.Last()}
	if k == 0 {
		return step
	}
	step.Before = t.Remainder(step.K - 1)
	step.Dividend = strings.TrimPrefix(strconv.FormatUint(step.Before, 10), "0") + "1"
	step.Digit, step.Remainder = divide(step.Before, 1, t.N)
	return step
}

// Remainder returns the remainder of k ones, for any k. It doubles: 2j ones are j ones × (10ʲ + 1).
func (t *Trace) Remainder(k uint64) uint64 {
	r, power := uint64(0), 1%t.N
	for bit := bits.Len64(k) - 1; bit >= 0; bit-- {
		r, power = factor.MulAdd(r, power, r, t.N), factor.MulAdd(power, power, 0, t.N)
		if k>>bit&1 == 1 {
			r, power = factor.MulAdd(r, 10, 1, t.N), factor.MulAdd(power, 10, 0, t.N)
		}
	}
	return r
}

// Remainders returns the remainders of count steps, starting with step from.
func (t *Trace) Remainders(from uint64, count int) []uint64 {
	walk, r := make([]uint64, count), t.Remainder(from)
	for i := range walk {
		walk[i] = r
		_, r = divide(r, 1, t.N)
	}
	return walk
}

// Quotient returns k ones divided by N and rounded down, with keep digits at each end if it is long.
func (t *Trace) Quotient(k uint64, keep int) long.Number {
	const pastAnyN = 21 // this many ones exceed every 64-bit n
	digitsAfter := func(ones uint64, count int) string { return divisionDigits(t.Remainder(ones), 1, t.N, count) }
	zeros := uint64(pastAnyN - len(strings.TrimLeft(digitsAfter(0, pastAnyN), "0")))
	if k <= zeros {
		return long.Shorten("0", keep)
	}
	return long.Ends(k-zeros, keep, func(from uint64, count int) string { return digitsAfter(zeros+from, count) })
}

// Ones returns the repunit of k ones, with keep digits at each end if it is long. It is 0 for k = 0.
func Ones(k uint64, keep int) long.Number {
	if k == 0 {
		return long.Shorten("0", keep)
	}
	return long.Ends(k, keep, func(_ uint64, count int) string { return strings.Repeat("1", count) })
}

// divide brings down one digit in a long division by n.
func divide(remainder, brought, n uint64) (digit int, next uint64) {
	high, low := bits.Mul64(remainder, 10)
	low, carry := bits.Add64(low, brought, 0)
	quotient, next := bits.Div64(high+carry, low, n)
	return int(quotient), next
}

// divisionDigits brings down the same digit count times, and returns the quotient's digits.
func divisionDigits(remainder, brought, n uint64, count int) string {
	digits := make([]byte, count)
	for i := range digits {
		var digit int
		digit, remainder = divide(remainder, brought, n)
		digits[i] = byte('0' + digit)
	}
	return string(digits)
}
