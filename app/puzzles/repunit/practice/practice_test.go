package practice_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Printed links depend on these. The checksum covers seeds 1 to 1,000.
func Example_version1() {
	for level := 1; level <= 3; level++ {
		sum := crc32.NewIEEE()
		for seed := uint64(1); seed <= 1000; seed++ {
			fmt.Fprintln(sum, practice.NewChallenge(level, seed))
		}
		fmt.Println(practice.NewChallenge(level, 1), practice.NewChallenge(level, 2), sum.Sum32())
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

func TestEveryChallengeIsSolvableAndTakesJustTheRightAnswers(t *testing.T) {
	for level := 1; level <= 3; level++ {
		seen := map[practice.Challenge]bool{}
		for seed := range uint64(1000) {
			c := practice.NewChallenge(level, seed)
			if seen[c] {
				continue
			}
			seen[c] = true
			var right []uint64
			for n := uint64(1); n <= 1000; n++ {
				want := slowLength(n) == c.Length && (level != 2 || slowPrime(n)) && (level != 3 || right == nil)
				if outcome, _ := c.Try(n); (outcome == practice.Solved) != want {
					t.Fatalf("%+v: %d has outcome %d", c, n, outcome)
				}
				if want {
					right = append(right, n)
				}
			}
			if len(right) == 0 || right[0] != c.Solution {
				t.Fatalf("%+v is solved by %v", c, right)
			}
			if slowPrime(c.Solution) && c.Solution > 5 && !slices.Contains(c.Candidates(), c.Solution) {
				t.Errorf("%+v: the hint's candidates %v miss the solution", c, c.Candidates())
			}
		}
		if len(seen) < 15 {
			t.Errorf("level %d has only %d challenges", level, len(seen))
		}
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		want    practice.Want
		n       uint64
		outcome practice.Outcome
	}{
		{practice.Any, 111111, practice.Solved}, {practice.Any, 14, practice.NoRepunit},
		{practice.Any, 37, practice.Divides}, {practice.Any, 41, practice.Misses},
		{practice.Prime, 21, practice.NotPrime}, {practice.Smallest, 13, practice.NotSmallest},
	} {
		if got, _ := (practice.Challenge{Length: 6, Want: c.want, Solution: 7}).Try(c.n); got != c.outcome {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestSlips(t *testing.T) {
	// At step 4 of n = 41 the remainder goes from 29 to 4.
	walk := repunit.NewTrace(41)
	for guess, want := range map[string]*mistake.Mistake{
		"4": nil, "291": mistakes.Unreduced, "1111": mistakes.Unreduced, "3": mistakes.NoOne,
		"30": mistakes.NoTen, "7": mistakes.Quotient, "17": mistakes.Reset, "0": mistakes.StepAhead,
		"37": mistakes.Shortfall, "5": nil, "99999999999999999999999": nil,
	} {
		if got := mistakes.OfRemainder(walk, 4, guess); got != want {
			t.Errorf("remainder %s: got slip %v, want %v", guess, got, want)
		}
	}
	for guess, want := range map[string]*mistake.Mistake{
		"5": nil, "4": mistakes.OneShort, "11111": mistakes.TheRepunit, "1": nil, "11": nil,
	} {
		if got := mistakes.OfLength(walk, guess); got != want {
			t.Errorf("length %s: got slip %v, want %v", guess, got, want)
		}
	}
	if got := mistakes.OfRemainder(repunit.NewTrace(math.MaxUint64-2), 21, "111111111111111111111"); got != mistakes.Unreduced {
		t.Errorf("past 64 bits: got slip %v", got)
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
