package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// questions asks for the digit and then the remainder, and at the end the verdict.
func questions(input link.State, k uint64) []predict.Question {
	trace := solver.Of(input).trace
	step := trace.Step(k)
	switch {
	case step.Final:
		return []predict.Question{verdictQuestion(trace)}
	case step.Broken:
		return []predict.Question{digitQuestion(step)}
	}
	return []predict.Question{digitQuestion(step), remainderQuestion(step)}
}

func anotherInput(input link.State, seed uint64) link.State {
	return inputOf(practice.Another(solver.Of(input).trace.Display, seed))
}

func digitsBelow(n int) []predict.Choice {
	choices := make([]predict.Choice, n)
	for i := range choices {
		choices[i].Key = say.N(i)
	}
	return choices
}

const brokenKey = "X"

func digitQuestion(step bomb.Step) predict.Question {
	q := predict.Question{
		Shown:   lab.Question,
		Prompt:  say.Text{EN: "Which digit does <write>glyph {0}</> show?", KO: "<write>{0}번째 자리</>는 어떤 숫자일까요?"}.With(say.N(step.K)),
		Choices: append(digitsBelow(10), predict.Choice{Key: brokenKey, Label: say.Text{EN: "broken", KO: "깨짐"}}),
		Answer:  brokenKey,
		Hint: say.Text{
			EN: "Only an exact match is a digit. 1 is the right-hand column, 6 and 9 have top and bottom bars, and 7 has no hook.",
			KO: "모양이 정확히 같아야 숫자입니다. 1은 오른쪽 세로줄뿐이고, 6과 9에는 위아래 가로줄이 다 있으며, 7에는 왼쪽 세로줄이 없습니다.",
		},
		Refute: func(guess string) (say.Text, *mistake.Mistake) {
			if guess == brokenKey {
				return say.Text{
					EN: "“Broken” means that no digit matches, but these {0} stars make one exactly.",
					KO: "어떤 숫자와도 다를 때만 ‘깨짐’입니다. 이 자리의 별 {0}개는 한 숫자와 정확히 일치합니다.",
				}.With(say.N(step.Glyph.Count())), nil
			}
			digit := int(guess[0] - '0')
			return unlikeDigit(step.Glyph, digit), digitMistake(step.Glyph, digit)
		},
	}
	if !step.Broken {
		q.Answer = say.N(step.Digit)
		q.Reason = say.Text{EN: "Glyph {0} is <b>{1}</>.", KO: "{0}번째 자리는 <b>{1}</>입니다."}.With(say.N(step.K), q.Answer)
	}
	return q
}

// digitMistake returns the mistake, if any, that reads a glyph as this other digit.
func digitMistake(glyph bomb.Glyph, guess int) *mistake.Mistake {
	digit, differing := glyph.Nearest()
	switch pair := [2]int{min(digit, guess), max(digit, guess)}; {
	case differing != 0 && (glyph^bomb.GlyphOf(guess)).Count() <= differing.Count()+1:
		return mistakes.NearMatch
	case differing == 0 && (pair == [2]int{2, 5} || pair == [2]int{6, 9}):
		return mistakes.Mirrored
	}
	return nil
}

// unlikeDigit names a segment in which a glyph differs from a digit, or else a star.
func unlikeDigit(glyph bomb.Glyph, digit int) say.Text {
	model := bomb.GlyphOf(digit)
	for s := range bomb.Segments {
		switch {
		case model.Lit(s) && !glyph.Lit(s):
			return aboutSegment(say.Text{
				EN: "The digit {0} needs the whole {1} segment, and this glyph lacks it.",
				KO: "숫자 {0}{이라면/라면} {1} 세그먼트가 다 켜져 있어야 하는데, 이 자리는 그렇지 않습니다.",
			}, digit, s)
		case !model.Lit(s) && glyph.Lit(s):
			return aboutSegment(say.Text{
				EN: "The digit {0} has no {1} segment, but this glyph has one.",
				KO: "숫자 {0}에는 {1} 세그먼트가 없는데, 이 자리에는 켜져 있습니다.",
			}, digit, s)
		}
	}
	cell := 0
	for model.Cell(cell) == glyph.Cell(cell) {
		cell++
	}
	return say.Text{
		EN: "The digit {0} has no star in row {1}, column {2}, but this glyph has one.",
		KO: "숫자 {0}의 {1}행 {2}열에는 별이 없는데, 이 자리에는 있습니다.",
	}.With(say.N(digit), say.N(cell/bomb.Columns+1), say.N(cell%bomb.Columns+1))
}

