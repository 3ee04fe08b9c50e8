package mistakes

import (
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// OfDigit returns the mistake, if any, that reads a glyph as this digit.
func OfDigit(glyph bomb.Glyph, guess int) *mistake.Mistake {
	digit, whole := glyph.Digit()
	nearest, _ := glyph.Nearest()
	switch {
	case !whole && (glyph^bomb.GlyphOf(guess)).Count() <= (glyph^bomb.GlyphOf(nearest)).Count()+1:
		return NearMatch
	case whole && (min(digit, guess) == 2 && max(digit, guess) == 5 || min(digit, guess) == 6 && max(digit, guess) == 9):
		return Mirrored
	}
	return nil
}

// OfRemainder returns the mistake, if any, that gives this remainder at a step.
func OfRemainder(step bomb.Step, guess int) *mistake.Mistake {
	r, d := step.Before, step.Digit
	switch guess {
	case step.After:
		return nil
	case (r + d) % bomb.Divisor:
		return DigitSum
	case d % bomb.Divisor:
		return LastDigit
	case (r*10 + d) / bomb.Divisor:
		return Quotient
	case (r + d) * 10 % bomb.Divisor:
		return TenTooOften
	}
	return nil
}

// OfVerdict returns the mistake, if any, that gives a display the wrong verdict.
func OfVerdict(d bomb.Display) *mistake.Mistake {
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
	return nil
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
