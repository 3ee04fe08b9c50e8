package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/solvers/decode/practice"
)

// Games implements challenges.Puzzle.
func (*Puzzle) Games() []challenges.Game {
	return []challenges.Game{{Key: "write", New: writeChallenge, Repeats: true}}
}

func writeChallenge(level int, seed uint64) *challenges.Challenge {
	c := practice.NewChallenge(level, seed)
	goal := say.Text{EN: "Write a code with exactly <write>{0}</> readings.", KO: "해석이 정확히 <write>{0}</>가지인 암호를 만드세요."}
	if c.MaxDigits > 0 {
		goal = say.Text{
			EN: "Write a code with exactly <write>{0}</> readings, in at most {1} digits.",
			KO: "해석이 정확히 <write>{0}</>가지인 암호를 {1}자리 이하로 만드세요.",
		}
	}
	var counts, blocks []string
	for _, block := range c.Blocks() {
		counts, blocks = append(counts, say.N(block.Count)), append(blocks, block.Code+" → "+say.N(block.Count))
	}
	split := say.Text{
		EN: "Split it into Fibonacci numbers: {0} = {1}.", KO: "피보나치 수의 곱으로 나타내면 {0} = {1}입니다.",
	}.With(say.N(c.Count), strings.Join(counts, " × "))
	if len(counts) == 1 {
		split = say.Text{EN: "{0} is a Fibonacci number, so one block will do.", KO: "{0}{은/는} 피보나치 수이므로 구간 하나면 됩니다."}.With(counts[0])
	}
	return &challenges.Challenge{
		Goal: goal.With(say.N(c.Count), say.N(c.MaxDigits)),
		Hints: []say.Text{{
			EN: "Try 11, 111 and 1111. When every two neighbours can pair, the counts are the Fibonacci numbers: 2, 3, 5, 8, 13, 21, 34, 55…",
			KO: "11, 111, 1111을 넣어 보세요. 이웃한 숫자가 모두 묶일 수 있으면 해석의 수는 피보나치 수 2, 3, 5, 8, 13, 21, 34, 55…가 됩니다.",
		}, {
			EN: "A 3 never pairs with the next digit, so it ends a block, and the blocks' counts multiply: 113 has 3 readings, 13 has 2, and 11313 has 6.",
			KO: "3은 뒤의 숫자와 묶이지 않아 구간을 끊고, 전체 해석의 수는 구간별 수의 곱입니다. 113은 3가지, 13은 2가지, 11313은 6가지입니다.",
		}, split},
		Solution: []say.Text{
			split,
			say.Text{
				EN: "Ones followed by a 3 make a block with a Fibonacci number of readings: {0}.",
				KO: "1을 늘어놓고 3으로 끝내면 해석의 수가 피보나치 수인 구간이 됩니다({0}).",
			}.With(strings.Join(blocks, ", ")),
			say.Text{
				EN: "A 3 ends each block, so the counts multiply: <b>{0}</> has {1} readings. No code with that many has fewer than {2} digits.",
				KO: "3에서 구간이 끊기므로 구간별 수를 곱합니다. <b>{0}</>의 해석은 {1}가지이고, {2}자리보다 짧게는 만들 수 없습니다.",
			}.With(c.Solution(), say.N(c.Count), say.N(len(c.Solution()))),
		},
		Board: &challenges.Search{
			Invitation: say.Text{EN: "Try any code, such as 1212. Its table appears here.", KO: "1212처럼 아무 암호나 넣어 보세요. 여기에 그 표가 나타납니다."},
			Options:    link.Of("exact", "1"),
			Judge:      func(r lab.Run) challenges.Verdict { return judgeCode(c, r.(*run).trace.Code) },
		},
	}
}

// outcomeSentences take the code, its count, the count wanted, the code's length and the limit.
var outcomeSentences = [...]say.Text{
	practice.Solved:     {EN: "{0} has exactly {1} readings.", KO: "{0}의 해석은 정확히 {1}가지입니다."},
	practice.Unreadable: {EN: "{0} has no reading: a 0 needs a 1 or a 2 before it.", KO: "{0}{은/는} 해석할 수 없습니다. 0 앞에는 1이나 2가 와야 합니다."},
	practice.TooFew:     {EN: "{0} has <b>{1}</> {1|reading|readings}, fewer than {2}.", KO: "{0}의 해석은 <b>{1}</>가지로, {2}가지보다 적습니다."},
	practice.TooMany:    {EN: "{0} has <b>{1}</> readings, more than {2}.", KO: "{0}의 해석은 <b>{1}</>가지로, {2}가지보다 많습니다."},
	practice.TooLong: {
		EN: "{0} has {1} readings, but takes <b>{3}</> digits. Do it in {4}.",
		KO: "{0}의 해석은 {1}가지가 맞지만 <b>{3}</>자리입니다. {4}자리 이하로 줄여 보세요.",
	},
}

func judgeCode(c practice.Challenge, code string) challenges.Verdict {
	outcome, count := c.Try(code)
	return challenges.Verdict{
		Solved: outcome == practice.Solved, Input: code, Result: count,
		Words: outcomeSentences[outcome].With(say.Short(code, 24), say.Short(count, 16), say.N(c.Count), say.Grouped(len(code)), say.N(c.MaxDigits)),
	}
}
