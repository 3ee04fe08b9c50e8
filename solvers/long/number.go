// Package long holds whole numbers that are too long for 64 bits, or too long to show.
package long

import "github.com/digitlab/digitlab/solvers/internal/must"

// Number is a whole number as it is shown: all of it, or only its two ends.
type Number struct {
	// Head is the whole number if Tail is empty.
	Head, Tail string
	Digits     uint64
}

// Shorten keeps keep digits at each end of a number, unless that would make it no shorter.
func Shorten(digits string, keep int) Number {
	if Fits(uint64(len(digits)), keep) {
		return Number{Head: digits, Digits: uint64(len(digits))}
	}
	return Number{digits[:keep], digits[len(digits)-keep:], uint64(len(digits))}
}

// Fits reports whether a number of so many digits is shown whole. It panics if keep is under 1, as
// does every function of the solvers that takes a keep.
func Fits(digits uint64, keep int) bool {
	must.Hold(keep > 0, "long: keep is at least 1")
	return digits <= 2*uint64(keep)+1
}

// IsWhole reports whether no digit is left out.
func (n Number) IsWhole() bool { return n.Tail == "" }

// String returns the number, with "…" for the digits left out.
func (n Number) String() string {
	if n.IsWhole() {
		return n.Head
	}
	return n.Head + "…" + n.Tail
}
