package decode

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/solvers/decode"
)

func games() []challenges.Game { return []challenges.Game{{Key: "write", Deal: challenge, Newest: 2}} }

func challenge(pick seeded.Pick) *challenges.Challenge {
	c := practice.NewChallenge(pick.Version, pick.Level, uint64(pick.Seed))
	goal := say.Text{EN: "Type digits that can be read as exactly <write>{0}</> words.", KO: "경우의 수가 정확히 <write>{0}</>인 암호를 만드세요."}
	if c.MaxDigits > 0 {
		goal = say.Text{
			EN: "Type at most {1} digits that can be read as exactly <write>{0}</> words.",
			KO: "경우의 수가 정확히 <write>{0}</>인 암호를 {1}자리 이하로 만드세요.",
		}
	}
	var counts, blocks []string
	solution := practice.Shortest(c.Count)
	for run := range decode.Runs(solution) {
		count := decode.Fibonacci(run.Fibonacci)
		counts, blocks = append(counts, count), append(blocks, solution[run.From:run.To]+" → "+count)
	}
	split := say.Text{
		EN: "Write the goal as a product of Fibonacci numbers: {0} = {1}.", KO: "목표를 피보나치 수의 곱으로 나타냅니다. {0} = {1}입니다.",
	}.With(say.N(c.Count), strings.Join(counts, " × "))
	if len(counts) == 1 {
		split = say.Text{EN: "{0} is a Fibonacci number, so one block will do.", KO: "{0}{은/는} 피보나치 수이므로 구간 하나면 됩니다."}.With(counts[0])
	}
	return &challenges.Challenge{
		Goal: goal.With(say.N(c.Count), say.N(c.MaxDigits)),
		Hints: []say.Text{{
			EN: "Try 11, 111 and 1111. When all neighbours can pair up, the counts are Fibonacci numbers: 2, 3, 5, 8, 13, 21…",
			KO: "11, 111, 1111을 넣어 보세요. 이웃한 숫자가 모두 묶이면 경우의 수는 피보나치 수 2, 3, 5, 8, 13, 21…이 됩니다.",
		}, {
			EN: "A 3 never pairs with the next digit, so it ends a block. Blocks multiply: 113 has 3 words, 13 has 2, and 11313 has 6.",
			KO: "3은 뒤의 숫자와 묶이지 않아 구간을 끊습니다. 구간별 경우의 수는 곱합니다. 113은 3, 13은 2이므로 11313은 6입니다.",
		}, split},
		Solution: []say.Text{
			split,
			say.Text{
				EN: "Ones and then a 3 make a block for each factor: {0}.", KO: "1을 늘어놓고 3으로 끝내 인수마다 구간을 만듭니다({0}).",
			}.With(strings.Join(blocks, ", ")),
			say.Text{
				EN: "Blocks multiply, so <b>{0}</> has {1} words. No shorter code has exactly that many.",
				KO: "구간별 경우의 수를 곱하면 <b>{0}</>의 경우의 수는 {1}입니다. 이보다 짧게는 만들 수 없습니다.",
			}.With(solution, say.N(c.Count)),
		},
		Board: &challenges.Search{
			Puzzle: &about, Samples: []string{"1212", "121"}, Options: link.Of("exact", "1"),
			Invitation: say.Text{
				EN: "The table shows that {0} stands for {1} words. Type a code of your own to see its table.",
				KO: "표에서 보듯 {0}의 경우의 수는 {1}입니다. 암호를 직접 넣어 표가 어떻게 바뀌는지 보세요.",
			},
			Judge: func(code, count string) challenges.Verdict { return judgeCode(c, code, count) },
		},
	}
}

func judgeCode(c practice.Challenge, code, count string) (v challenges.Verdict) {
	switch small, err := strconv.Atoi(count); {
	case count == "0":
		v.Words = say.Text{EN: "{0} stands for no word: a 0 needs a 1 or a 2 before it.", KO: "{0}의 경우의 수는 0입니다. 0 앞에는 1이나 2가 와야 합니다."}
		v.Mistake = mistakes.StrandedZero
	case err != nil || small > c.Count:
		v.Words = say.Text{EN: "{0} stands for <b>{1}</> words, more than {2}.", KO: "{0}의 경우의 수는 <b>{1}</>입니다. {2}보다 큽니다."}
	case small < c.Count:
		v.Words = say.Text{EN: "{0} stands for <b>{1}</> {1|word|words}, fewer than {2}.", KO: "{0}의 경우의 수는 <b>{1}</>입니다. {2}보다 작습니다."}
	case c.MaxDigits > 0 && len(code) > c.MaxDigits:
		v.Words = say.Text{
			EN: "{0} stands for {1} words, but has <b>{3}</> digits. Do it in {4}.",
			KO: "{0}의 경우의 수는 {1}{이/가} 맞지만 <b>{3}</>자리입니다. {4}자리 이하로 줄여 보세요.",
		}
	default:
		v.Solved, v.Words = true, say.Text{EN: "{0} stands for exactly {1} words.", KO: "{0}의 경우의 수는 정확히 {1}입니다."}
	}
	v.Words = v.Words.With(say.Short(code, 24), say.Short(count, 16), say.N(c.Count), say.Grouped(len(code)), say.N(c.MaxDigits))
	return v
}
