package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/paste"
)

var output = judge.Output{
	Cases: func(text, _ string) *paste.Cases { return bomb.Cases(text) },
	CaseInput: func(stars, _ string) link.State {
		display, _, err := bomb.ParseStars(stars)
		if err != nil {
			return link.Of("code", stars)
		}
		return inputOf(display)
	},
}

var spec = cases.Spec{
	Parse:  readJudgeInput,
	Limits: say.Text{EN: "2 to 8 digits, with ? for a broken glyph", KO: "숫자 2~8개, 깨진 자리는 ?"},
	Answer: func(stars string) string { return bomb.Solve(bomb.FromStars(stars)).String() },
	Title:  func(stars string) say.Text { return say.Same(digitsOf(stars)) },
	Link:   func(stars string) link.State { return inputOf(bomb.FromStars(stars)) },
	Linked: func(state link.State) string {
		if display, _, err := readInput(state); err == nil {
			return display.Stars()
		}
		return ""
	},
	Size: func(stars string) int { return (strings.IndexByte(stars, '\n') + 1) / (bomb.Columns + 1) },
}

func readJudgeInput(typed string) (string, say.Text) {
	display, _, err := bomb.Parse(typed)
	switch {
	case err != nil:
		return "", explain.Error(err)
	case len(display) < bomb.JudgeMinGlyphs || len(display) > bomb.JudgeMaxGlyphs:
		return "", say.Text{
			EN: "The judge gives 2 to 8 glyphs, and this has {0}.",
			KO: "채점 데이터는 2~8자리인데, 이 입력은 {0}자리입니다.",
		}.With(say.N(len(display)))
	}
	return display.Stars(), say.Text{}
}

func digitsOf(stars string) string { return bomb.FromStars(stars).Digits() }

// displayOf reads digits, with "?" for a broken glyph, that are known to be well formed.
func displayOf(code string) bomb.Display {
	display, _, _ := bomb.Parse(code)
	return display
}

// starsOf returns a case for each word of the text.
func starsOf(codes string) (inputs []string) {
	for _, code := range strings.Fields(codes) {
		inputs = append(inputs, displayOf(code).Stars())
	}
	return inputs
}

func verdictWord(safe bool) string { return bomb.Verdict{Safe: safe}.String() }
