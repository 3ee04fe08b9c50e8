package bomb

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/views/rule/ruletest"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// safeAsWritten follows the words in the rule's blanks.
func safeAsWritten(blanks []string, display string) bool {
	reduce := func(r int, words string) int {
		if _, rest, ok := strings.Cut(words, "mod "); ok {
			modulus, _ := strconv.Atoi(strings.TrimSuffix(rest, " = 0"))
			return r % modulus
		}
		return r
	}
	switch {
	case blanks[1] == "skip it":
		display = strings.ReplaceAll(display, "?", "")
	case blanks[1] == "read 0":
		display = strings.ReplaceAll(display, "?", "0")
	case strings.Contains(display, "?"):
		return false
	}
	r, _ := strconv.Atoi(blanks[0])
	factor, _ := strconv.Atoi(blanks[2])
	for _, digit := range display {
		r = reduce(r*factor+int(digit-'0'), blanks[3])
	}
	return reduce(r, blanks[4]) == 0
}

// safeBySchoolbook wants an even last digit, and a digit sum that 3 divides.
func safeBySchoolbook(display string) bool {
	sum := 0
	for _, digit := range display {
		sum += int(digit - '0')
	}
	return !strings.Contains(display, "?") && sum%3 == 0 && display[len(display)-1]%2 == 0
}

func TestEveryRightReadingPassesAndNoOther(t *testing.T) {
	displays := strings.Split("0123456789?", "")
	for i := 0; len(displays[i]) < 5; i++ {
		for _, glyph := range displays[:11] {
			displays = append(displays, displays[i]+glyph)
		}
	}
	right := ruletest.CheckEveryFilling(t, course(), 3, func(blanks []string) string {
		for _, display := range displays[11:] {
			if safeAsWritten(blanks, display) != safeBySchoolbook(display) {
				return display
			}
		}
		return ""
	})
	for _, usual := range []string{"0, BOOM!!, 10, r mod 6, r = 0", "0, BOOM!!, 10, all of r, r mod 6 = 0", "0, BOOM!!, 4, r mod 6, r = 0"} {
		if !slices.Contains(right, usual) {
			t.Errorf("%q is not among the right rules %q", usual, right)
		}
	}
}

func TestEachFormulaGivesItsThirdStart(t *testing.T) {
	const i = 2
	want := map[string]int{"i + 4": i + 4, "3i": 3 * i, "3i + 1": 3*i + 1, "4i": 4 * i, "4i + 1": 4*i + 1}
	for _, formula := range askForColumns(make([]string, 3)).Choices {
		if thirdStarts[formula] != want[formula] || want[formula] == 0 {
			t.Errorf("%s gives %d", formula, thirdStarts[formula])
		}
	}
	for i, digit := range []int{8, 4, 1, 2} {
		if columnText[0][4*i:4*i+bomb.Columns] != bomb.GlyphOf(digit).Row(0) {
			t.Errorf("glyph %d is not at column %d of %q", i, 4*i, columnText[0])
		}
	}
}

func Example_ruleReasons() {
	course := course()
	fmt.Println(ruletest.Reason(course, 0, "3"))
	fmt.Println(ruletest.Reason(course, 0, "4", "10"))
	fmt.Println(ruletest.Reason(course, 0, "4", "8", "28", "3i + 1"))
	fmt.Println(ruletest.Reason(course, 1, "5", "9"))
	for _, written := range []string{"00420", "02120", "02400", "02410"} {
		fmt.Println(ruletest.Reason(course, 3, written))
	}
	// Output:
	// Column 3 is the gap after the glyph with i = 0.
	// Column 10 is the last of the glyph with i = 2. Every glyph is three columns wide.
	// For i = 2, 3i + 1 gives 7. Column 7 is the gap after the glyph with i = 1.
	// Laid over it, the 9 differs in the marked cells: 2 of 15.
	// Your rule skips the broken glyph, and cuts the wire. But with one broken glyph there is no number at all.
	// The number so far is 12, but your r is 3. Divided by 6, one leaves 0 and the other 3.
	// 6 is a multiple of 6. But your r ends as 6, which fails your test r = 0.
	// The number so far is 3, but your r is 0. Divided by 6, one leaves 3 and the other 0.
}
