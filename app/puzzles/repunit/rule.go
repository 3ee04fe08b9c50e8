package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/rule"
)

func course() *rule.Course {
	return &rule.Course{
		Stages: []rule.Stage{
			{
				Name:    say.Text{EN: "Divide", KO: "나눠 보기"},
				Point:   say.Text{EN: "Repunits soon get too big to divide", KO: "레퓨닛은 금세 너무 커집니다"},
				Ask:     askToDivide,
				Picture: divisionPicture,
			}, {
				Name:    say.Text{EN: "Keep less", KO: "나머지만 보기"},
				Point:   say.Text{EN: "The last remainder is all you need", KO: "바로 앞의 나머지만 알면 됩니다"},
				Ask:     askForNextRemainder,
				Picture: stepPicture,
			},
			rule.Write(say.Text{EN: "A loop needs a start, a step and a stop", KO: "반복문에는 시작, 갱신, 종료가 필요합니다"}),
			rule.Test,
			{
				Name:    say.Text{EN: "Why it ends", KO: "끝나는 이유"},
				Point:   say.Text{EN: "New remainders must run out", KO: "새로운 나머지는 언젠가 바닥납니다"},
				Ask:     askWhyItEnds,
				Picture: holesPicture,
			},
		},
		Rule: loopRule(),
		Summary: rule.Summary{
			Name: say.Text{EN: "Modular arithmetic", KO: "나머지 연산"},
			Form: say.Same("<write>r</> = (<read>r</> × 10 + 1) mod n"),
			Idea: say.Text{
				EN: "When only the remainder matters, take it after every + and ×. By the pigeonhole principle, 0 or a repeat comes within n steps.",
				KO: "나머지만 필요하면 더하고 곱할 때마다 나머지만 남깁니다. 비둘기집 원리에 따라 n번 안에 0이나 같은 나머지가 나옵니다.",
			},
			Cost: say.Text{EN: "<b>O(n)</> time, with numbers below 10n", KO: "시간 복잡도 <b>O(n)</>, 다루는 수는 10n 미만"},
		},
	}
}

// remainderFault says why given is not what the dividend leaves.
func remainderFault(dividend, n, given int) say.Text {
	words := say.Text{
		EN: "If {2} were left over, {0} − {2} = {3} would be a multiple of {1}. It is not.",
		KO: "나머지가 {2}이면 {0} − {2} = {3}{이/가} {1}의 배수여야 하는데, 그렇지 않습니다.",
	}
	switch {
	case given == dividend/n:
		words = say.Text{EN: "{2} is how many times {1} goes into {0}. What is left over?", KO: "{2}{은/는} {0}{을/를} {1}{으로/로} 나눈 몫입니다. 남는 수는 얼마일까요?"}
	case given >= n:
		words = say.Text{EN: "{1} still fits into {2}. A remainder is less than {1}.", KO: "{2}에서는 {1}{을/를} 더 뺄 수 있습니다. 나머지는 {1}보다 작아야 합니다."}
	}
	return words.With(say.N(dividend), say.N(n), say.N(given), say.N(dividend-given))
}
