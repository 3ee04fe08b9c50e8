package bomb

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// columnDigits has a 1 as its glyph 2, whose blank columns hide where it starts.
var columnDigits = [...]int{8, 4, 1, 2}

const (
	glyphStride = bomb.Columns + 1
	textColumns = len(columnDigits)*glyphStride - 1
	farGlyph    = 7
)

// startFormulas are the choices for the first column of glyph i, and startTerms their factors and addends.
var (
	startFormulas = []string{"i + 4", "3i", "3i + 1", "4i", "4i + 1"}
	startTerms    = [...][2]int{{1, 4}, {3, 0}, {3, 1}, {4, 0}, {4, 1}}
)

func startByFormula(formula string, i int) int {
	terms := startTerms[slices.Index(startFormulas, formula)]
	return terms[0]*i + terms[1]
}

func askForColumns(moves []string) rule.Question {
	var q rule.Question
	switch len(moves) {
	case 0:
		q = askForStart(1, say.Text{EN: "Press the column where the second glyph (i\u00a0=\u00a01) starts.", KO: "두 번째 숫자(i\u00a0=\u00a01)가 시작하는 열을 누르세요."})
		q.Said = say.Text{EN: "A program sees only five rows of text. It counts from 0, so the first glyph (i\u00a0=\u00a00) is columns 0 to 2.", KO: "프로그램이 받는 것은 문자열 다섯 줄뿐입니다. 번호는 0부터 세므로 첫 번째 숫자(i\u00a0=\u00a00)는 0~2열에 있습니다."}
	case 1:
		q = askForStart(2, say.Text{EN: "Press the column where the third glyph (i\u00a0=\u00a02) starts.", KO: "세 번째 숫자(i\u00a0=\u00a02)가 시작하는 열을 누르세요."})
		q.Said = say.Text{EN: "Column 3 is a gap, so the second glyph is columns 4 to 6.", KO: "3열은 빈 열이므로 두 번째 숫자는 4~6열입니다."}
	case 2:
		q = rule.Question{
			Said:   say.Text{EN: "The digit 1 begins with two blank columns, so looking for stars would not find its start. Counting does.", KO: "숫자 1은 왼쪽 두 열이 비어 있어서 별만 보고는 시작을 알 수 없습니다. 열을 세어야 합니다."},
			Prompt: say.Text{EN: "In a longer display, at which column would the eighth glyph (i\u00a0=\u00a07) start?", KO: "화면이 더 길다면 여덟 번째 숫자(i\u00a0=\u00a07)는 몇 열에서 시작할까요?"},
			Answer: say.N(farGlyph * glyphStride),
			Fault:  func(move string) say.Text { return columnInWords(rule.Number(move)) },
		}
	case 3:
		q = rule.Question{
			Said:    say.Text{EN: "Seven glyphs come before it, each with its gap.", KO: "앞에 숫자 일곱 개와 빈 열 일곱 개가 있기 때문입니다."},
			Prompt:  say.Text{EN: "So where does a glyph start, for any i?", KO: "그렇다면 시작하는 열을 i에 대한 식으로 나타내면?"},
			Choices: startFormulas, Answer: "4i",
			Fault: func(formula string) say.Text {
				start := startByFormula(formula, 2)
				return say.Join(say.Text{EN: "For i = 2, {0} gives {1}.", KO: "i = 2이면 {0} = {1}입니다."}.With(formula, say.N(start)), columnInWords(start))
			},
		}
	default:
		q.Said = say.Text{
			EN: "Glyph i is columns <b>4i to 4i + 2</> of each row: three for the glyph, and one more for the gap.",
			KO: "i번 숫자는 각 줄의 <b>4i열부터 4i + 2열</>까지입니다. 숫자 세 열에 빈 열 하나씩이기 때문입니다.",
		}
	}
	q.Picture = func(h rule.Hand) *ui.Node { return starColumns(h, len(moves)) }
	return q
}

func askForStart(glyph int, prompt say.Text) rule.Question {
	return rule.Question{
		Prompt: prompt,
		Moves:  rule.Numbers(textColumns), Answer: say.N(glyph * glyphStride),
		Fault: func(move string) say.Text { return columnInWords(rule.Number(move)) },
	}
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
func starColumns(h rule.Hand, answered int) *ui.Node {
	found, wrong := min(answered+1, 3), rule.Number(h.Wrong)
	if answered == 3 && h.Wrong != "" {
		wrong = startByFormula(h.Wrong, 2)
	}
	if answered > 3 {
		found = len(columnDigits)
	}
	text := ui.Div("star-columns")
	for column := range textColumns {
		i, within := column/glyphStride, column%glyphStride
		cells, stars := ui.Span("star-cells").Decorative(), ""
		for row := range bomb.Rows {
			if within < bomb.Columns && bomb.GlyphOf(columnDigits[i]).Cell(row*bomb.Columns+within) {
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
		frame := ui.Span("star-frame", rule.Span("", "i = "+say.N(i))).Decorative()
		text.Add(ui.Div("star-column",
			h.Button("", say.N(column), rule.Span("rule-note", say.N(column)), cells).Label(label.With(say.N(column), stars)),
			ui.If(within == 0 && i < found, frame),
			ui.If(column == wrong, ui.Span("star-frame astray").Number(min(textColumns-column, bomb.Columns))),
		))
	}
	return text
}
