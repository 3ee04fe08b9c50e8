package repunit

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/repunit"
	"github.com/digitlab/digitlab/solvers/repunit/practice"
)

// Questions implements predict.Puzzle: the next remainder, and at the end what it means.
func (*Puzzle) Questions(r lab.Run, k uint64) []predict.Question {
	trace := r.(*run).trace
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

// Another implements predict.Puzzle.
func (*Puzzle) Another(r lab.Run, seed uint64) link.State {
	return link.Of("n", say.N(practice.Another(r.(*run).trace.N, seed)))
}

// FieldSpoils implements predict.Puzzle.
func (*Puzzle) FieldSpoils() bool { return false }

func remainderQuestion(trace *repunit.Trace, k uint64) predict.Question {
	step, n := trace.Step(k), say.N(trace.N)
	q := predict.Question{
		Shown: lab.Question, Answer: say.N(step.Remainder),
		Prompt: say.Text{
			EN: "The remainder is <read>{0}</>. Write another 1: what is the remainder modulo {1} now?",
			KO: "지금 나머지는 <read>{0}</>입니다. 1을 하나 더 붙이면 {1}{으로/로} 나눈 나머지는 얼마일까요?",
		}.With(say.N(step.Before), n),
		Hint: say.Text{
			EN: "Another 1 multiplies the number by 10 and adds 1, and does the same to its remainder. What is left when {1} is divided by {2}?",
			KO: "1을 붙이면 수는 10배에 1을 더한 값이 되고, 나머지도 똑같이 바뀝니다. {1}{을/를} {2}{으로/로} 나누면 얼마가 남을까요?",
		}.With(say.N(step.Before), step.Dividend, n),
		Slip: func(guess string) say.Text {
			return slipSentences[practice.RemainderSlip(trace, k, guess)].With(say.N(step.Before), n, step.Dividend)
		},
	}
	if k == 1 {
		q.Prompt = say.Text{
			EN: "Start with a single 1. What is its remainder modulo {0}?", KO: "1 하나로 시작합니다. 1을 {0}{으로/로} 나눈 나머지는 얼마일까요?",
		}.With(n)
		q.Hint = say.Text{
			EN: "Take {0} away from 1 as often as you can. What is left?", KO: "1에서 {0}{을/를} 뺄 수 있는 만큼 빼 보세요. 얼마가 남나요?",
		}.With(n)
	}
	return q
}

func lengthQuestion(trace *repunit.Trace) predict.Question {
	return predict.Question{
		Shown: lab.Result, Answer: trace.Answer(),
		Prompt: say.Text{EN: "So what does the program print for n = {0}?", KO: "그러면 n = {0}일 때 프로그램은 무엇을 출력할까요?"}.With(say.N(trace.N)),
		Hint: say.Text{
			EN: "A remainder of 0 means that n divides this repunit. The puzzle asks how many ones it has.",
			KO: "나머지가 0이면 이 레퓨닛은 n의 배수입니다. 문제는 그 수에 1이 몇 개인지를 묻습니다.",
		},
		Slip: func(guess string) say.Text { return slipSentences[practice.LengthSlip(trace, guess)] },
	}
}

func loopQuestion(trace *repunit.Trace) predict.Question {
	return predict.Question{
		Shown: lab.Result, Answer: "B",
		Prompt:  say.Text{EN: "If we keep writing ones, will the remainder ever be 0?", KO: "1을 계속 붙이면 언젠가 나머지가 0이 될까요?"},
		Choices: predict.Lettered(say.Text{EN: "yes, later", KO: "언젠가 된다"}, say.Text{EN: "never", KO: "되지 않는다"}),
		Hint: say.Text{
			EN: "Each remainder depends only on the one before it. Have you seen this one already?",
			KO: "나머지는 바로 앞의 나머지만으로 정해집니다. 이 나머지가 앞에서도 나왔나요?",
		},
		Slip: func(string) say.Text {
			return say.Text{
				EN: "A program that waits for 0 here never ends: step {0} had this remainder too.",
				KO: "여기서 0을 기다리는 프로그램은 끝나지 않습니다. {0}단계의 나머지도 이것과 같았습니다.",
			}.With(say.N(trace.Tail))
		},
	}
}

// slipSentences take the remainder before, n, and ten times that remainder plus 1.
var slipSentences = [...]say.Text{
	practice.Unreduced: {
		EN: "You have not finished dividing: a remainder is less than {1}.",
		KO: "아직 다 나누지 않았습니다. 나머지는 {1}보다 작아야 합니다.",
	},
	practice.NoOne: {
		EN: "That is {0} × 10 mod {1}: you wrote a 0 at the end, not a 1.",
		KO: "그 값은 {0} × 10 mod {1}입니다. 끝에 1이 아니라 0을 붙였습니다.",
	},
	practice.NoTen: {
		EN: "That is ({0} + 1) mod {1}: you added 1, but writing a digit also multiplies by 10.",
		KO: "그 값은 ({0} + 1) mod {1}입니다. 숫자를 붙일 때는 10을 곱한 뒤에 1을 더해야 합니다.",
	},
	practice.Quotient: {
		EN: "That is the quotient of {2} ÷ {1}. We want what is left over.",
		KO: "그 값은 {2} ÷ {1}의 몫입니다. 구할 것은 나머지입니다.",
	},
	practice.Reset: {
		EN: "That is the remainder of 10…01, as if the ones in between were lost.",
		KO: "그 값은 10…01의 나머지입니다. 가운데의 1들을 빠뜨렸습니다.",
	},
	practice.StepAhead: {
		EN: "You are a step ahead: you wrote two ones, not one.",
		KO: "한 단계 앞서갔습니다. 1을 하나가 아니라 둘 붙였습니다.",
	},
	practice.Shortfall: {
		EN: "That is how far {2} is below the next multiple of {1}. Count up from the multiple before it.",
		KO: "그 값은 {2}보다 큰 {1}의 배수와의 차입니다. 바로 아래 배수보다 얼마나 큰지 구하세요.",
	},
	practice.OneShort: {
		EN: "That is one short: the first 1 counts too.",
		KO: "하나 모자랍니다. 맨 처음의 1도 세어야 합니다.",
	},
	practice.TheRepunit: {
		EN: "That is the multiple itself. The program prints how many digits it has.",
		KO: "그것은 배수 자체입니다. 프로그램은 그 수의 자릿수를 출력합니다.",
	},
}
