package practice_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/solvers/decode"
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
	// {6 0} {4 0} 2274154064
	// {24 10} {21 9} 1308009728
	// {2457 19} {1700 18} 3275920538
}

func slowCount(code string) (count int) {
	if code == "" {
		return 1
	}
	if code[0] == '0' {
		return 0
	}
	if len(code) >= 2 && code[:2] <= "26" {
		count = slowCount(code[2:])
	}
	return count + slowCount(code[1:])
}

func TestEveryChallengeIsSolvable(t *testing.T) {
	for level := 1; level <= 3; level++ {
		for seed := range uint64(1000) {
			c := practice.NewChallenge(level, seed)
			code := c.Solution()
			if outcome, _ := c.Try(code); outcome != practice.Solved || slowCount(code) != c.Count || (c.MaxDigits > 0) != (level > 1) {
				t.Fatalf("level %d, seed %d: %+v is not solved by %s", level, seed, c, code)
			}
		}
	}
}

func TestSolutionsAreShortest(t *testing.T) {
	// These digits are all that differ in how they pair.
	codes, shortest := []string{""}, map[int]int{}
	for length := 1; length <= 8; length++ {
		var longer []string
		for _, code := range codes {
			for _, digit := range "01237" {
				longer = append(longer, code+string(digit))
				if count := decode.Count(code + string(digit)); count > 1 && shortest[count] == 0 {
					shortest[count] = length
				}
			}
		}
		codes = longer
	}
	shortest[144], shortest[17136] = 11, 23
	for count, length := range shortest {
		if code := (practice.Challenge{Count: count}).Solution(); len(code) != length || slowCount(code) != count {
			t.Errorf("%d readings take %d digits, but got %q", count, length, code)
		}
	}
}

func TestOutcomes(t *testing.T) {
	c := practice.Challenge{Count: 6, MaxDigits: 5}
	for code, want := range map[string]practice.Outcome{
		"25114": practice.Solved, "12626": practice.Solved, "30": practice.Unreadable, "11": practice.TooFew,
		"11111": practice.TooMany, strings.Repeat("1", 200): practice.TooMany, "251149": practice.TooLong,
	} {
		if got, _ := c.Try(code); got != want {
			t.Errorf("%s: got %d, want %d", code, got, want)
		}
	}
}

func last(code string, exact bool) mistakes.Question {
	return mistakes.NewQuestion(decode.NewTrace(code), uint64(len(code)), exact)
}

func TestSlips(t *testing.T) {
	one, two, both := mistakes.Reads{OneBack: true}, mistakes.Reads{TwoBack: true}, mistakes.Reads{OneBack: true, TwoBack: true}
	for i, c := range [][2]*mistake.Mistake{
		{last("10", false).OfReads(both), mistakes.LoneZero},
		{last("10", false).OfReads(two), nil},
		{last("106", false).OfReads(both), mistakes.ZeroPair},
		{last("30", false).OfReads(two), mistakes.Over26},
		{last("17", false).OfReads(one), mistakes.BelowSeven},
		{last("26", false).OfReads(one), mistakes.MissedPair},
		{last("26", false).OfReads(two), mistakes.MissedSingle},
	} {
		if c[0] != c[1] {
			t.Errorf("case %v: got slip %v, want %v", i, c[0], c[1])
		}
	}
}

func TestExactCellsAreAskedWhileTheyCanBeTyped(t *testing.T) {
	if q := last(strings.Repeat("1", 30), true); q.Modulus != 0 || q.Value != 1346269 {
		t.Errorf("thirty ones: %+v", q)
	}
	if q := last(strings.Repeat("1", 5000), true); q.Modulus != 10000 || q.Value != 626 {
		t.Errorf("5,000 ones: %+v", q)
	}
}

func TestAnotherIsAlike(t *testing.T) {
	for _, code := range []string{"1", "0", "25114", "1101", "1230", strings.Repeat("12", 500)} {
		for seed := range uint64(200) {
			other := practice.Another(code, seed)
			if other == code || len(other) != min(max(len(code), 4), 12) || strings.Contains(other, "0") != strings.Contains(code, "0") ||
				(decode.CountExact(other) == "0") != (decode.CountExact(code) == "0") {
				t.Fatalf("%.20s gave %s", code, other)
			}
		}
	}
}

func TestExercisesGrowWithTheLevel(t *testing.T) {
	roll := dice.New(1, "test")
	for i := range 900 {
		level := 1 + i%3
		if code := practice.Exercise(roll, level); len(code) != 3+3*level || strings.Count(code, "0") != level-1 || slowCount(code) < 5 {
			t.Fatalf("level %d: %s", level, code)
		}
	}
}
