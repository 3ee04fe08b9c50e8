package decode

import (
	"cmp"
	"math"
	"strconv"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/decode"
)

var bothCells = cellsRead{oneBack: true, twoBack: true}

// askedCell is the filling of one cell, in numbers that a person can type.
type askedCell struct {
	step                    decode.Step
	reads                   cellsRead
	oneBack, twoBack, value uint64 // the cells before, whether read or not, and this one
	modulus                 uint64 // what these numbers are reduced by, or 0
}

const lastFourDigits = 10_000

// newAskedCell asks for cell k, from 1. Of an exact cell with more than 9 digits it asks for the last 4.
func newAskedCell(t *decode.Trace, k uint64, exact bool) askedCell {
	const keep = 4
	c := askedCell{step: t.Step(k), reads: cellsReadAt(t.Step(k))}
	if !exact {
		c.modulus = decode.Modulus
	} else if !t.Exact(k, keep).IsWhole() || !t.Exact(k-1, keep).IsWhole() {
		c.modulus = lastFourDigits
	}
	cell := func(k uint64) uint64 {
		if c.modulus > 0 {
			return uint64(t.Cell(k)) % c.modulus
		}
		value, _ := strconv.ParseUint(t.Exact(k, keep).Head, 10, 64)
		return value
	}
	c.oneBack, c.twoBack, c.value = cell(k-1), cell(max(k, 2)-2), cell(k)
	return c
}

func (c askedCell) question() predict.Question {
	prompt := say.Text{EN: "So what is <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>{은/는} 얼마일까요?"}
	var scope say.Text
	switch {
	case c.modulus == lastFourDigits:
		prompt = say.Text{EN: "So what are the last four digits of <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>의 끝 네 자리는 무엇일까요?"}
		scope = say.Text{EN: "In the last four digits:", KO: "끝 네 자리만 봅니다."}
	case c.modulus > 0 && c.step.Sum >= decode.Modulus/10:
		prompt = say.Text{EN: "So what is <write>dp[{0}]</>, mod 1,000,000?", KO: "그러면 <write>dp[{0}]</>{을/를} 1,000,000으로 나눈 나머지는 얼마일까요?"}
	}
	hint := say.Text{
		EN: "The last letter turns each shorter word into exactly one longer word. How many words does that cell count?",
		KO: "앞의 단어 하나에 마지막 글자를 붙이면 새 단어가 딱 하나 생깁니다. 더하는 칸의 경우의 수는 얼마인가요?",
	}
	switch c.reads {
	case cellsRead{}:
		hint = say.Text{EN: "No letter can end here. How many words does that leave?", KO: "여기서 끝나는 글자가 없습니다. 그러면 경우의 수는 얼마일까요?"}
	case bothCells:
		hint = say.Text{
			EN: "Words that end in {0}: <read>{1}</>. Words that end in {2}: <second>{3}</>. No word is in both groups.",
			KO: "{0}{으로/로} 끝나는 단어는 <read>{1}</>개, {2}{으로/로} 끝나는 단어는 <second>{3}</>개이고, 서로 겹치지 않습니다.",
		}.With(c.step.One.Letter, say.N(c.oneBack), c.step.Two.Letter, say.N(c.twoBack))
	}
	return predict.Question{
		Shown: lab.Reads, Prompt: prompt.With(say.N(c.step.K)), Answer: say.N(c.value), Hint: hint,
		Refute: func(guess string) (say.Text, *mistake.Mistake) {
			why, slip := c.refuteValue(guess)
			return say.Join(scope, why), slip
		},
	}
}

// refuteValue speaks only of the arithmetic. Which cells to add was settled by the question before,
// so it never blames the learner for a letter.
func (c askedCell) refuteValue(guess string) (say.Text, *mistake.Mistake) {
	value, err := strconv.ParseUint(guess, 10, 64)
	switch {
	case c.reads == cellsRead{}:
		return say.Text{
			EN: "{0} would mean that a word can end here, but no cell is added.", KO: "{0}{이라면/라면} 여기서 끝나는 단어가 있다는 뜻인데, 더할 칸이 없습니다.",
		}.With(guess), nil
	case c.reads == bothCells && value == c.oneBack+c.twoBack:
		return say.Text{
			EN: "{0} is the whole sum. Keep only its remainder mod {1}.", KO: "{0}{은/는} 합 그대로입니다. {1}{으로/로} 나눈 나머지를 구하세요.",
		}.With(guess, say.Grouped(c.modulus)), mistakes.NoModulus
	case err != nil || value >= cmp.Or(c.modulus, math.MaxUint64):
		return say.Text{EN: "{0} has more digits than this cell can hold.", KO: "{0}{은/는} 이 칸에 들어가기에는 자릿수가 너무 많습니다."}.With(guess), nil
	case c.reads == bothCells:
		return c.refuteSum(value)
	}
	return c.refuteCopy(value)
}

