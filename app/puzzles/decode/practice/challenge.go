// Package practice draws the decode puzzle's challenges and exercises, at levels 1 to 3. What a seed draws is
// fixed for good, so a change needs a new version beside the old.
package practice

import (
	"slices"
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

// NewChallenge draws the challenge of version 1 or 2 at a level from 1 to 3. Version 2 draws again while
// the count is that of a code in the examples or the first two hints, and starts level 1 with small counts.
func NewChallenge(version, level int, seed uint64) Challenge {
	if version == 1 {
		return drawChallenge(level, seed)
	}
	roll := dice.New(seed, "decode/challenge/2/"+strconv.Itoa(level))
	for {
		if c := drawChallenge(level, roll.Uint64()); !slices.Contains([]int{2, 3, 5, 6, 55}, c.Count) && (level > 1 || seed > 2 || c.Count <= 8) {
			return c
		}
	}
}

// drawChallenge draws a code, and takes its count. Level 2 allows two digits more than are needed, and level 3 none.
func drawChallenge(level int, seed uint64) Challenge {
	plan := [...]struct{ runs, longest, least, most int }{{2, 5, 2, 25}, {3, 7, 18, 200}, {4, 9, 200, 5000}}[level-1]
	roll := dice.New(seed, "decode/challenge/1/"+strconv.Itoa(level))
	c := Challenge{}
	for c.Count < plan.least || c.Count > plan.most {
		c.Count = 1
		for range plan.runs {
			c.Count *= decode.Count(block(roll.Between(1, plan.longest)))
		}
	}
	if level > 1 {
		c.MaxDigits = len(Shortest(c.Count)) + 2*(3-level)
	}
	return c
}

// block returns so many digits with the most readings that they can have, a Fibonacci number. No letter
// reaches out of a block, so joined blocks multiply their counts.
func block(length int) string { return strings.Repeat("1", length-1) + "3" }

// Shortest returns a shortest code with a challenge's count, as blocks with the longest first. It tries
// every split of the count into Fibonacci numbers, since the greatest one that divides it can leave a
// rest that has none: 17136 is 144 × 119, but splits only as 34 × 21 × 8 × 3. With no split it returns "".
func Shortest(count int) (best string) {
	for n := 2; decode.Count(block(n)) <= count; n++ {
		first := decode.Count(block(n))
		if count%first != 0 {
			continue
		}
		if rest := Shortest(count / first); (rest != "" || count == first) && (best == "" || n+len(rest) <= len(best)) {
			best = block(n) + rest
		}
	}
	return best
}
