package repunit

import (
	"strconv"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// questions asks for the next remainder, and at the end what it means.
func questions(input link.State, k uint64) []predict.Question {
	trace := solver.Of(input).trace
	remainder := remainderQuestion(trace, k)
	if k < trace.Last() {
		return []predict.Question{remainder}
	}
	remainder.Reason = say.Text{EN: "The remainder is <write>{0}</>.", KO: "나머지는 <write>{0}</>입니다."}.With(remainder.Answer)
	if trace.Exists() {
		return []predict.Question{remainder, lengthQuestion(trace)}
	}
	return []predict.Question{remainder, loopQuestion(trace)}
}

func anotherInput(input link.State, seed uint64) link.State {
	return inputOf(practice.Another(solver.Of(input).trace.N, seed))
}

func remainderQuestion(trace *repunit.Trace, k uint64) predict.Question {
	step, n := trace.Step(k), say.N(trace.N)
	r := say.N(step.Before)
	q := predict.Question{
		Shown: lab.Question, Answer: say.N(step.Remainder),
		Prompt: say.Text{
			EN: "The remainder is <read>{0}</>. Write another 1: what is the new remainder, mod {1}?",
			KO: "지금 나머지는 <read>{0}</>입니다. 1을 하나 더 붙이면 {1}{으로/로} 나눈 나머지는 얼마일까요?",
		}.With(r, n),
		Hint: say.Text{
			EN: "The remainder can stand in for the whole number. Divide {0} × 10 + 1 = {1} by {2}.",
			KO: "나머지만 계산해도 됩니다. {0} × 10 + 1 = {1}{을/를} {2}{으로/로} 나눠 보세요.",
		}.With(r, step.Dividend, n),
		Refute: func(guess string) (say.Text, *mistake.Mistake) {
			why := predict.NoRemainder(guess, step.Dividend, n)
			if k == 1 { // there is no earlier remainder to mishandle
				return why, nil
			}
			if slip := remainderMistake(step, trace.N, guess); slip != nil {
				return slip.Refutation.With(guess, r, n, step.Dividend), slip
			}
			return say.Join(say.Same("{0} × 10 + 1 = {1}.").With(r, step.Dividend), why), nil
		},
	}
	if k == 1 {
		q.Prompt = say.Text{
			EN: "Start with a single 1. What is left when you divide it by {0}?", KO: "1부터 시작합니다. 1을 {0}{으로/로} 나눈 나머지는 얼마일까요?",
		}.With(n)
		q.Hint = say.Text{
			EN: "Take {0} away from 1 as often as you can. What is left?", KO: "1에서 {0}{을/를} 뺄 수 있는 만큼 빼면 얼마가 남을까요?",
		}.With(n)
	}
	return q
}

// remainderMistake returns the mistake, if any, that gives this wrong remainder at a step.
func remainderMistake(step repunit.Step, n uint64, guess string) *mistake.Mistake {
	var reduced uint64
	for _, digit := range guess {
		reduced = factor.MulAdd(reduced, 10, uint64(digit-'0'), n)
	}
	switch {
	case reduced == step.Remainder:
		return mistakes.Unreduced
	case guess == say.N(factor.MulAdd(step.Before, 10, 0, n)):
		return mistakes.NoOne
	case guess == say.N(factor.MulAdd(step.Before, 1, 1, n)):
		return mistakes.NoTen
	case guess == say.N(step.Digit):
		return mistakes.Quotient
	case step.K > 2 && guess == say.N(factor.MulAdd(step.Before, 9, 2, n)): // 10ᵏ⁻¹ is nine times the repunit before, plus 1.
		return mistakes.Reset
	case guess == say.N(factor.MulAdd(step.Remainder, 10, 1, n)):
		return mistakes.StepAhead
	case step.Remainder > 0 && guess == say.N(n-step.Remainder):
		return mistakes.Shortfall
	}
	return nil
}

func lengthQuestion(trace *repunit.Trace) predict.Question {
	return predict.Question{
		Shown: lab.Result, Answer: trace.Answer(),
		Prompt: say.Text{EN: "So what does the program print for n = {0}?", KO: "그러면 n = {0}일 때 프로그램은 무엇을 출력할까요?"}.With(say.N(trace.N)),
		Hint: say.Text{
			EN: "Remainder 0 means that this number is a multiple of n. The problem asks how many ones it has.",
			KO: "나머지가 0이면 이 수가 n의 배수입니다. 문제는 이 수가 몇 자리인지 묻습니다.",
		},
		Refute: func(guess string) (say.Text, *mistake.Mistake) { return refuteLength(trace, guess) },
	}
}

func refuteLength(trace *repunit.Trace, guess string) (say.Text, *mistake.Mistake) {
	var short *mistake.Mistake
	if guess == say.N(trace.Last()-1) {
		short = mistakes.OneShort
	}
	switch ones, err := strconv.ParseUint(guess, 10, 64); {
	case guess == repunit.Ones(trace.Last(), len(guess)+1).String():
		return say.Text{
			EN: "{0} is the multiple itself. The program prints how many digits it has.",
			KO: "{0}{은/는} 배수 그 자체입니다. 출력할 것은 그 수의 자릿수입니다.",
		}.With(guess), mistakes.TheRepunit
	case guess == "0":
		return say.Text{
			EN: "0 is the remainder. The program prints how many ones it took to get there.",
			KO: "0은 나머지입니다. 출력할 것은 나머지가 0이 될 때까지 붙인 1의 개수입니다.",
		}, nil
	case err == nil && ones < trace.Last():
		return say.Text{
			EN: "With {0} {0|one|ones} the remainder is still {1}, not 0.", KO: "1이 {0}개일 때는 나머지가 아직 0이 아니라 {1}입니다.",
		}.With(guess, say.N(trace.Remainder(ones))), short
	}
	return say.Text{
		EN: "The program stops at the first remainder 0, and that came before {0} ones.",
		KO: "나머지가 처음 0이 될 때 멈추는데, 1을 {0}개 붙이기 전에 이미 0이 되었습니다.",
	}.With(guess), nil
}

func loopQuestion(trace *repunit.Trace) predict.Question {
	return predict.Question{
		Shown: lab.Result, Answer: "B",
		Prompt:  say.Text{EN: "If we keep writing ones, will the remainder ever be 0?", KO: "1을 계속 붙이면 언젠가 나머지가 0이 될까요?"},
		Choices: predict.Lettered(say.Text{EN: "yes, later", KO: "언젠가 된다"}, say.Text{EN: "never", KO: "되지 않는다"}),
		Hint: say.Text{
			EN: "Each remainder depends only on the one before it. Have you seen this one already?",
			KO: "다음 나머지는 바로 앞의 나머지만으로 정해집니다. 지금 나머지가 앞에서도 나왔나요?",
		},
		Refute: func(string) (say.Text, *mistake.Mistake) {
			return say.Text{
				EN: "For “yes, later” a new remainder must come. But step {0} had {1} too, so the same ones repeat from here.",
				KO: "‘언젠가 된다’가 맞으려면 새 나머지가 나와야 합니다. 그런데 {0}단계의 나머지도 {1}이므로 같은 값만 되풀이됩니다.",
			}.With(say.N(trace.Tail), say.N(trace.Remainder(trace.Last()))), mistakes.WaitsForZero
		},
	}
}
