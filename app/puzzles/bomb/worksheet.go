package bomb

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/bomb/practice"
	"github.com/digitlab/digitlab/solvers/dice"
)

// PickExercise implements worksheet.Puzzle.
func (*Puzzle) PickExercise(roll *dice.Dice, level int) string {
	return practice.Exercise(roll, level).Hex()
}

// Exercise implements worksheet.Puzzle.
func (*Puzzle) Exercise(hex string, _ int) worksheet.Exercise {
	display, _ := bomb.ParseHex(hex)
	trace := bomb.NewTrace(display)
	pictures, digits, remainders := make([]*ui.Node, len(display)), make([]string, len(display)), make([]string, len(display))
	for i, glyph := range display {
		pictures[i] = ui.Div("", cellGrid(glyph, 0)).Picture(glyphInWords(i, glyph))
		if step := trace.Step(uint64(i + 1)); !step.Final && !step.Broken {
			digits[i], remainders[i] = say.N(step.Digit), say.N(step.After)
		}
	}
	return worksheet.Exercise{
		Input: inputOf(display), Name: display.Digits(),
		Task: say.Text{
			EN: "Only a multiple of 6 is safe. From r = 0, each digit d turns r into (r × 10 + d) mod 6. Stop at a glyph that is not a digit.",
			KO: "6의 배수일 때만 안전합니다. r = 0에서 시작해 숫자 d마다 r을 (r × 10 + d) mod 6으로 바꾸세요. 깨진 자리가 나오면 멈춥니다.",
		},
		Rows: []worksheet.Row{
			{Label: say.Text{EN: "glyph", KO: "모양"}, Cells: digits, Given: len(digits), Pictures: pictures},
			{Label: say.Text{EN: "digit d", KO: "숫자 d"}, Cells: digits},
			{Label: say.Text{EN: "remainder r", KO: "나머지 r"}, Cells: remainders},
		},
		Question: say.Text{EN: "BEER!! (safe) or BOOM!!", KO: "BEER!!(안전) 또는 BOOM!!"}, Answer: trace.Verdict.String(),
	}
}
