package decode

import (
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

// Judges implements judge.Puzzle.
func (*Puzzle) Judges() []judge.Site { return judges }

// Cases implements judge.Puzzle.
func (*Puzzle) Cases(text, site string) *paste.Cases { return decode.Cases(text, decode.Judge(site)) }

// CaseInput implements judge.Puzzle.
func (*Puzzle) CaseInput(code, site string) link.State {
	return inputOf(code).WithFlag("exact", decode.Judge(site) != decode.BOJ)
}
