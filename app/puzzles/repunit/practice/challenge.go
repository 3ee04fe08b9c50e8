// Package practice draws the repunit puzzle's challenges and exercises, at levels 1 to 3. What a seed draws is
// fixed for good, so a change needs a new version beside the old.
package practice

import (
	"strconv"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Want is what a challenge asks of n, beside its length.
type Want int

// What levels 1 to 3 want.
const (
	Any Want = iota + 1
	Prime
	Smallest
)

// Challenge asks for an n whose shortest repunit has exactly Length ones.
type Challenge struct {
	Length uint64
	Want   Want
	// Solution is the smallest n that passes.
	Solution uint64
}

// NewChallenge draws the challenge of a level from 1 to 3. It draws an n, and takes its length.
func NewChallenge(level int, seed uint64) Challenge {
	roll := dice.New(seed, "repunit/challenge/1/"+strconv.Itoa(level))
	c := Challenge{Want: Want(level)}
	for {
		n := uint64(roll.Between(3, [...]int{101, 499, 999}[level-1]))
		length, exists := repunit.Length(n)
		if !exists || !c.Want.suits(n, length) {
			continue
		}
		c.Length, c.Solution = length, n
		for smaller := n - 1; smaller >= length; smaller-- {
			if found, _ := repunit.Length(smaller); found == length && (c.Want != Prime || factor.IsPrime(smaller)) {
				c.Solution = smaller
			}
		}
		if c.Want != Smallest || c.Solution == n {
			return c
		}
	}
}

// suits reports whether a learner who follows the hints would find n in a few tries.
func (w Want) suits(n, length uint64) bool {
	switch w {
	case Any:
		return length <= 35
	case Prime:
		tries := (n - 1) / length
		return factor.IsPrime(n) && 2 <= tries && tries <= 12
	}
	return length >= 5 && length <= 200 && (!factor.IsPrime(n) || n > length+1 && n < 10*length)
}

// Outcome is how an n fares.
type Outcome int

// The outcomes.
const (
	Solved    Outcome = iota
	NoRepunit         // n shares a factor with 10
	Divides           // n divides the repunit that was asked for, but a shorter one too
	Misses            // n does not divide it
	NotPrime
	NotSmallest
)

// Try checks an n, and returns its length too.
func (c Challenge) Try(n uint64) (Outcome, uint64) {
	length, exists := repunit.Length(n)
	switch {
	case !exists:
		return NoRepunit, 0
	case c.Length%length != 0:
		return Misses, length
	case length != c.Length:
		return Divides, length
	case c.Want == Prime && !factor.IsPrime(n):
		return NotPrime, length
	case c.Want == Smallest && n != c.Solution:
		return NotSmallest, length
	}
	return Solved, length
}

// Candidates returns the primes up to the solution that are 1 more than a multiple of Length. Apart
// from 3, no other prime can have that length.
func (c Challenge) Candidates() (primes []uint64) {
	for p := c.Length + 1; p <= c.Solution; p += c.Length {
		if p > 5 && factor.IsPrime(p) {
			primes = append(primes, p)
		}
	}
	return primes
}
