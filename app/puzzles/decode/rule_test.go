package decode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/app/views/rule/ruletest"
)

// wordsByTrying counts words by taking each of the 26 letters off the front.
func wordsByTrying(code string) (words int) {
	if code == "" {
		return 1
	}
	for letter := 1; letter <= 26; letter++ {
		if rest, ok := strings.CutPrefix(code, strconv.Itoa(letter)); ok {
			words += wordsByTrying(rest)
		}
	}
	return words
}

func TestEveryRightRecurrencePassesAndNoOther(t *testing.T) {
	oracle := func(blanks []string) string {
		b := make([]int, len(blanks))
		for i := range b {
			b[i], _ = strconv.Atoi(blanks[i])
		}
		var ways func(code string, i int) int
		ways = func(code string, i int) (sum int) {
			if i <= 0 {
				return b[0] * max(i+1, 0)
			}
			if one := int(code[i-1] - '0'); b[1] <= one && one <= b[2] {
				sum += ways(code, i-b[3])
			}
			if two, _ := strconv.Atoi(code[max(i-2, 0):i]); i >= 2 && b[4] <= two && two <= b[5] {
				sum += ways(code, i-b[6])
			}
			return sum
		}
		for length, count := 1, 10; length <= 5; length, count = length+1, count*10 {
			for n := range count {
				if code := fmt.Sprintf("%0*d", length, n); ways(code, length) != wordsByTrying(code) {
					return code
				}
			}
		}
		return ""
	}
	right := ruletest.CheckEveryFilling(t, course(), 3, oracle)
	if want := []string{"1, 1, 9, 1, 10, 26, 2", "1, 1, 26, 1, 10, 26, 2"}; !slices.Equal(right, want) {
		t.Errorf("the right rules are %q", right)
	}
}

func TestTheWordsToSortAreAllTheWords(t *testing.T) {
	words := wordsOf(courseCode)
	if len(words) != wordsByTrying(courseCode) || !slices.Equal(words, slices.Sorted(slices.Values(wordsToSort[:]))) {
		t.Errorf("cutting gives %q", words)
	}
}

func TestRepeatsCanBeCrossedOutFromTheLeavesUp(t *testing.T) {
	play := course().Play(4, rule.Record{})
	for call := 19; call >= 0 && play.Question.Series; call-- {
		play.Move(strconv.Itoa(call))
	}
	if !strings.HasPrefix(play.Question.Said.EN, "20 calls became 6.") {
		t.Errorf("it says %q", play.Question.Said.EN)
	}
}

func Example_ruleReasons() {
	course := course()
	fmt.Println(ruletest.Reason(course, 0, "2|51|14"))
	fmt.Println(ruletest.Reason(course, 0, "25|1|14", "2|5|11|4", "all"))
	fmt.Println(ruletest.Reason(course, 1, "2", "1", "1", "2", "1", "1", "251"))
	for _, written := range []string{"0110211", "1010211", "1110311", "1110011", "1110221", "1110210"} {
		fmt.Println(ruletest.Reason(course, 3, written))
	}
	// Output:
	// 51 is no letter: the alphabet ends at Z = 26. It needs another cut.
	// There is more. You have 2, but none that begins 2|5|1|
	// 251 gives words such as BEA. But this pile is left with words such as BEAA: write that in digits.
	// The first letter of every word adds dp[0], so your dp[0] = 0 counts each word 0 times.
	// Your rule takes 0 for a letter, as it lies in 0 to 9. But no letter is written 0.
	// 10 is the letter J, but your range of 11 to 26 leaves it out.
	// Your rule takes 01 for a letter, as it lies in 1 to 26. But no letter is written 01.
	// Your rule takes 27 for a letter, as it lies in 10 to 27. But no letter is written 27.
	// The letter J uses up 2 digits of 110, but your rule goes back 1 cell.
}
