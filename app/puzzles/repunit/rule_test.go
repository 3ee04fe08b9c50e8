package repunit

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"github.com/digitlab/digitlab/app/views/rule/ruletest"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// onesByPowers finds the first power of 10 that is 1 more than a multiple of 9n.
func onesByPowers(n int) int {
	k := 1
	for power := 10; power%(9*n) != 1; power = power * 10 % (9 * n) {
		k++
	}
	return k
}

func TestEveryRightLoopPassesAndNoOther(t *testing.T) {
	run := func(blanks []string, n int) int {
		value := func(i int) int {
			if number, err := strconv.Atoi(blanks[i]); err == nil {
				return number
			}
			return map[string]int{"n": n, "1 mod n": 1 % n}[blanks[i]]
		}
		k, r, factor, addend, modulus := value(0), value(1), value(2), value(3), value(4)
		stops := func() bool {
			return blanks[5] == "k = n" && k == n || blanks[5] == "r = 0" && r == 0 || blanks[5] == "r = 1" && r == 1
		}
		if blanks[6] == "after" {
			k, r = k+1, (r*factor+addend)%modulus
		}
		for !stops() && k < 3*n+100 {
			k, r = k+1, (r*factor+addend)%modulus
		}
		return k
	}
	oracle := func(blanks []string) string {
		for n := 1; n <= repunit.JudgeMax; n++ {
			if n%2 != 0 && n%5 != 0 && run(blanks, n) != onesByPowers(n) {
				return strconv.Itoa(n)
			}
		}
		return ""
	}
	right := ruletest.CheckEveryFilling(t, course(), 3, oracle)
	for _, usual := range []string{"0, 0, 10, 1, n, r = 0, after", "1, 1 mod n, 10, 1, n, r = 0, before", "0, 0, 10, 10, n, r = 0, after"} {
		if !slices.Contains(right, usual) {
			t.Errorf("%q is not among the right rules %q", usual, right)
		}
	}
}

func TestWhatTheStagesSayOfBitsAndLengths(t *testing.T) {
	ones := new(big.Int)
	for k := range 3000 {
		if got := bitsFor(k); got != ones.BitLen() || (got <= wordBits) != (k <= onesInWord) {
			t.Fatalf("%d ones take %d bits, not %d", k, ones.BitLen(), got)
		}
		ones.Mul(ones, big.NewInt(10)).Add(ones, big.NewInt(1))
	}
	for n, want := range map[int]int{easyN: 6, hardN: hardOnes, 7019: 7018} {
		if got := onesByPowers(n); got != want {
			t.Errorf("%d needs %d ones, not %d", n, got, want)
		}
	}
	if steps := repunit.NewTrace(loopingN).Last(); steps != loopingSteps {
		t.Errorf("%d repeats at step %d", loopingN, steps)
	}
}

func Example_ruleReasons() {
	course := course()
	for _, guess := range []string{"15", "13", "2"} {
		fmt.Println(ruletest.Reason(course, 0, "4", guess))
	}
	fmt.Println(ruletest.Reason(course, 0, "4", "6", "5", "64"))
	fmt.Println(ruletest.Reason(course, 1, "× 11"))
	for _, written := range []string{"0021210", "1121210", "1221211", "0031211", "0021201", "0021011"} {
		fmt.Println(ruletest.Reason(course, 3, written))
	}
	// Output:
	// 15 is how many times 7 goes into 111. What is left over?
	// 7 still fits into 13. A remainder is less than 7.
	// If 2 were left over, 111 − 2 = 109 would be a multiple of 7. It is not.
	// 64 ones would take 210 bits, and there are only 64.
	// 11 × 11 is 121, not 111.
	// r = 0 is true at the very start, so your loop stops before it has written a single 1.
	// Your loop starts with r = 1. But for k = 1 and n = 1, the remainder is 0.
	// At k = 1 the remainder is 0 already, but your loop takes a step before it checks.
	// At k = 2 your step gives (1 × 11 + 1) mod n = 0. But 11 leaves 2 when divided by 3.
	// At k = 6 the remainder is 0, so 7 divides it. But your loop goes on, waiting for k = n.
	// At k = 1 your step gives (0 × 10 + 1) mod 7 = 1. But 1 leaves 0 when divided by 1.
}
