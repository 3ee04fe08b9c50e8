package bomb

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// columnText is the judge's rows for 8412. Its glyph 2 is a 1, whose blank columns hide where it starts.
var columnText = strings.Split(displayOf("8412").Stars(), "\n")

const glyphStride = bomb.Columns + 1

// thirdStarts holds what each choice for the first column of glyph i gives for i = 2.
var thirdStarts = map[string]int{"i + 4": 6, "3i": 6, "3i + 1": 7, "4i": 8, "4i + 1": 9}

func askForColumns(moves []string) rule.Question {
	columns := rule.Numbers(len(columnText[0]))
	wrongColumn := func(move string) say.Text { return columnInWords(rule.Number(move)) }
	return []rule.Question{{
		Said:   say.Text{EN: "A program sees only five rows of text. It counts from 0, so the first glyph (i\u00a0=\u00a00) is columns 0 to 2.", KO: "프로그램이 받는 것은 문자열 다섯 줄뿐입니다. 번호는 0부터 세므로 첫 번째 숫자(i\u00a0=\u00a00)는 0~2열에 있습니다."},
		Prompt: say.Text{EN: "Press the column where the second glyph (i\u00a0=\u00a01) starts.", KO: "두 번째 숫자(i\u00a0=\u00a01)가 시작하는 열을 누르세요."},
		Moves:  columns, Answer: say.N(glyphStride), Fault: wrongColumn,
	}, {
		Said:   say.Text{EN: "Column 3 is a gap, so the second glyph is columns 4 to 6.", KO: "3열은 빈 열이므로 두 번째 숫자는 4~6열입니다."},
		Prompt: say.Text{EN: "Press the column where the third glyph (i\u00a0=\u00a02) starts.", KO: "세 번째 숫자(i\u00a0=\u00a02)가 시작하는 열을 누르세요."},
		Moves:  columns, Answer: say.N(2 * glyphStride), Fault: wrongColumn,
	}, {
		Said:   say.Text{EN: "The digit 1 begins with two blank columns, so looking for stars would not find its start. Counting does.", KO: "숫자 1은 왼쪽 두 열이 비어 있어서 별만 보고는 시작을 알 수 없습니다. 열을 세어야 합니다."},
		Prompt: say.Text{EN: "In a longer display, at which column would the eighth glyph (i\u00a0=\u00a07) start?", KO: "화면이 더 길다면 여덟 번째 숫자(i\u00a0=\u00a07)는 몇 열에서 시작할까요?"},
		Answer: say.N(7 * glyphStride), Fault: wrongColumn,
	}, {
		Said:    say.Text{EN: "Seven glyphs come before it, each with its gap.", KO: "앞에 숫자 일곱 개와 빈 열 일곱 개가 있기 때문입니다."},
		Prompt:  say.Text{EN: "So where does a glyph start, for any i?", KO: "그렇다면 시작하는 열을 i에 대한 식으로 나타내면?"},
		Choices: []string{"i + 4", "3i", "3i + 1", "4i", "4i + 1"}, Answer: "4i",
		Fault: func(formula string) say.Text {
			start := thirdStarts[formula]
			return say.Join(say.Text{EN: "For i = 2, {0} gives {1}.", KO: "i = 2이면 {0} = {1}입니다."}.With(formula, say.N(start)), columnInWords(start))
		},
	}, {
		Said: say.Text{
			EN: "Glyph i is columns <b>4i to 4i + 2</> of each row: three for the glyph, and one more for the gap.",
			KO: "i번 숫자는 각 줄의 <b>4i열부터 4i + 2열</>까지입니다. 숫자 세 열에 빈 열 하나씩이기 때문입니다.",
		},
	}}[len(moves)]
}

// columnInWords says what a column is part of.
func columnInWords(column int) say.Text {
	return [glyphStride]say.Text{
		{EN: "Column {0} is where the glyph with i = {1} starts.", KO: "{0}열에서 시작하는 것은 i = {1}인 숫자입니다."},
		{EN: "Column {0} is the middle of the glyph with i = {1}. Every glyph is three columns wide.", KO: "{0}열은 i = {1}인 숫자의 가운데 열입니다. 숫자는 모두 세 열을 차지합니다."},
		{EN: "Column {0} is the last of the glyph with i = {1}. Every glyph is three columns wide.", KO: "{0}열은 i = {1}인 숫자의 마지막 열입니다. 숫자는 모두 세 열을 차지합니다."},
		{EN: "Column {0} is the gap after the glyph with i = {1}.", KO: "{0}열은 i = {1}인 숫자 뒤의 빈 열이라서 어느 숫자에도 속하지 않습니다."},
	}[column%glyphStride].With(say.N(column), say.N(column/glyphStride))
}

// starColumns draws the text column by column, with a frame on each glyph that has been found and on
// the three columns that a wrong answer would cut out.
func starColumns(h rule.Hand) *ui.Node {
	found := []int{1, 2, 3, 3, 4}[len(h.Moves)]
	wrong, width := cmp.Or(thirdStarts[h.Wrong], rule.Number(h.Wrong)), len(columnText[0])
	text := ui.Div("star-columns")
	for column := range width {
		cells, stars := ui.Span("star-cells").Decorative(), ""
		for row, line := range columnText {
			if line[column] == '*' {
				cells.Add(rule.Span("lit", "*"))
				stars += " " + say.N(row+1)
			} else {
				cells.Add(ui.Span(""))
			}
		}
		label := say.Text{EN: "Column {0}, stars in rows{1}", KO: "열 {0}, 별이 있는 줄:{1}"}
		if stars == "" {
			label = say.Text{EN: "Column {0}, blank", KO: "열 {0}, 비어 있음"}
		}
		frame := ui.Span("star-frame", rule.Span("", "i = "+say.N(column/glyphStride))).Decorative()
		text.Add(ui.Div("star-column",
			h.Button("", say.N(column), rule.Span("rule-note", say.N(column)), cells).Label(label.With(say.N(column), stars)),
			ui.If(column%glyphStride == 0 && column < found*glyphStride, frame),
			ui.If(column == wrong, ui.Span("star-frame astray").Number(min(width-column, bomb.Columns))),
		))
	}
	return text
}
