package practice

import (
	"strconv"

	"github.com/digitlab/digitlab/solvers/dice"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Another draws a different n whose walk is short enough to do by hand. It has two digits if n has at
// most two, else three, and it has a repunit just if n has.
func Another(n, seed uint64) uint64 {
	roll := dice.New(seed, "repunit/another/"+strconv.FormatUint(n, 10))
	_, exists := repunit.Length(n)
	wanted := walks{low: 6, high: 99, shortest: 3, longest: 9}
	if n > 99 {
		wanted = walks{low: 100, high: 999, shortest: 5, longest: 12}
	}
	for {
		if other := wanted.draw(roll, exists); other != n {
			return other
		}
	}
}

// walks is a range of n, and of the number of steps to the end of its walk.
type walks struct {
	low, high         int
	shortest, longest uint64
}

func (w walks) draw(roll *dice.Dice, exists bool) uint64 {
	for {
		n := uint64(roll.Between(w.low, w.high))
		if _, has := repunit.Length(n); has != exists {
			continue
		}
		if steps := repunit.NewTrace(n).Last(); w.shortest <= steps && steps <= w.longest {
			return n
		}
	}
}

var exercises = [...]walks{{7, 99, 5, 9}, {17, 299, 12, 18}, {301, 999, 13, 18}}

// Exercise draws an n for a worksheet at a level from 1 to 3. Only at level 3 can there be no repunit.
func Exercise(roll *dice.Dice, level int) uint64 {
	return exercises[level-1].draw(roll, level < 3 || !roll.OneIn(4))
}

// ExerciseSteps returns the most steps that an exercise of a level takes.
func ExerciseSteps(level int) int { return int(exercises[level-1].longest) }