// refuteSum is for a cell that adds both of those before it.
func (c askedCell) refuteSum(value uint64) (say.Text, *mistake.Mistake) {
	gap := value - c.oneBack
	var slip *mistake.Mistake
	words := say.Text{
		EN: "{0} is dp[{1}] + {3}, but the other cell to add is dp[{2}] = {5}.", KO: "{0}{은/는} dp[{1}] + {3}입니다. 더할 값은 dp[{2}] = {5}입니다.",
	}
	switch {
	case value == c.oneBack:
		words, slip = say.Text{
			EN: "{0} is dp[{1}] alone, but both cells are added.", KO: "{0}{은/는} dp[{1}] 한 칸의 값입니다. 두 칸을 모두 더해야 합니다.",
		}, mistakes.OneCell
	case value == c.twoBack:
		words, slip = say.Text{
			EN: "{0} is dp[{2}] alone, but both cells are added.", KO: "{0}{은/는} dp[{2}] 한 칸의 값입니다. 두 칸을 모두 더해야 합니다.",
		}, mistakes.OneCell
	case value == c.oneBack*c.twoBack:
		words, slip = say.Text{
			EN: "{0} is {4} × {5}. But a word ends in one way or the other, so the counts add.",
			KO: "{0}{은/는} {4} × {5}입니다. 단어는 두 경우 중 하나로만 끝나므로 곱하지 않고 더합니다.",
		}, mistakes.Product
	case value == c.oneBack+1:
		slip = mistakes.PlusOne
	case value < c.oneBack && c.value < c.oneBack:
		gap += c.modulus
		words = say.Text{
			EN: "{0} is what dp[{1}] + {3} leaves, but the other cell to add is dp[{2}] = {5}.",
			KO: "{0}{은/는} dp[{1}] + {3}의 나머지입니다. 더할 값은 dp[{2}] = {5}입니다.",
		}
	case value < c.oneBack:
		words = say.Text{
			EN: "{0} is less than dp[{1}] = {4} alone, and dp[{2}] is added to that.", KO: "{0}{은/는} dp[{1}] = {4}보다도 작습니다. 여기에 dp[{2}]까지 더해야 합니다.",
		}
	}
	return words.With(say.N(value), say.N(c.step.K-1), say.N(c.step.K-2), say.N(gap), say.N(c.oneBack), say.N(c.twoBack)), slip
}

// refuteCopy is for a cell that takes the value of just one before it.
func (c askedCell) refuteCopy(value uint64) (say.Text, *mistake.Mistake) {
	read, unread, other := c.step.K-1, c.step.K-2, c.twoBack
	if c.reads.twoBack {
		read, unread, other = unread, read, c.oneBack
	}
	gap := " + " + say.N(value-c.value)
	var slip *mistake.Mistake
	words := say.Text{
		EN: "{0} is dp[{1}]{3}, but one more letter only makes each word longer. It adds none and loses none.",
		KO: "{0}{은/는} dp[{1}]{3}입니다. 글자를 하나 붙이면 단어가 길어질 뿐, 경우의 수는 그대로입니다.",
	}
	switch {
	case c.step.K > 1 && value == c.value+other:
		words, slip = say.Text{
			EN: "{0} is dp[{1}] + dp[{2}], but only dp[{1}] is added here.", KO: "{0}{은/는} dp[{1}] + dp[{2}]입니다. 여기서는 dp[{1}]만 더합니다.",
		}, mistakes.BothAlways
	case c.step.K > 1 && value == other:
		words = say.Text{EN: "{0} is dp[{2}], but the cell to add is dp[{1}].", KO: "{0}{은/는} dp[{2}]의 값입니다. 더할 칸은 dp[{1}]입니다."}
	case value == c.value+1:
		slip = mistakes.PlusOne
	case value < c.value:
		gap = " − " + say.N(c.value-value)
	}
	return words.With(say.N(value), say.N(read), say.N(unread), gap), slip
}
