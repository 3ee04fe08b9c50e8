package decode

import (
	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/paste"
)

var judges = []judge.Site{
	{
		Key:  string(decode.BOJ),
		Name: say.Text{EN: "Baekjoon", KO: "백준"},
		Rule: say.Text{EN: "Modulo 1,000,000.", KO: "1,000,000으로 나눈 나머지입니다."},
	}, {
		Key:  string(decode.SPOJ),
		Name: say.Same("SPOJ"),
		Rule: say.Text{EN: "Exact. A line with only 0 ends the input.", KO: "정확한 값입니다. 0만 있는 줄에서 입력이 끝납니다."},
	}, {
		Key:  string(decode.LeetCode),
		Name: say.Same("LeetCode"),
		Rule: say.Text{EN: "Exact.", KO: "정확한 값입니다."},
	},
}

var output = judge.Output{
	Judges: judges,
	Cases:  func(text, site string) *paste.Cases { return decode.Cases(text, decode.Judge(site)) },
	CaseInput: func(code, site string) link.State {
		return inputOf(code).WithFlag("exact", decode.Judge(site) != decode.BOJ)
	},
}

var spec = cases.Spec{
	Parse:  readJudgeInput,
	Limits: say.Text{EN: "1 to 5,000 digits", KO: "숫자 1~5,000개"},
	Answer: decode.BOJ.Answer, Title: nameCode, Link: inputOf,
	Linked: func(state link.State) string {
		code, _, _ := decode.Parse(state.Get("code"))
		return code
	},
	Size: func(code string) int { return len(code) },
}

func readJudgeInput(typed string) (string, say.Text) {
	code, _, err := decode.Parse(typed)
	switch {
	case err != nil:
		return "", explain.Error(err)
	case len(code) > decode.JudgeMaxDigits:
		return "", say.Text{
			EN: "The judge gives at most 5,000 digits, and this has {0}.",
			KO: "채점 데이터는 5,000자리 이하인데, 이 입력은 {0}자리입니다.",
		}.With(say.Grouped(len(code)))
	}
	return code, say.Text{}
}
