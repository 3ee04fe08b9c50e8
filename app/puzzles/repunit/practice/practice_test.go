package practice_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Printed links depend on these. The checksum covers seeds 1 to 1,000.
func Example_version1() {
	for level := 1; level <= 3; level++ {
		sum := crc32.NewIEEE()
		for seed := uint64(1); seed <= 1000; seed++ {
			fmt.Fprintln(sum, practice.NewChallenge(1, level, seed))
		}
		fmt.Println(practice.NewChallenge(1, level, 1), practice.NewChallenge(1, level, 2), sum.Sum32())
	}
	// Output:
	// {6 1 7} {18 1 19} 3083629277
	// {219 2 439} {98 2 197} 1363019885
	// {35 3 71} {102 3 309} 3702323138
}

func slowLength(n uint64) uint64 {
	for k, r := uint64(1), 1%n; k <= n; k, r = k+1, (10*r+1)%n {
		if r == 0 {
			return k
		}
	}
	return 0
}

func slowPrime(n uint64) bool {
	for d := uint64(2); d*d <= n; d++ {
		if n%d == 0 {
			return false
		}
	}
	return n > 1
}

func TestEveryChallengeIsSolvableAndKnowsItsSmallestSolution(t *testing.T) {
	for level := 1; level <= 3; level++ {
		seen := map[practice.Challenge]bool{}
		for seed := range uint64(1000) {
			c := practice.NewChallenge(1, level, seed)
			if seen[c] {
				continue
			}
			seen[c] = true
			var right []uint64
			for n := uint64(1); n <= 1000; n++ {
				want := slowLength(n) == c.Length && (level != 2 || slowPrime(n)) && (level != 3 || right == nil)
				if want {
					right = append(right, n)
				}
			}
			if len(right) == 0 || right[0] != c.Solution {
				t.Fatalf("%+v is solved by %v", c, right)
			}
		}
		if len(seen) < 15 {
			t.Errorf("level %d has only %d challenges", level, len(seen))
		}
	}
}

func TestAnotherIsAlikeAndShort(t *testing.T) {
	for _, n := range []uint64{1, 7, 12, 9901, 1000, math.MaxUint64} {
		for seed := range uint64(50) {
			other := repunit.NewTrace(practice.Another(n, seed))
			if other.N == n || other.Exists() != repunit.NewTrace(n).Exists() || other.Last() > 12 || (other.N > 99) != (n > 99) {
				t.Fatalf("%d gave %d", n, other.N)
			}
		}
	}
}

func TestExercisesFitTheirTable(t *testing.T) {
	roll := dice.New(1, "test")
	for i := range 600 {
		level := 1 + i%3
		walk, most := repunit.NewTrace(practice.Exercise(roll, level)), practice.ExerciseSteps(level)
		if steps := int(walk.Last()); steps > most || 2*steps < most || level < 3 && !walk.Exists() {
			t.Fatalf("level %d: %d takes %d steps", level, walk.N, steps)
		}
	}
}
