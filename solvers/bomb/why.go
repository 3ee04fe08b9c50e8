package bomb

// Tests are the two schoolbook tests that together decide a multiple of 6.
type Tests struct {
	LastDigit, DigitSum int
	// ByTwo is the last digit modulo 2, and ByThree the digit sum modulo 3. They are the number's
	// own remainders, since 10 leaves 0 when divided by 2 and 1 when divided by 3.
	ByTwo, ByThree int
}

// DigitTests applies the two tests to the digits before the first broken glyph.
func DigitTests(d Display) Tests {
	d.check()
	var t Tests
	for _, glyph := range d {
		digit, ok := glyph.Digit()
		if !ok {
			break
		}
		t.LastDigit, t.DigitSum = digit, t.DigitSum+digit
	}
	t.ByTwo, t.ByThree = t.LastDigit%2, t.DigitSum%3
	return t
}
