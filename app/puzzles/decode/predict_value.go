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

var bothCells = mistakes.Reads{OneBack: true, TwoBack: true}

func lastDigitsOnly(q mistakes.Question) bool { return q.Modulus > 0 && q.Modulus < decode.Modulus }

func valueQuestion(q mistakes.Question) predict.Question {
	prompt := say.Text{EN: "So what is <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>{은/는} 얼마일까요?"}
	var scope say.Text
	switch {
	case lastDigitsOnly(q):
		prompt = say.Text{EN: "So what are the last four digits of <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>의 끝 네 자리는 무엇일까요?"}
		scope = say.Text{EN: "In the last four digits:", KO: "끝 네 자리만 봅니다."}
	case q.Modulus > 0 && q.Step.Sum >= decode.Modulus/10:
		prompt = say.Text{EN: "So what is <write>dp[{0}]</>, mod 1,000,000?", KO: "그러면 <write>dp[{0}]</>{을/를} 1,000,000으로 나눈 나머지는 얼마일까요?"}
	}
	hint := say.Text{
		EN: "The last letter turns each shorter word into exactly one longer word. How many words does that cell count?",
		KO: "앞의 단어 하나에 마지막 글자를 붙이면 새 단어가 딱 하나 생깁니다. 더하는 칸의 경우의 수는 얼마인가요?",
	}
	switch q.Reads {
	case mistakes.Reads{}:
		hint = say.Text{EN: "No letter can end here. How many words does that leave?", KO: "여기서 끝나는 글자가 없습니다. 그러면 경우의 수는 얼마일까요?"}
	case bothCells:
		hint = say.Text{
			EN: "Words that end in {0}: <read>{1}</>. Words that end in {2}: <second>{3}</>. No word is in both groups.",
			KO: "{0}{으로/로} 끝나는 단어는 <read>{1}</>개, {2}{으로/로} 끝나는 단어는 <second>{3}</>개이고, 서로 겹치지 않습니다.",
		}.With(q.Step.One.Letter, say.N(q.OneBack), q.Step.Two.Letter, say.N(q.TwoBack))
	}
	return predict.Question{
		Shown: lab.Reads, Prompt: prompt.With(say.N(q.Step.K)), Answer: say.N(q.Value), Hint: hint,
		Refute: func(guess string) (say.Text, *mistake.Mistake) {
			why, slip := refuteValue(q, guess)
			return say.Join(scope, why), slip
		},
	}
}

// refuteValue speaks only of the arithmetic. Which cells to add was settled by the question before,
// so it never blames the learner for a letter.
func refuteValue(q mistakes.Question, guess string) (say.Text, *mistake.Mistake) {
	value, err := strconv.ParseUint(guess, 10, 64)
	switch {
	case q.Reads == mistakes.Reads{}:
		return say.Text{
			EN: "{0} would mean that a word can end here, but no cell is added.", KO: "{0}{이라면/라면} 여기서 끝나는 단어가 있다는 뜻인데, 더할 칸이 없습니다.",
		}.With(guess), nil
	case q.Reads == bothCells && value == q.OneBack+q.TwoBack:
		return say.Text{
			EN: "{0} is the whole sum. Keep only its remainder mod {1}.", KO: "{0}{은/는} 합 그대로입니다. {1}{으로/로} 나눈 나머지를 구하세요.",
		}.With(guess, say.Grouped(q.Modulus)), mistakes.NoModulus
	case err != nil || value >= cmp.Or(q.Modulus, math.MaxUint64):
		return say.Text{EN: "{0} has more digits than this cell can hold.", KO: "{0}{은/는} 이 칸에 들어가기에는 자릿수가 너무 많습니다."}.With(guess), nil
	case q.Reads == bothCells:
		return refuteSum(q, value)
	}
	return refuteCopy(q, value)
}

