// Package practice draws the repunit puzzle's challenges and exercises, at levels 1 to 3. What a seed draws is
// fixed for good, so a change needs a new version beside the old.
package practice

import (
	"slices"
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

// NewChallenge draws the challenge of version 1 or 2 at a level from 1 to 3. Version 2 draws again while
// the length is that of an n in the examples or the rules, and starts level 1 with short ones.
func NewChallenge(version, level int, seed uint64) Challenge {
	if version == 1 {
		return drawChallenge(level, seed)
	}
	roll := dice.New(seed, "repunit/challenge/2/"+strconv.Itoa(level))
	for {
		if c := drawChallenge(level, roll.Uint64()); !slices.Contains([]uint64{2, 3, 6, 9, 12, 27}, c.Length) && (level > 1 || seed > 2 || c.Length <= 5) {
			return c
		}
	}
}

// drawChallenge draws an n, and takes its length.
func drawChallenge(level int, seed uint64) Challenge {
	roll := dice.New(seed, "repunit/challenge/1/"+strconv.Itoa(level))
	for {
		n := uint64(roll.Between(3, [...]int{101, 499, 999}[level-1]))
		length, exists := repunit.Length(n)
		c := Challenge{length, Want(level), n}
		if !exists || !c.Want.suits(n, length) {
			continue
		}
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
