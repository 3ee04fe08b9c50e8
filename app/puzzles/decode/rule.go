package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/rule"
)

// courseCode is the code that the first three stages work on.
const courseCode = "25114"

func course() *rule.Course {
	return &rule.Course{
		Stages: []rule.Stage{
			{
				Name:    say.Text{EN: "Find the words", KO: "단어 찾기"},
				Point:   say.Text{EN: "One code can be many words", KO: "암호 하나가 여러 단어가 됩니다"},
				Ask:     askForWords,
				Picture: cuttingTable,
			}, {
				Name:    say.Text{EN: "Sort them", KO: "분류하기"},
				Point:   say.Text{EN: "The last letter splits the problem in two", KO: "마지막 글자로 문제를 둘로 나눕니다"},
				Ask:     askToSort,
				Picture: sortingTable,
			},
			rule.Write(say.Text{EN: "Each count is built from earlier counts", KO: "앞에서 구한 값으로 점화식을 세웁니다"}),
			rule.Test,
			{
				Name:    say.Text{EN: "Make it fast", KO: "빠르게 만들기"},
				Point:   say.Text{EN: "Never work out the same count twice", KO: "같은 값은 두 번 계산하지 않습니다"},
				Ask:     askForRepeats,
				Picture: prunedTree,
			},
		},
		Rule: recurrenceRule(),
		Summary: rule.Summary{
			Name: say.Text{EN: "Dynamic programming", KO: "동적 계획법(DP)"},
			Form: say.Text{
				EN: "dp[0] = 1\ndp[i] = <read>dp[i−1]</> (digit 1…9)\n      + <second>dp[i−2]</> (pair 10…26)",
				KO: "dp[0] = 1\ndp[i] = <read>dp[i−1]</> (한 자리 1~9)\n      + <second>dp[i−2]</> (두 자리 10~26)",
			},
			Idea: say.Text{
				EN: "Split by the last choice, and keep the answer to each smaller problem.",
				KO: "마지막 선택으로 경우를 나누고, 부분 문제의 답은 저장해 두고 다시 씁니다.",
			},
			Cost: say.Text{EN: "<b>O(n)</> time for n digits", KO: "n자리일 때 시간 복잡도 <b>O(n)</>"},
		},
	}
}
