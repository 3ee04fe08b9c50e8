package practice_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/solvers/decode"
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
			c := practice.NewChallenge(1, level, seed)
			code := practice.Shortest(c.Count)
			if level > 1 && len(code) > c.MaxDigits || slowCount(code) != c.Count || (c.MaxDigits > 0) != (level > 1) {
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
		if code := practice.Shortest(count); len(code) != length || slowCount(code) != count {
			t.Errorf("%d readings take %d digits, but got %q", count, length, code)
		}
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
