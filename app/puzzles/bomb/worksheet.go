package bomb

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// pickExercise draws a display. A warm-up has three digits, and is safe one time in two.
func pickExercise(roll *dice.Dice, request worksheet.Request) string {
	if !request.WarmUp {
		return practice.Exercise(roll, request.Level).Hex()
	}
	number := bomb.Divisor * roll.Between(17, 165)
	if roll.OneIn(2) {
		number += roll.Between(1, bomb.Divisor-1)
	}
	return displayOf(say.N(number)).Hex()
}

func ownExercise(typed string) (hex string, fault say.Text) {
	display, _, err := bomb.Parse(typed)
	if err != nil {
		return "", worksheet.Unreadable(err)
	}
	if len(display) > worksheet.Widest {
		return "", worksheet.TooLong(worksheet.Widest)
	}
	return display.Hex(), fault
}

func makeExercise(hex string, _ worksheet.Request) worksheet.Exercise {
	display, _ := bomb.ParseHex(hex)
	trace := bomb.NewTrace(display)
	pictures, digits, remainders := make([]*ui.Node, len(display)), make([]string, len(display)), make([]string, len(display))
	for i, glyph := range display {
		pictures[i] = ui.Div("", cellGrid(glyph, 0)).Picture(glyphInWords(i, glyph))
		if step := trace.Step(uint64(i + 1)); !step.Final && !step.Broken {
			digits[i], remainders[i] = say.N(step.Digit), say.N(step.After)
		}
	}
	why, because := whyOnlyRemainders(trace)
	return worksheet.Exercise{
		Why: why, Because: because,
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

func whyOnlyRemainders(trace *bomb.Trace) (why, because say.Text) {
	why = say.Text{EN: "The table never holds the whole number. Why is its verdict right all the same?", KO: "표에서는 수 전체를 한 번도 쓰지 않았습니다. 그래도 판정이 옳은 이유는 무엇일까요?"}
	if broken := trace.Verdict.Broken; broken >= 0 {
		return why, say.Text{
			EN: "Glyph {0} is none of the ten digits, so there is no number, whatever the other glyphs are.",
			KO: "{0}번째 자리가 숫자가 아니므로, 나머지 자리와 상관없이 수가 되지 않습니다.",
		}.With(say.N(broken + 1))
	}
	return why, say.Text{
		EN: "Each step drops only a multiple of 6, and ten times that is still one. So r is what the number leaves: {0} = 6 × {1} + {2}.",
		KO: "매번 6의 배수만 버리고, 6의 배수는 10배 해도 6의 배수입니다. 그래서 r은 수 전체의 나머지입니다: {0} = 6 × {1} + {2}.",
	}.With(trace.Verdict.Number, trace.Verdict.Quotient, say.N(trace.Verdict.Remainder))
}
