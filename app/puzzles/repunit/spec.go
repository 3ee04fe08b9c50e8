package repunit

import (
	"strconv"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/solvers/paste"
	"github.com/digitlab/digitlab/solvers/repunit"
)

var output = judge.Output{
	Cases:     func(text, _ string) *paste.Cases { return repunit.Cases(text) },
	CaseInput: func(n, _ string) link.State { return link.Of("n", n) },
}

var spec = cases.Spec{
	Parse:  readJudgeInput,
	Limits: say.Text{EN: "n up to 10,000, not a multiple of 2 or 5", KO: "2나 5의 배수가 아닌 10,000 이하의 n"},
	Answer: func(n string) string { return repunit.Answer(valueOf(n)) },
	Title:  say.Same,
	Link:   func(n string) link.State { return link.Of("n", n) },
	Linked: func(state link.State) string {
		if n, _, err := repunit.Parse(state.Get("n")); err == nil {
			return say.N(n)
		}
		return ""
	},
	Size: lengthOf,
}

func readJudgeInput(typed string) (string, say.Text) {
	n, _, err := repunit.Parse(typed)
	if err != nil {
		return "", explain.Error(err)
	}
	if n > repunit.JudgeMax {
		return "", say.Text{EN: "The judge never gives an n above 10,000.", KO: "채점 데이터의 n은 10,000을 넘지 않습니다."}
	}
	if _, exists := repunit.Length(n); !exists {
		return "", say.Text{
			EN: "The judge never gives a multiple of 2 or 5, such as {0}. Try an n that ends in 1, 3, 7 or 9.",
			KO: "{0}처럼 2나 5의 배수인 n은 채점 데이터에 없습니다. 1, 3, 7, 9로 끝나는 수를 넣어 보세요.",
		}.With(say.N(n))
	}
	return say.N(n), say.Text{}
}

// valueOf reads a number in plain digits, and gives 0 for any other text.
func valueOf(n string) uint64 {
	value, _ := strconv.ParseUint(n, 10, 64)
	return value
}

// lengthOf is 0 where there is no repunit.
func lengthOf(n string) int {
	length, _ := repunit.Length(valueOf(n))
	return int(length)
}
