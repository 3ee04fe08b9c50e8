// Package long holds whole numbers that are too long for 64 bits, or too long to show.
package long

// Number is a whole number as it is shown: all of it, or only its two ends.
type Number struct {
	// Head is the whole number if Tail is empty.
	Head, Tail string
	Digits     uint64
}

// Shorten keeps keep digits at each end of a number, if it is longer than that would be.
func Shorten(digits string, keep int) Number {
	if Fits(uint64(len(digits)), keep) {
		return Number{Head: digits, Digits: uint64(len(digits))}
	}
	return Number{digits[:keep], digits[len(digits)-keep:], uint64(len(digits))}
}

// Fits reports whether a number of so many digits is shown whole.
func Fits(digits uint64, keep int) bool { return digits <= uint64(2*keep+1) }

// IsWhole reports whether no digit is left out.
func (n Number) IsWhole() bool { return n.Tail == "" }

// String returns the number, with "…" for the digits left out.
func (n Number) String() string {
	if n.IsWhole() {
		return n.Head
	}
	return n.Head + "…" + n.Tail
}
