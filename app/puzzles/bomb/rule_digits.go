package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// glyphsToRead are two digits, and three glyphs that a person would take for a 9, a 7 and a 1.
var glyphsToRead = [...]bomb.Glyph{
	0b111_100_111_001_111,
	0b111_101_111_001_001,
	0b111_101_001_001_001,
	0b111_100_111_101_111,
	0b010_010_010_010_010,
}

const notADigit = "none"

func askForDigits(moves []string) rule.Question {
	var q rule.Question
	if len(moves) == len(glyphsToRead) {
		q.Said = say.Text{
			EN: "The right shape in the wrong column is no digit either. So a program compares all 15 cells with each of the ten digits.",
			KO: "모양이 같아도 열이 다르면 숫자가 아닙니다. 그래서 프로그램은 15칸 전부를 숫자 열 개와 비교합니다.",
		}
		return q
	}
	if len(moves) > 0 {
		nearest, differing := glyphsToRead[len(moves)-1].Nearest()
		q.Said = say.Text{EN: "All 15 cells match the {0}.", KO: "15칸이 모두 {0}{과/와} 같습니다."}.With(say.N(nearest))
		if differing != 0 {
			q.Said = say.Text{EN: "Even the nearest digit, {0}, differs in {1} {1|cell|cells}.", KO: "가장 비슷한 {0}{과/와}도 {1}칸이 다릅니다."}.With(say.N(nearest), say.N(differing.Count()))
		}
	}
	glyph := glyphsToRead[len(moves)]
	q.Prompt = say.Text{EN: "Press the digit that is exactly the same as the large glyph, if there is one.", KO: "큰 모양과 완전히 같은 숫자가 있는지 찾아서 누르세요."}
	q.Moves, q.Answer = append(rule.Numbers(10), notADigit), notADigit
	if digit, whole := glyph.Digit(); whole {
		q.Answer = say.N(digit)
	}
	q.Fault = func(move string) say.Text {
		if move == notADigit {
			return say.Text{
				EN: "It is a digit: one of the ten has the same {0} lit cells. Compare them row by row.",
				KO: "켜진 {0}칸이 똑같은 숫자가 열 개 중에 있습니다. 한 줄씩 비교해 보세요.",
			}.With(say.N(glyph.Count()))
		}
		return say.Text{
			EN: "Laid over it, the {0} differs in the {1|marked cell|marked cells}: {1} of 15.",
			KO: "{0}{과/와} 겹쳐 보면 15칸 중 표시한 {1}칸이 다릅니다.",
		}.With(move, say.N((glyph ^ bomb.GlyphOf(rule.Number(move))).Count()))
	}
	return q
}

// glyphQuiz shows the glyph to read beside the ten digits, and at the end all five with their verdicts.
func glyphQuiz(h rule.Hand) *ui.Node {
	read := len(h.Moves)
	if read == len(glyphsToRead) {
		row := ui.Div("glyph-quiz-verdicts")
		for i, glyph := range glyphsToRead {
			nearest, differing := glyph.Nearest()
			verdict := rule.Span("good", say.N(nearest))
			if differing != 0 {
				verdict = ui.Span("bad rule-note", ui.Say(notADigitWords))
			}
			row.Add(ui.Div("", lampGrid(glyph, 0), verdict).Number(i))
		}
		return row
	}
	glyph, differing := glyphsToRead[read], bomb.Glyph(0)
	if digit := rule.Number(h.Wrong); digit >= 0 {
		differing = glyph ^ bomb.GlyphOf(digit)
	}
	digits := ui.Div("glyph-quiz-digits")
	for digit := range 10 {
		digits.Add(h.Button("", say.N(digit), lampGrid(bomb.GlyphOf(digit), 0), rule.Span("rule-note", say.N(digit))))
	}
	return ui.Div("glyph-quiz",
		ui.Div("glyph-quiz-glyph", lampGrid(glyph, differing), rule.Span("rule-note", say.N(read+1)+" / "+say.N(len(glyphsToRead)))).Key(say.N(read)),
		digits.Add(h.Button("button", notADigit, ui.Say(notADigitWords))),
	)
}

var notADigitWords = say.Text{EN: "Not a digit", KO: "숫자 아님"}

// lampGrid draws a glyph as lamps, with a cross on each marked one. A screen reader hears its rows.
func lampGrid(glyph, marked bomb.Glyph) *ui.Node {
	rows := strings.NewReplacer("*", "1", " ", "0", "\n", ", ").Replace(bomb.Display{glyph}.Stars())
	return ui.Span("lamp-grid", cellGrid(glyph, marked)).Picture(say.Text{EN: "Rows {0}", KO: "윗줄부터 {0}"}.With(rows))
}
