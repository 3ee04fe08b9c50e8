package practice_test

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func display(digits string) bomb.Display {
	d, _, _ := bomb.Parse(digits)
	return d
}

// Printed links depend on these. The checksum covers seeds 1 to 1,000.
func Example_version1() {
	for level := 1; level <= 3; level++ {
		sum := crc32.NewIEEE()
		for seed := uint64(1); seed <= 1000; seed++ {
			fmt.Fprintln(sum, practice.NewDefusal(level, seed), practice.NewRounds(level, seed))
		}
		first := practice.NewDefusal(level, 1)
		fmt.Println(first.Start.Hex(), first.Flips, practice.NewRounds(level, 1)[0].Digits(), sum.Sum32())
	}
	// Output:
	// 79ef.5bc9.7b6f 1 278 4049683219
	// 79ef.5b49.7bef.7bef 2 64386 1587086855
	// 49ef.1240.79cf.7bef.7bcf.79cf 4 34905928 3185365086
}

// safeWithin tries every choice of up to so many segments.
func safeWithin(d bomb.Display, flips, from int) bool {
	if bomb.Solve(d).Safe {
		return true
	}
	for at := from; flips > 0 && at < 7*len(d); at++ {
		if safeWithin(d.With(at/7, d[at/7].Toggle(bomb.Segment(at%7))), flips-1, at+1) {
			return true
		}
	}
	return false
}

func TestEveryDefusalIsSolvedByItsClicks(t *testing.T) {
	for level := 1; level <= 3; level++ {
		for seed := range uint64(1000) {
			c := practice.NewDefusal(level, seed)
			d := c.Start
			for _, flip := range c.Solution().Flips {
				if c.Solved(d) {
					t.Fatalf("level %d, seed %d is solved early", level, seed)
				}
				d = d.With(flip.Index, d[flip.Index].Toggle(bomb.Segment(flip.Part)))
			}
			if !c.Solved(d) || c.Used(d) != c.Flips {
				t.Fatalf("level %d, seed %d: %s in %d flips does not pass", level, seed, d.Digits(), c.Used(d))
			}
			if seed < 30 && safeWithin(c.Start, c.Flips-1, 0) {
				t.Errorf("level %d, seed %d needs fewer than %d flips", level, seed, c.Flips)
			}
		}
	}
}

func TestAnySafeDisplayWithinTheFlipsPasses(t *testing.T) {
	c := practice.Defusal{Start: display("68"), Flips: 1}
	for digits, want := range map[string]bool{"60": true, "66": true, "68": false, "69": false, "00": false} {
		if got := c.Solved(display(digits)); got != want {
			t.Errorf("%s: got %v", digits, got)
		}
	}
}

func TestRoundsAreMixed(t *testing.T) {
	for level := 1; level <= 3; level++ {
		for seed := range uint64(1000) {
			safe, broken := 0, 0
			for _, d := range practice.NewRounds(level, seed) {
				signs, verdict := bomb.DigitTests(d), bomb.Solve(d)
				broken += strings.Count(d.Digits(), "?")
				if verdict.Safe {
					safe++
				}
				if verdict.Safe != (verdict.Broken < 0 && signs.ByTwo == 0 && signs.ByThree == 0) {
					t.Fatalf("the signs of %s mislead", d.Digits())
				}
			}
			if safe < 2 || safe > 4 || broken != min(level-1, 1) {
				t.Fatalf("level %d, seed %d: %d safe, %d broken", level, seed, safe, broken)
			}
		}
	}
}

func TestAnotherIsAlike(t *testing.T) {
	for digits, glyphs := range map[string]int{"1": 2, "1428": 4, "?6": 2, "123456789?12": 8} {
		for seed := range uint64(200) {
			d := display(digits)
			other := practice.Another(d, seed)
			if slices.Equal(other, d) || len(other) != glyphs || (bomb.Solve(other).Broken < 0) != (bomb.Solve(d).Broken < 0) {
				t.Fatalf("%s gave %s", digits, other.Digits())
			}
		}
	}
}

func TestExercisesTakeLikeWork(t *testing.T) {
	roll := dice.New(1, "test")
	for i := range 900 {
		level := 1 + i%3
		d := practice.Exercise(roll, level)
		if steps := int(bomb.NewTrace(d).Last()); len(d) != 2+2*level || steps < len(d) {
			t.Fatalf("level %d: %s takes %d steps", level, d.Digits(), steps)
		}
	}
}
