package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/rule"
)

func course() *rule.Course {
	return &rule.Course{
		Stages: []rule.Stage{
			{
				Name:    say.Text{EN: "Cut it up", KO: "잘라 내기"},
				Point:   say.Text{EN: "Each glyph's place can be worked out", KO: "숫자의 위치는 계산으로 찾습니다"},
				Ask:     askForColumns,
				Picture: starColumns,
			}, {
				Name:    say.Text{EN: "Read a glyph", KO: "숫자 읽기"},
				Point:   say.Text{EN: "Nearly a digit is not a digit", KO: "한 칸만 달라도 숫자가 아닙니다"},
				Ask:     askForDigits,
				Picture: glyphQuiz,
			},
			rule.Write(say.Text{EN: "A number is built one digit at a time", KO: "수는 한 자리씩 만들어 갑니다"}),
			rule.Test,
		},
		Rule: readingRule(),
		Summary: rule.Summary{
			Name: say.Text{EN: "Horner's rule", KO: "호너의 방법"},
			Form: say.Same("<write>r</> = (<read>r</> × 10 + d) mod 6"),
			Idea: say.Text{
				EN: "Each new digit shifts the number one place. Keep only the remainder, and a display of any length needs one small variable.",
				KO: "숫자를 읽을 때마다 앞의 수를 한 자리 밀어 올립니다. 나머지만 남기면 아무리 긴 수도 작은 변수 하나로 충분합니다.",
			},
			Cost: say.Text{EN: "<b>O(n)</> time for n glyphs", KO: "n자리일 때 시간 복잡도 <b>O(n)</>"},
		},
	}
}
