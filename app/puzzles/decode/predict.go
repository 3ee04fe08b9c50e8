package decode

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/decode/practice"
)

// Questions implements predict.Puzzle: which cells are read, and then the value.
func (*Puzzle) Questions(r lab.Run, k uint64) []predict.Question {
	q := practice.NewQuestion(r.(*run).trace, k, r.(*run).exact)
	return []predict.Question{readsQuestion(q), valueQuestion(q)}
}

// Another implements predict.Puzzle.
func (*Puzzle) Another(r lab.Run, seed uint64) link.State {
	return link.Of("code", practice.Another(r.(*run).trace.Code, seed))
}

// FieldSpoils implements predict.Puzzle.
func (*Puzzle) FieldSpoils() bool { return false }

// readsOptions lists what can be read at step k, in the order of the cells.
func readsOptions(k uint64) (options []practice.Reads, labels []say.Text) {
	only, none := say.Text{EN: "only dp[{0}]", KO: "dp[{0}]만"}, say.Text{EN: "none", KO: "없음"}
	if k == 1 {
		return []practice.Reads{{OneBack: true}, {}}, []say.Text{say.Same("dp[0]"), none}
	}
	return []practice.Reads{{TwoBack: true}, {OneBack: true}, {OneBack: true, TwoBack: true}, {}},
		[]say.Text{only.With(say.N(k - 2)), only.With(say.N(k - 1)), {EN: "both", KO: "둘 다"}, none}
}

func readsQuestion(q practice.Question) predict.Question {
	k := q.Step.K
	one, two := say.N(k-1), say.N(max(k, 2)-2)
	options, labels := readsOptions(k)
	question := predict.Question{
		Shown:   lab.Question,
		Prompt:  say.Text{EN: "Which cells are added up to make <write>dp[{0}]</>?", KO: "<write>dp[{0}]</>{을/를} 구하려면 어느 칸을 더해야 할까요?"}.With(say.N(k)),
		Choices: predict.Lettered(labels...),
		Answer:  string(rune('A' + slices.Index(options, q.Reads))),
		Hint: say.Text{
			EN: "Think of the last letter. If <read>{0}</> alone is a letter, dp[{1}] counts what comes before it. If <second>{2}</> is one, dp[{3}] does. Letters are 1 to 26.",
			KO: "마지막 글자를 생각해 보세요. <read>{0}</> 하나가 글자이면 그 앞은 dp[{1}]에, <second>{2}</>{이/가} 글자이면 그 앞은 dp[{3}]에 세어 두었습니다. 글자는 1부터 26까지입니다.",
		}.With(q.Step.One.Digits, one, q.Step.Two.Digits, two),
		Slip:   func(guess string) say.Text { return slipWords(q, q.ReadsSlip(options[guess[0]-'A'])) },
		Reason: say.Join(endingWords(q.Step.One, "read"), endingWords(q.Step.Two, "second")),
	}
	if k == 1 {
		question.Hint = say.Text{
			EN: "If <read>{0}</> is a letter, it follows the empty word, which dp[0] counts. Letters are 1 to 26.",
			KO: "<read>{0}</>{이/가} 글자이면 dp[0]에 세어 둔 빈 단어 뒤에 붙습니다. 글자는 1부터 26까지입니다.",
		}.With(q.Step.One.Digits)
	}
	return question
}

func endingWords(branch decode.Branch, style string) say.Text {
	switch branch.Refusal {
	case decode.NoPairYet:
		return say.Text{}
	case decode.Allowed:
		digits := "<" + style + ">{0}</>"
		return say.Text{EN: digits + " is {1}.", KO: digits + "{은/는} {1}입니다."}.With(branch.Digits, branch.Letter)
	}
	return say.Text{EN: "{0} is not a letter.", KO: "{0}{은/는} 글자가 아닙니다."}.With(branch.Digits)
}

