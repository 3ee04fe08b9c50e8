package practice

import (
	"strconv"

	"github.com/digitlab/digitlab/app/dice"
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

// shortExercises take 5 to 9 steps. They are a list because a fair draw would nearly always take 6.
var shortExercises = [...]uint64{7, 9, 13, 21, 39, 41, 73, 137, 239, 271}

// Exercise draws an n for a worksheet at a level from 1 to 3. Only at level 3 can there be no repunit.
func Exercise(roll *dice.Dice, level int) uint64 {
	switch level {
	case 1:
		return shortExercises[roll.Below(len(shortExercises))]
	case 2:
		return walks{low: 17, high: 299, shortest: 12, longest: 18}.draw(roll, true)
	}
	return walks{low: 301, high: 999, shortest: 13, longest: 18}.draw(roll, !roll.OneIn(4))
}

// ExerciseSteps returns the most steps that an exercise of a level takes.
func ExerciseSteps(level int) int { return [...]int{9, 18, 18}[level-1] }
