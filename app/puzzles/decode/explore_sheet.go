package decode

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// wordSheet lines words up under their digits. Of a long code it shows a window.
type wordSheet struct {
	code   string
	rows   []wordRow
	marked string // a word to pick out

	from, to int // the window, code[from:to]
}

type wordRow struct{ number, word string }

const sheetColumn, sheetRow = 38, 35

func (s wordSheet) draw(p *explore.Context) *ui.Node {
	columns, numberLimit := 26, 13
	switch {
	case p.Narrow():
		columns, numberLimit = 8, 6
	case p.Mode() == lab.Presenting:
		columns = 19
	}
	// The window starts at the end, since that is where neighbours in the dictionary differ.
	lastStart := max(len(s.code)-columns, 0) + 1
	s.from = min(p.Number(explore.AtKey, lastStart, 1, len(s.code)), lastStart) - 1
	s.to = min(s.from+columns, len(s.code))

	margin := 22 + 11*float64(min(len(s.rows[len(s.rows)-1].number), numberLimit))
	width := float64(s.to-s.from) * sheetColumn
	sheet := ui.El("g", "").Attr("transform", "translate("+ui.Numbers(margin)+")")
	var places []float64
	for i := s.from; i < s.to; i++ {
		places = append(places, s.left(i)+sheetColumn/2)
	}
	sheet.Add(spread("lineup-digits", places, sheetRow/2, s.code[s.from:s.to]))
	spoken := ""
	for i, row := range s.rows {
		y := (float64(i) + 1.5) * sheetRow
		sheet.Add(ui.If(row.word == s.marked, ui.Rect("lineup-mark", 1-margin, y-sheetRow/2, margin+width+4, sheetRow, 9)),
			ui.TextAt("lineup-number", -14, y, ui.Text(say.Short(row.number, numberLimit))), s.letters(row.word, y))
		spoken += " " + say.Short(row.number, numberLimit) + ": " + say.Short(row.word, 41) + "."
	}
	drawing := ui.SVG("lineup", margin+width+6, float64(len(s.rows)+1)*sheetRow+1, sheet).
		Attr("data-rows", say.N(len(s.rows))).Picture(say.Text{EN: "Words.{0}", KO: "단어 목록.{0}"}.With(spoken)).Test("readings")
	return ui.Div("reading-list", drawing, ui.If(lastStart > 1, s.slider(p, lastStart)))
}

func (s wordSheet) left(digit int) float64 { return float64(digit-s.from) * sheetColumn }

// letters draws a pill under the digits of each letter. The window may cut one in half.
func (s wordSheet) letters(word string, y float64) *ui.Node {
	const height, gap = 28, 2
	var pills [2]string
	var places []float64
	var shown []byte
	start := 0
	for _, letter := range []byte(word) {
		width := decode.Width(letter)
		if from, to := max(start, s.from), min(start+width, s.to); from < to {
			pills[width-1] += roundedBox(s.left(from)+gap, y-height/2, s.left(to)-s.left(from)-2*gap, height)
			places, shown = append(places, (s.left(from)+s.left(to))/2), append(shown, letter)
		}
		start += width
	}
	return ui.El("g", "", ui.Path("pill-one", pills[0]), ui.Path("pill-two", pills[1]), spread("", places, y, string(shown)))
}

func roundedBox(x, y, width, height float64) string {
	return "M" + ui.Numbers(x+7, y) + "h" + ui.Numbers(width-14) + "q7 0 7 7v" + ui.Numbers(height-14) +
		"q0 7-7 7h" + ui.Numbers(14-width) + "q-7 0-7-7v" + ui.Numbers(14-height) + "q0-7 7-7z"
}

// spread is one text with each character centred on a place of its own.
func spread(class string, places []float64, y float64, text string) *ui.Node {
	return ui.El("text", class, ui.Text(text)).Attr("x", ui.Numbers(places...)).Attr("y", ui.Numbers(y))
}

func (s wordSheet) slider(p *explore.Context, lastStart int) *ui.Node {
	words := say.Text{EN: "digits {0}–{1} of {2}", KO: "{2}자리 중 {0}–{1}번째"}.With(say.Grouped(s.from+1), say.Grouped(s.to), say.Grouped(len(s.code)))
	slider := ui.El("input", "").Attr("type", "range").Attr("min", "1").Attr("max", say.N(lastStart)).
		Field("digit-window", say.N(s.from+1), func(at string) { p.Replace(p.State().With(explore.AtKey, at)) }).
		Label(say.Text{EN: "First digit shown", KO: "표시를 시작할 자리"}).Test("at")
	return ui.Div("digit-window", slider.Attr("data-unsaved", "1"), ui.P("soft small", words))
}
