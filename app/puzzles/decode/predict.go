package decode

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/decode"
)

// questions asks which cells are read, and then for the value.
func questions(input link.State, k uint64) []predict.Question {
	r := solver.Of(input)
	return []predict.Question{readsQuestion(r.trace.Step(k)), newAskedCell(r.trace, k, r.exact).question()}
}

func anotherInput(input link.State, seed uint64) link.State {
	return inputOf(practice.Another(solver.Of(input).trace.Code, seed))
}

// cellsRead says which of the two cells before it a cell adds.
type cellsRead struct{ oneBack, twoBack bool }

func cellsReadAt(step decode.Step) cellsRead {
	return cellsRead{step.One.Refusal == decode.Allowed, step.Two.Refusal == decode.Allowed}
}

// readsOptions lists what can be read at step k, in the order of the cells.
func readsOptions(k uint64) (options []cellsRead, labels []say.Text) {
	only, none := say.Text{EN: "only dp[{0}]", KO: "dp[{0}]만"}, say.Text{EN: "none", KO: "없음"}
	if k == 1 {
		return []cellsRead{{oneBack: true}, {}}, []say.Text{say.Same("dp[0]"), none}
	}
	return []cellsRead{{twoBack: true}, {oneBack: true}, bothCells, {}},
		[]say.Text{only.With(say.N(k - 2)), only.With(say.N(k - 1)), {EN: "both", KO: "둘 다"}, none}
}

func readsQuestion(step decode.Step) predict.Question {
	k := step.K
	options, labels := readsOptions(k)
	question := predict.Question{
		Shown:   lab.Question,
		Prompt:  say.Text{EN: "Which cells add up to <write>dp[{0}]</>?", KO: "<write>dp[{0}]</>{을/를} 구하려면 어느 칸을 더해야 할까요?"}.With(say.N(k)),
		Choices: predict.Lettered(labels...),
		Answer:  string(rune('A' + slices.Index(options, cellsReadAt(step)))),
		Hint: say.Text{
			EN: "Think of the last letter, from 1 to 26. If it is <read>{0}</>, dp[{1}] counts the words before it. If it is <second>{2}</>, dp[{3}] does.",
			KO: "마지막 글자(1~26)로 경우를 나누세요. <read>{0}</>{이라면/라면} 그 앞의 경우의 수는 dp[{1}], <second>{2}</>{이라면/라면} dp[{3}]입니다.",
		}.With(step.One.Digits, say.N(k-1), step.Two.Digits, say.N(max(k, 2)-2)),
		Refute: func(guess string) (say.Text, *mistake.Mistake) { return refuteReads(step, options[guess[0]-'A']) },
		Reason: say.Join(endingWords(step.One, "read"), endingWords(step.Two, "second")),
	}
	if k == 1 {
		question.Prompt = say.Join(cellMeaning, question.Prompt)
		question.Hint = say.Text{
			EN: "dp[0] counts the empty word. If <read>{0}</> is a letter, from 1 to 26, it can follow that word.",
			KO: "dp[0]은 빈 단어 하나를 센 초기값입니다. <read>{0}</>{이/가} 글자(1~26)라면 그 뒤에 붙일 수 있습니다.",
		}.With(step.One.Digits)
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

// refuteReads speaks of each cell that the guess has wrong. A guess with both wrong is no one slip.
func refuteReads(step decode.Step, guess cellsRead) (say.Text, *mistake.Mistake) {
	oneWords, oneSlip := misread(step.One, step.K-1)
	twoWords, twoSlip := misread(step.Two, step.K-2)
	switch right := cellsReadAt(step); {
	case guess.twoBack == right.twoBack:
		return oneWords, oneSlip
	case guess.oneBack == right.oneBack:
		return twoWords, twoSlip
	}
	return say.Join(oneWords, twoWords), nil
}

// misread says why a cell must be added after all, or must not.
func misread(branch decode.Branch, cell uint64) (say.Text, *mistake.Mistake) {
	words, slip := say.Text{
		EN: "Leaving out dp[{0}] loses the words that end in {1}, which is {2}.",
		KO: "dp[{0}]{을/를} 빼면 {2}({1}){으로/로} 끝나는 단어를 놓칩니다.",
	}, mistakes.MissedPair
	switch {
	case branch.Refusal == decode.LoneZero:
		words, slip = say.Text{
			EN: "Adding dp[{0}] makes {1} a letter, but letters start at A = 1.",
			KO: "dp[{0}]{을/를} 더하면 {1}{을/를} 글자로 세게 됩니다. 글자는 A = 1부터입니다.",
		}, mistakes.LoneZero
	case branch.Refusal == decode.LeadingZero:
		words, slip = say.Text{
			EN: "Adding dp[{0}] makes {1} a letter, but no letter starts with 0.",
			KO: "dp[{0}]{을/를} 더하면 {1}{을/를} 글자로 세게 됩니다. 0으로 시작하는 글자는 없습니다.",
		}, mistakes.ZeroPair
	case branch.Refusal == decode.Over26:
		words, slip = say.Text{
			EN: "Adding dp[{0}] makes {1} a letter, but letters end at Z = 26.",
			KO: "dp[{0}]{을/를} 더하면 {1}{을/를} 글자로 세게 됩니다. 글자는 Z = 26까지입니다.",
		}, mistakes.Over26
	case len(branch.Digits) == 1:
		slip = mistakes.MissedSingle
	case "17" <= branch.Digits && branch.Digits <= "19":
		slip = mistakes.BelowSeven
	}
	return words.With(say.N(cell), branch.Digits, branch.Letter), slip
}