// aboutSegment fills in a number, and a segment's name in each language.
func aboutSegment(words say.Text, number int, s bomb.Segment) say.Text {
	return say.Text{EN: words.With(say.N(number), segmentNames[s].EN).EN, KO: words.With(say.N(number), segmentNames[s].KO).KO}
}

func remainderQuestion(step bomb.Step) predict.Question {
	r, digit, dividend := say.N(step.Before), say.N(step.Digit), say.N(step.Before*10+step.Digit)
	return predict.Question{
		Shown: lab.Reads, Choices: digitsBelow(bomb.Divisor), Answer: say.N(step.After),
		Prompt: say.Text{
			EN: "The remainder was <read>{0}</>, and now comes the digit {1}. What is the new remainder, mod 6?",
			KO: "나머지가 <read>{0}</>인 수 뒤에 {1}{을/를} 붙입니다. 6으로 나눈 나머지는 얼마가 될까요?",
		}.With(r, digit),
		Hint: say.Text{
			EN: "The remainder can stand in for the whole number. Divide {0} × 10 + {1} by 6.",
			KO: "나머지만 계산해도 됩니다. {0} × 10 + {1}{을/를} 6으로 나눠 보세요.",
		}.With(r, digit),
		Refute: func(guess string) (say.Text, *mistake.Mistake) {
			// At the first glyph there is no earlier remainder to mishandle.
			if slip := remainderMistake(step, int(guess[0]-'0')); slip == mistakes.Quotient || slip != nil && step.K > 1 {
				return slip.Refutation.With(guess, r, digit, dividend), slip
			}
			return say.Join(say.Same("{0} × 10 + {1} = {2}.").With(r, digit, dividend), predict.NoRemainder(guess, dividend, "6")), nil
		},
	}
}

// remainderMistake returns the mistake, if any, that gives this wrong remainder at a step.
func remainderMistake(step bomb.Step, guess int) *mistake.Mistake {
	switch r, d := step.Before, step.Digit; guess {
	case (r + d) % bomb.Divisor:
		return mistakes.DigitSum
	case d % bomb.Divisor:
		return mistakes.LastDigit
	case (r*10 + d) / bomb.Divisor:
		return mistakes.Quotient
	case (r + d) * 10 % bomb.Divisor:
		return mistakes.TenTooOften
	}
	return nil
}

func verdictQuestion(trace *bomb.Trace) predict.Question {
	verdict := trace.Verdict
	_, slip := signs(trace.Display)
	answer, why := "B", say.Text{
		EN: "BEER!! needs remainder 0, but {0} leaves {1}.", KO: "BEER!!가 되려면 나머지가 0이어야 하는데, {0}의 나머지는 {1}입니다.",
	}
	switch {
	case verdict.Safe:
		answer, why = "A", say.Text{
			EN: "BOOM!! needs a broken glyph or a remainder other than 0, and {0} has neither.",
			KO: "BOOM!!은 깨진 자리가 있거나 나머지가 0이 아닐 때입니다. {0}{은/는} 어느 쪽도 아닙니다.",
		}
	case verdict.Broken >= 0:
		why = say.Text{
			EN: "BEER!! needs every glyph to be a digit, but glyph {2} is broken.",
			KO: "BEER!!가 되려면 모든 자리가 숫자여야 하는데, {2}번째 자리가 깨져 있습니다.",
		}
	}
	return predict.Question{
		Shown: lab.Question, Answer: answer,
		Prompt:  say.Text{EN: "Now the wire is cut. What happens?", KO: "이제 전선을 자릅니다. 어떻게 될까요?"},
		Choices: predict.Lettered(say.Same("BEER!!"), say.Same("BOOM!!")),
		Hint: say.Text{
			EN: "It is safe only if every glyph is a digit and the last remainder is 0.",
			KO: "모든 자리가 숫자이고 마지막 나머지가 0일 때만 안전합니다.",
		},
		Refute: func(string) (say.Text, *mistake.Mistake) {
			return why.With(say.Short(verdict.Number, 13), say.N(verdict.Remainder), say.N(verdict.Broken+1)), slip
		},
	}
}
