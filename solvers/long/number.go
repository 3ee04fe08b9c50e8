// Package long holds whole numbers that are too long for 64 bits, or too long to show.
package long

import "github.com/digitlab/digitlab/solvers/internal/must"

// Number is a whole number as it is shown: all of it, or only its two ends.
type Number struct {
	// Head is the whole number if Tail is empty.
	Head, Tail string
	Digits     uint64
}

// Ends returns a number of so many digits with keep of them at each end, unless that would make it
// no shorter. It asks digitsAt only for the digits that are shown. It panics if keep is under 1, as
// does every function of the solvers that takes a keep.
func Ends(digits uint64, keep int, digitsAt func(from uint64, count int) string) Number {
	must.Hold(keep > 0, "long: keep is at least 1")
	if digits <= 2*uint64(keep)+1 {
		return Number{Head: digitsAt(0, int(digits)), Digits: digits}
	}
	return Number{digitsAt(0, keep), digitsAt(digits-uint64(keep), keep), digits}
}

// Shorten is Ends for a number that is written out.
func Shorten(digits string, keep int) Number {
	return Ends(uint64(len(digits)), keep, func(from uint64, count int) string { return digits[from:][:count] })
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