func valueQuestion(q practice.Question) predict.Question {
	prompt := say.Text{EN: "So what is <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>{은/는} 얼마일까요?"}
	switch {
	case q.Modulus > 0 && q.Modulus < decode.Modulus:
		prompt = say.Text{EN: "So what are the last four digits of <write>dp[{0}]</>?", KO: "그러면 <write>dp[{0}]</>의 끝 네 자리는 무엇일까요?"}
	case q.Modulus > 0 && q.Step.Sum >= decode.Modulus/10:
		prompt = say.Text{EN: "So what is <write>dp[{0}]</>, modulo 1,000,000?", KO: "그러면 <write>dp[{0}]</>{을/를} 1,000,000으로 나눈 나머지는 얼마일까요?"}
	}
	hint := say.Text{
		EN: "A last letter turns each earlier reading into exactly one longer reading. How many readings are in the cell being read?",
		KO: "마지막 글자를 붙이면 앞의 해석 하나가 새 해석 하나가 됩니다. 읽는 칸의 해석은 몇 가지인가요?",
	}
	switch q.Reads {
	case practice.Reads{}:
		hint = say.Text{EN: "No letter can end here. How many readings does that leave?", KO: "여기서 끝나는 글자가 없습니다. 그러면 해석은 몇 가지일까요?"}
	case practice.Reads{OneBack: true, TwoBack: true}:
		hint = say.Text{
			EN: "Readings that end in {0}: <read>{1}</>. Readings that end in {2}: <second>{3}</>. No reading is in both groups.",
			KO: "{0}{으로/로} 끝나는 해석은 <read>{1}</>가지, {2}{으로/로} 끝나는 해석은 <second>{3}</>가지입니다. 양쪽에 겹치는 해석은 없습니다.",
		}.With(q.Step.One.Letter, say.N(q.OneBack), q.Step.Two.Letter, say.N(q.TwoBack))
	}
	return predict.Question{
		Shown: lab.Reads, Prompt: prompt.With(say.N(q.Step.K)), Answer: say.N(q.Value), Hint: hint,
		Slip: func(guess string) say.Text { return slipWords(q, q.ValueSlip(guess)) },
	}
}

// slipSentences take the last digit, the last two, and the modulus.
var slipSentences = [...]say.Text{
	practice.LoneZero: {
		EN: "You counted 0 as a letter, but the letters start at A = 1.",
		KO: "0을 글자로 세었습니다. 글자는 A = 1부터 시작합니다.",
	},
	practice.ZeroPair: {
		EN: "You counted {1} as a letter, but no letter starts with 0.",
		KO: "{1}{을/를} 글자로 세었습니다. 0으로 시작하는 글자는 없습니다.",
	},
	practice.Over26: {
		EN: "You counted {1} as a letter, but the letters end at Z = 26.",
		KO: "{1}{을/를} 글자로 세었습니다. 글자는 Z = 26에서 끝납니다.",
	},
	practice.BelowSeven: {
		EN: "You left out {1}. The second digit is limited to 6 only after a 2.",
		KO: "{1}{을/를} 빠뜨렸습니다. 둘째 자리가 6 이하여야 하는 것은 앞이 2일 때뿐입니다.",
	},
	practice.MissedPair: {
		EN: "You left out the readings whose last letter is {1}, two digits together.",
		KO: "두 숫자 {1}{을/를} 묶어 마지막 글자로 읽는 해석을 빠뜨렸습니다.",
	},
	practice.MissedSingle: {
		EN: "You left out the readings whose last letter is {0} alone.",
		KO: "{0} 하나를 마지막 글자로 읽는 해석을 빠뜨렸습니다.",
	},
	practice.NoModulus: {
		EN: "The sum is right, but you forgot to take it modulo {2}.",
		KO: "합은 맞지만 {2}{으로/로} 나눈 나머지를 구하지 않았습니다.",
	},
	practice.PlusOne: {
		EN: "You added 1 for the new letter. A cell counts readings, not letters.",
		KO: "새 글자 몫으로 1을 더했습니다. 칸에는 글자 수가 아니라 해석의 수를 적습니다.",
	},
	practice.Product: {
		EN: "You multiplied the cells. A reading ends one way or the other, so the counts add.",
		KO: "두 칸을 곱했습니다. 해석은 둘 중 한 가지로만 끝나므로 더해야 합니다.",
	},
}

func slipWords(q practice.Question, slip practice.Slip) say.Text {
	return slipSentences[slip].With(q.Step.One.Digits, q.Step.Two.Digits, say.Grouped(q.Modulus))
}
