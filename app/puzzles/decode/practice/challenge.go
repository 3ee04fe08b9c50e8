// Package practice draws the decode puzzle's challenges and exercises, at levels 1 to 3. What a seed draws is
// fixed for good, so a change needs a new version beside the old.
package practice

import (
	"math"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/decode"
)

// Challenge asks for a code with exactly Count readings.
type Challenge struct {
	Count int
	// MaxDigits limits the code's length, unless it is 0.
	MaxDigits int
}

// NewChallenge draws the challenge of a level from 1 to 3. It draws a code, and takes its count.
// Level 2 allows two digits more than are needed, and level 3 none.
func NewChallenge(level int, seed uint64) Challenge {
	plan := [...]struct{ runs, longest, least, most int }{{2, 5, 2, 25}, {3, 7, 18, 200}, {4, 9, 200, 5000}}[level-1]
	roll := dice.New(seed, "decode/challenge/1/"+strconv.Itoa(level))
	for {
		code := ""
		for range plan.runs {
			code += block(roll.Between(1, plan.longest)).Code
		}
		count, _ := strconv.Atoi(decode.CountExact(code))
		if count < plan.least || count > plan.most {
			continue
		}
		c := Challenge{Count: count}
		if level > 1 {
			c.MaxDigits = len(c.Solution()) + 2*(3-level)
		}
		return c
	}
}

// Block is a code that no letter reaches out of, whatever block follows. Joined blocks multiply their counts.
type Block struct {
	Code  string
	Count int
}

// block returns so many digits with the most readings that they can have, a Fibonacci number.
func block(length int) Block {
	count, _ := strconv.Atoi(decode.Fibonacci(length + 1)) // on overflow, the largest int
	return Block{strings.Repeat("1", length-1) + "3", count}
}

// Blocks returns the blocks of a shortest solution, the longest first. There are none unless Count is a
// product of Fibonacci numbers above 1, as NewChallenge's always is.
func (c Challenge) Blocks() []Block {
	blocks, _ := shortest(c.Count)
	return blocks
}

// shortest tries every split of count into Fibonacci numbers, since the greatest one that divides
// it can leave a rest that has none: 17136 is 144 × 119, but splits only as 34 × 21 × 8 × 3.
func shortest(count int) (best []Block, length int) {
	for n := 2; block(n).Count <= min(count, math.MaxInt-1); n++ {
		first := block(n)
		if count%first.Count != 0 {
			continue
		}
		rest, restLength := shortest(count / first.Count)
		if (rest != nil || count == first.Count) && (best == nil || n+restLength <= length) {
			best, length = append([]Block{first}, rest...), n+restLength
		}
	}
	return best, length
}

// Solution returns a shortest code that passes.
func (c Challenge) Solution() (code string) {
	for _, b := range c.Blocks() {
		code += b.Code
	}
	return code
}

// Outcome is how a code fares.
type Outcome int

// The outcomes.
const (
	Solved Outcome = iota
	Unreadable
	TooFew
	TooMany
	TooLong // the count is right
)

// Try checks a code, and returns its exact count too.
func (c Challenge) Try(code string) (Outcome, string) {
	count := decode.CountExact(code)
	small, err := strconv.Atoi(count)
	switch {
	case count == "0":
		return Unreadable, count
	case err != nil || small > c.Count:
		return TooMany, count
	case small < c.Count:
		return TooFew, count
	case c.MaxDigits > 0 && len(code) > c.MaxDigits:
		return TooLong, count
	}
	return Solved, count
}
