package practice

import (
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/decode"
)

// Another draws a different code of the same length, kept between 4 and 12 digits. It has a zero if
// code has, and a dead end if code has.
func Another(code string, seed uint64) string {
	length := min(max(len(code), 4), 12)
	roll := dice.New(seed, "decode/another/"+code[:min(len(code), length)])
	deadEnd, zeros := decode.NewTrace(code).DeadEnd > 0, min(strings.Count(code, "0"), 1)
	for {
		other := Digits(roll, length, zeros)
		t := decode.NewTrace(other)
		lateDeadEnd := t.DeadEnd > uint64(length/2)
		if other != code && (deadEnd && lateDeadEnd || !deadEnd && t.Cell(t.Last()) > 1) {
			return other
		}
	}
}

// Exercise draws a code for a worksheet: 6, 9 or 12 digits at levels 1 to 3, of which none, one or
// two are zeros. Each has a pair over 26, and a count in a narrow range.
func Exercise(roll *dice.Dice, level int) string {
	counts := [...]struct{ least, most int }{{5, 10}, {6, 16}, {12, 40}}[level-1]
	for {
		code := Digits(roll, 3+3*level, level-1)
		if count := decode.Count(code); counts.least <= count && count <= counts.most && hasPairOver26(code) {
			return code
		}
	}
}

func hasPairOver26(code string) bool {
	for i := range len(code) - 1 {
		if code[i:i+2] > "26" {
			return true
		}
	}
	return false
}

// Digits draws a code that is rich in ones and twos, since only they start a pair.
func Digits(roll *dice.Dice, length, zeros int) string {
	const bag = "1111122223456789"
	code := make([]byte, length)
	for i := range code {
		code[i] = bag[roll.Below(len(bag))]
	}
	for _, i := range roll.Order(length - 1)[:zeros] {
		code[i+1] = '0'
	}
	return string(code)
}
