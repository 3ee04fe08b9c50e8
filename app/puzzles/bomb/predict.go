package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/bomb/practice"
)

// Questions implements predict.Puzzle: the digit and then the remainder, and at the end the verdict.
func (*Puzzle) Questions(r lab.Run, k uint64) []predict.Question {
	trace := r.(*run).trace
	step := trace.Step(k)
	switch {
	case step.Final:
		return []predict.Question{verdictQuestion(trace)}
	case step.Broken:
		return []predict.Question{digitQuestion(step)}
	}
	return []predict.Question{digitQuestion(step), remainderQuestion(step)}
}

// Another implements predict.Puzzle.
func (*Puzzle) Another(r lab.Run, seed uint64) link.State {
	return inputOf(practice.Another(r.(*run).trace.Display, seed))
}

// FieldSpoils implements predict.Puzzle: the field spells out each digit, and marks each broken glyph.
func (*Puzzle) FieldSpoils() bool { return true }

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
		Prompt:  say.Text{EN: "Which digit is <write>glyph {0}</>? Or is it broken?", KO: "<write>{0}번째 자리</>는 어떤 숫자일까요? 아니면 깨진 자리일까요?"}.With(say.N(step.K)),
		Choices: append(digitsBelow(10), predict.Choice{Key: brokenKey, Label: say.Text{EN: "broken", KO: "깨짐"}}),
		Answer:  brokenKey,
		Hint: say.Text{
			EN: "All 15 cells must match a digit. A 1 is the right-hand column; 6 and 9 have both a top and a bottom bar; 7 has no hook on the left.",
			KO: "15칸이 모두 맞아야 숫자입니다. 1은 오른쪽 세로줄이고, 6과 9는 위아래 가로줄이 다 있으며, 7은 왼쪽에 세로줄이 없습니다.",
		},
		Slip: func(guess string) say.Text {
			if guess == brokenKey {
				return say.Text{EN: "All 15 cells do match one digit.", KO: "15칸이 모두 어떤 숫자와 일치합니다."}
			}
			return slipSentences[practice.DigitSlip(step.Glyph, int(guess[0]-'0'))].With(guess)
		},
	}
	if !step.Broken {
		q.Answer = say.N(step.Digit)
		q.Reason = say.Text{EN: "Glyph {0} is <b>{1}</>.", KO: "{0}번째 자리는 <b>{1}</>입니다."}.With(say.N(step.K), q.Answer)
	}
	return q
}

func remainderQuestion(step bomb.Step) predict.Question {
	r, digit := say.N(step.Before), say.N(step.Digit)
	return predict.Question{
		Shown: lab.Reads, Choices: digitsBelow(bomb.Divisor), Answer: say.N(step.After),
		Prompt: say.Text{
			EN: "The remainder was <read>{0}</>, and the next digit is {1}. What is the remainder modulo 6 now?",
			KO: "나머지가 <read>{0}</>인 수 뒤에 {1}{이/가} 붙습니다. 이제 6으로 나눈 나머지는 얼마일까요?",
		}.With(r, digit),
		Hint: say.Text{
			EN: "A new digit multiplies the number by 10 and is then added. Do the same to the remainder: divide {0} × 10 + {1} by 6.",
			KO: "숫자가 붙으면 앞의 수를 10배 한 뒤 그 숫자를 더하게 됩니다. 나머지에도 똑같이 해서 {0} × 10 + {1}{을/를} 6으로 나눠 보세요.",
		}.With(r, digit),
		Slip: func(guess string) say.Text {
			return slipSentences[practice.RemainderSlip(step, int(guess[0]-'0'))].With(digit, r)
		},
	}
}

func verdictQuestion(trace *bomb.Trace) predict.Question {
	q := predict.Question{
		Shown:   lab.Question,
		Prompt:  say.Text{EN: "Now the wire is cut. What happens?", KO: "이제 전선을 자릅니다. 어떻게 될까요?"},
		Choices: predict.Lettered(say.Same("BEER!!"), say.Same("BOOM!!")),
		Answer:  "B",
		Hint: say.Text{
			EN: "It is safe only if every glyph is a digit and the last remainder is 0.",
			KO: "모든 자리가 숫자이고 마지막 나머지가 0일 때만 안전합니다.",
		},
		Slip: func(string) say.Text { return slipSentences[practice.VerdictSlip(trace.Display)] },
	}
	if trace.Verdict.Safe {
		q.Answer = "A"
	}
	return q
}

// slipSentences take the digit, and the remainder before it.
var slipSentences = [...]say.Text{
	practice.NearMatch: {
		EN: "It looks like {0}, but some cells differ. Only an exact match counts.",
		KO: "{0}{과/와} 비슷하지만 다른 칸이 있습니다. 정확히 같아야 숫자로 칩니다.",
	},
	practice.Mirrored: {
		EN: "It is easy to confuse with {0}. Look at which side the upright bars are on.",
		KO: "{0}{과/와} 헷갈리기 쉬운 숫자입니다. 세로줄이 어느 쪽에 있는지 보세요.",
	},
	practice.DigitSum: {
		EN: "That is ({1} + {0}) mod 6. Summing digits works for 3, but for 6 the remainder must be multiplied by 10 first.",
		KO: "그 값은 ({1} + {0}) mod 6입니다. 각 자리를 더하는 방법은 3으로 나눌 때는 맞지만, 6으로 나눌 때는 나머지에 먼저 10을 곱해야 합니다.",
	},
	practice.LastDigit: {
		EN: "That is {0} mod 6, the last digit alone. The remainder {1} from before counts too.",
		KO: "그 값은 마지막 숫자만 본 {0} mod 6입니다. 앞에서 온 나머지 {1}도 넣어야 합니다.",
	},
	practice.TenTooOften: {
		EN: "That is ({1} + {0}) × 10 mod 6. Multiply by 10 before you add the digit, not after.",
		KO: "그 값은 ({1} + {0}) × 10 mod 6입니다. 10은 숫자를 더하기 전에 곱해야 합니다.",
	},
	practice.Quotient: {
		EN: "That is the quotient of ({1} × 10 + {0}) ÷ 6. We want what is left over.",
		KO: "그 값은 ({1} × 10 + {0}) ÷ 6의 몫입니다. 구할 것은 나머지입니다.",
	},
	practice.SkipsBroken: {
		EN: "A broken glyph cannot be skipped or taken for 0: the display is then not a number.",
		KO: "깨진 자리는 건너뛰거나 0으로 칠 수 없습니다. 하나라도 있으면 수가 아닙니다.",
	},
	practice.OnlyEven: {
		EN: "The number is even, but a multiple of 6 must be a multiple of 3 too.",
		KO: "짝수이기는 하지만, 6의 배수는 3의 배수이기도 해야 합니다.",
	},
	practice.OnlyByThree: {
		EN: "The number is a multiple of 3, but a multiple of 6 must be even too.",
		KO: "3의 배수이기는 하지만, 6의 배수는 짝수이기도 해야 합니다.",
	},
	practice.ZeroIsUnsafe: {EN: "Zero is a multiple of 6 too: 0 = 6 × 0.", KO: "0 = 6 × 0이므로 0도 6의 배수입니다."},
}
