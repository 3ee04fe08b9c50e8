// Package practice makes a learner's work on the bomb: it names slips, and draws challenges and
// exercises. What a seed draws is fixed for good; a change needs a new version beside the old.
// A level is 1, 2 or 3, and any other is a panic.
package practice

import "github.com/digitlab/digitlab/solvers/bomb"

// Slip is a known way to a wrong answer.
type Slip int

// The slips.
const (
	NoSlip Slip = iota // the answer is right, or no known slip gives it

	NearMatch // takes a broken glyph for a digit that is close to it
	Mirrored  // 2 for 5, or 6 for 9

	DigitSum     // (r + d) mod 6
	LastDigit    // d mod 6
	TenTooOften  // (r + d) × 10 mod 6
	Quotient     // (r × 10 + d) ÷ 6
	SkipsBroken  // calls a display with a broken glyph safe
	OnlyEven     // calls an even number safe
	OnlyByThree  // calls an odd multiple of 3 safe
	ZeroIsUnsafe // calls 0 no multiple of 6
)

// DigitSlip names the slip that reads a glyph as this digit.
func DigitSlip(glyph bomb.Glyph, guess int) Slip {
	digit, whole := glyph.Digit()
	nearest, _ := glyph.Nearest()
	switch {
	case !whole && (glyph^bomb.GlyphOf(guess)).Count() <= (glyph^bomb.GlyphOf(nearest)).Count()+1:
		return NearMatch
	case whole && (min(digit, guess) == 2 && max(digit, guess) == 5 || min(digit, guess) == 6 && max(digit, guess) == 9):
		return Mirrored
	}
	return NoSlip
}

// RemainderSlip names the slip that gives this remainder at a step.
func RemainderSlip(step bomb.Step, guess int) Slip {
	r, d := step.Before, step.Digit
	switch guess {
	case step.After:
		return NoSlip
	case (r + d) % bomb.Divisor:
		return DigitSum
	case d % bomb.Divisor:
		return LastDigit
	case (r*10 + d) / bomb.Divisor:
		return Quotient
	case (r + d) * 10 % bomb.Divisor:
		return TenTooOften
	}
	return NoSlip
}

// VerdictSlip names the slip that gives a display the wrong verdict.
func VerdictSlip(d bomb.Display) Slip {
	switch signs := SignsOf(d); {
	case len(signs.Broken) > 0:
		return SkipsBroken
	case signs.DigitSum == 0:
		return ZeroIsUnsafe
	case signs.ByTwo == 0 && signs.ByThree != 0:
		return OnlyEven
	case signs.ByTwo != 0 && signs.ByThree == 0:
		return OnlyByThree
	}
	return NoSlip
}

// Signs is what tells a safe display without dividing.
type Signs struct {
	// Broken holds the indexes of the broken glyphs. The other fields count only if it is empty.
	Broken []int
	bomb.Tests
}

// SignsOf finds the broken glyphs, and applies the digit tests.
func SignsOf(d bomb.Display) Signs {
	signs := Signs{Tests: bomb.DigitTests(d)}
	for i, glyph := range d {
		if _, whole := glyph.Digit(); !whole {
			signs.Broken = append(signs.Broken, i)
		}
	}
	return signs
}