// refuteSum is for a cell that adds both of those before it.
func refuteSum(q mistakes.Question, value uint64) (say.Text, *mistake.Mistake) {
	gap := value - q.OneBack
	var slip *mistake.Mistake
	words := say.Text{
		EN: "{0} is dp[{1}] + {3}, but the other cell to add is dp[{2}] = {5}.", KO: "{0}{은/는} dp[{1}] + {3}입니다. 더할 값은 dp[{2}] = {5}입니다.",
	}
	switch {
	case value == q.OneBack:
		words, slip = say.Text{
			EN: "{0} is dp[{1}] alone, but both cells are added.", KO: "{0}{은/는} dp[{1}] 한 칸의 값입니다. 두 칸을 모두 더해야 합니다.",
		}, mistakes.OneCell
	case value == q.TwoBack:
		words, slip = say.Text{
			EN: "{0} is dp[{2}] alone, but both cells are added.", KO: "{0}{은/는} dp[{2}] 한 칸의 값입니다. 두 칸을 모두 더해야 합니다.",
		}, mistakes.OneCell
	case value == q.OneBack*q.TwoBack:
		words, slip = say.Text{
			EN: "{0} is {4} × {5}. But a word ends in one way or the other, so the counts add.",
			KO: "{0}{은/는} {4} × {5}입니다. 단어는 두 경우 중 하나로만 끝나므로 곱하지 않고 더합니다.",
		}, mistakes.Product
	case value == q.OneBack+1:
		slip = mistakes.PlusOne
	case value < q.OneBack && q.Value < q.OneBack:
		gap += q.Modulus
		words = say.Text{
			EN: "{0} is what dp[{1}] + {3} leaves, but the other cell to add is dp[{2}] = {5}.",
			KO: "{0}{은/는} dp[{1}] + {3}의 나머지입니다. 더할 값은 dp[{2}] = {5}입니다.",
		}
	case value < q.OneBack:
		words = say.Text{
			EN: "{0} is less than dp[{1}] = {4} alone, and dp[{2}] is added to that.", KO: "{0}{은/는} dp[{1}] = {4}보다도 작습니다. 여기에 dp[{2}]까지 더해야 합니다.",
		}
	}
	return words.With(say.N(value), say.N(q.Step.K-1), say.N(q.Step.K-2), say.N(gap), say.N(q.OneBack), say.N(q.TwoBack)), slip
}

// refuteCopy is for a cell that takes the value of just one before it.
func refuteCopy(q mistakes.Question, value uint64) (say.Text, *mistake.Mistake) {
	read, unread, other := q.Step.K-1, q.Step.K-2, q.TwoBack
	if q.Reads.TwoBack {
		read, unread, other = unread, read, q.OneBack
	}
	gap := " + " + say.N(value-q.Value)
	var slip *mistake.Mistake
	words := say.Text{
		EN: "{0} is dp[{1}]{3}, but one more letter only makes each word longer. It adds none and loses none.",
		KO: "{0}{은/는} dp[{1}]{3}입니다. 글자를 하나 붙이면 단어가 길어질 뿐, 경우의 수는 그대로입니다.",
	}
	switch {
	case q.Step.K > 1 && value == q.Value+other:
		words, slip = say.Text{
			EN: "{0} is dp[{1}] + dp[{2}], but only dp[{1}] is added here.", KO: "{0}{은/는} dp[{1}] + dp[{2}]입니다. 여기서는 dp[{1}]만 더합니다.",
		}, mistakes.BothAlways
	case q.Step.K > 1 && value == other:
		words = say.Text{EN: "{0} is dp[{2}], but the cell to add is dp[{1}].", KO: "{0}{은/는} dp[{2}]의 값입니다. 더할 칸은 dp[{1}]입니다."}
	case value == q.Value+1:
		slip = mistakes.PlusOne
	case value < q.Value:
		gap = " − " + say.N(q.Value-value)
	}
	return words.With(say.N(value), say.N(read), say.N(unread), gap), slip
}
