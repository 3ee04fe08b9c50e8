package decode

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
)

func games() []challenges.Game {
	first := func(level int, seed uint64) *challenges.Challenge {
		return challenge(practice.NewChallenge(level, seed))
	}
	second := func(level int, seed uint64) *challenges.Challenge { return challenge(unseenCount(level, seed)) }
	return []challenges.Game{{Key: "write", Versions: []challenges.Generator{first, second}, Repeats: true}}
}

// unseenCount draws again while the count is that of a code in the examples or the first two hints.
// Level 1 starts with small counts.
func unseenCount(level int, seed uint64) practice.Challenge {
	roll := dice.New(seed, "decode/challenge/2/"+say.N(level))
	for {
		if c := practice.NewChallenge(level, roll.Uint64()); !slices.Contains([]int{2, 3, 5, 6, 55}, c.Count) && (level > 1 || seed > 2 || c.Count <= 8) {
			return c
		}
	}
}

func challenge(c practice.Challenge) *challenges.Challenge {
	goal := say.Text{EN: "Type digits that can be read as exactly <write>{0}</> words.", KO: "경우의 수가 정확히 <write>{0}</>인 암호를 만드세요."}
	if c.MaxDigits > 0 {
		goal = say.Text{
			EN: "Type at most {1} digits that can be read as exactly <write>{0}</> words.",
			KO: "경우의 수가 정확히 <write>{0}</>인 암호를 {1}자리 이하로 만드세요.",
		}
	}
	var counts, blocks []string
	for _, block := range c.Blocks() {
		counts, blocks = append(counts, say.N(block.Count)), append(blocks, block.Code+" → "+say.N(block.Count))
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
			}.With(c.Solution(), say.N(c.Count)),
		},
		Board: &challenges.Search{
			Puzzle: &about, Samples: []string{"1212", "121"}, Options: link.Of("exact", "1"),
			Invitation: say.Text{
				EN: "The table shows that {0} stands for {1} words. Type a code of your own to see its table.",
				KO: "표에서 보듯 {0}의 경우의 수는 {1}입니다. 암호를 직접 넣어 표가 어떻게 바뀌는지 보세요.",
			},
			Judge: func(input link.State) challenges.Verdict { return judgeCode(c, solver.Of(input).trace.Code) },
		},
	}
}

// outcomeSentences take the code, its count, the count wanted, the code's length and the limit.
var outcomeSentences = [...]say.Text{
	practice.Solved:     {EN: "{0} stands for exactly {1} words.", KO: "{0}의 경우의 수는 정확히 {1}입니다."},
	practice.Unreadable: {EN: "{0} stands for no word: a 0 needs a 1 or a 2 before it.", KO: "{0}의 경우의 수는 0입니다. 0 앞에는 1이나 2가 와야 합니다."},
	practice.TooFew:     {EN: "{0} stands for <b>{1}</> {1|word|words}, fewer than {2}.", KO: "{0}의 경우의 수는 <b>{1}</>입니다. {2}보다 작습니다."},
	practice.TooMany:    {EN: "{0} stands for <b>{1}</> words, more than {2}.", KO: "{0}의 경우의 수는 <b>{1}</>입니다. {2}보다 큽니다."},
	practice.TooLong: {
		EN: "{0} stands for {1} words, but has <b>{3}</> digits. Do it in {4}.",
		KO: "{0}의 경우의 수는 {1}{이/가} 맞지만 <b>{3}</>자리입니다. {4}자리 이하로 줄여 보세요.",
	},
}

func judgeCode(c practice.Challenge, code string) challenges.Verdict {
	outcome, count := c.Try(code)
	var slip *mistake.Mistake
	if outcome == practice.Unreadable {
		slip = mistakes.StrandedZero
	}
	return challenges.Verdict{
		Solved: outcome == practice.Solved, Mistake: slip, Input: code, Result: count,
		Words: outcomeSentences[outcome].With(say.Short(code, 24), say.Short(count, 16), say.N(c.Count), say.Grouped(len(code)), say.N(c.MaxDigits)),
	}
}
