package decode

import (
	"math/big"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// sheet lines up the words from the index first on under their digits. Of a long code it shows a window.
func (l *wordList) sheet(p *explore.Context, first *big.Int, rows int, marked string) *ui.Node {
	// The window starts at the end, since that is where neighbours in the dictionary differ.
	columns := min(p.Fit(26, 19, 8), len(l.code))
	lastStart := len(l.code) - columns + 1
	from := min(p.Number(explore.AtKey, lastStart, 1, len(l.code)), lastStart) - 1
	digits := ui.Row("lineup-digits", ui.Cell("")).Decorative()
	for _, digit := range l.code[from : from+columns] {
		digits.Add(ui.Cell("", ui.Text(string(digit))))
	}
	body, shown := ui.El("tbody", "", digits), 0
	for i := range rows {
		word, number := l.readings.At(explore.Plus(first, i)), say.Short(explore.Plus(first, i+1).String(), p.Fit(13, 13, 6))
		if word != "" {
			row := ui.Row("", ui.RowHead(say.Same(number))).Add(letterCells(word, from, from+columns)...)
			body.Add(row.Add(ui.Cell("", ui.Spoken(say.Same(say.Short(word, 41))))).ClassIf(word == marked, "marked"))
			shown++
		}
	}
	table := ui.El("table", "lineup", body).Number(shown).Label(say.Text{EN: "Words", KO: "단어 목록"}).Test("readings")

	slider := ui.El("input", "").Attr("type", "range").Attr("min", "1").Attr("max", say.N(lastStart)).
		Field("digit-window", say.N(from+1), func(at string) { p.Replace(p.State().With(explore.AtKey, at)) }).
		Label(say.Text{EN: "First digit shown", KO: "표시를 시작할 자리"}).Test("at").Attr("data-unsaved", "1")
	place := say.Text{EN: "digits {0}–{1} of {2}", KO: "{2}자리 중 {0}–{1}번째"}.With(say.Grouped(from+1), say.Grouped(from+columns), say.Grouped(len(l.code)))
	return ui.Div("reading-list", table, ui.If(lastStart > 1, ui.Div("digit-window", slider, ui.P("soft small", place))))
}

// letterCells draws each letter that has a digit in code[from:to], which may cut one in half. A screen
// reader hears the word instead.
func letterCells(word string, from, to int) (cells []*ui.Node) {
	start := 0
	for _, letter := range []byte(word) {
		width := decode.Width(letter)
		if inWindow := min(start+width, to) - max(start, from); inWindow > 0 {
			cells = append(cells, ui.Cell(widthClasses[width], ui.Text(string(letter))).Attr("colspan", say.N(inWindow)).Decorative())
		}
		start += width
	}
	return cells
}
