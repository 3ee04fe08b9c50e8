package worksheet

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
)

var (
	sheetWords = say.Text{EN: "Sheet {0}", KO: "{0}번 학습지"}
	keyWords   = say.Text{EN: "Answer key", KO: "정답지"}
)

// heading says what is needed to draw the same inputs again.
func (o order) heading(title say.Text) *ui.Node {
	origin := say.Text{EN: "· Set {0}", KO: "· 세트 {0}"}
	if o.Version == 1 { // A reprint has to match the sheets that a class already holds.
		origin = say.Text{EN: "· Seed {0} · Version {1}", KO: "· 시드 {0} · 버전 {1}"}
	}
	origin = origin.With(say.N(o.Seed), say.N(o.Version))
	return ui.Div("", ui.H2("", title), ui.P("handout-origin", say.Join(say.Same("Digitlab ·"), seeded.LevelWords(o.Level), origin)))
}

// sheet returns a student's page, and its lines in the key.
func (o order) sheet(p lab.Host, number int, tasks []task) (page, answers *ui.Node) {
	title := sheetWords.With(say.N(number))
	page = ui.Div("handout", ui.Div("handout-head",
		o.heading(title),
		ui.Div("handout-blanks", blank(say.Text{EN: "Name", KO: "이름"}), blank(say.Text{EN: "Date", KO: "날짜"})),
	)).Test("sheet")
	answers = ui.Div("key-sheet", ui.H3("", title)).Test("key-sheet")
	exercises := make([]Exercise, len(tasks))
	for i, t := range tasks {
		e, about := t.puzzle.Make(t.input, t.request), t.puzzle
		exercises[i] = e
		page.Add(ui.Div("exercise",
			ui.Div("exercise-work",
				ui.El("p", "", ui.El("b", "exercise-name", ui.Text(say.N(i+1)+". "), ui.Say(about.Name)), ui.Text(" "), ui.Say(e.Task)),
				tables(e.Rows),
				blank(e.Question),
			),
			o.checkCode(p.Href(about.Path, e.Input.WithFlag("hide", true).With("lang", string(p.Lang())))),
		))
		answers.Add(ui.Div("key-line",
			ui.Span("", ui.Text(say.N(i+1)+". "+e.Name)), ui.Span("", ui.Text(lastRow(e.Rows))), ui.El("b", "", ui.Text(e.Answer)),
		))
	}
	if o.asksWhy() {
		// Neighbours are asked about different exercises.
		about, place := (number-1)%len(tasks), say.N(len(tasks)+1)+". "
		name := say.Text{EN: "Explain exercise {0}", KO: "서술형({0}번 문제)"}.With(say.N(about + 1))
		page.Add(ui.Div("reason",
			ui.El("p", "", ui.El("b", "exercise-name", ui.Text(place), ui.Say(name)), ui.Text(" "), ui.Say(exercises[about].Why)),
			ui.Div("reason-line"), ui.Div("reason-line"), ui.Div("reason-line"),
		).Test("reason"))
		answers.Add(ui.El("p", "key-reason", ui.Text(place), ui.Say(name), ui.Text(": "), ui.Say(exercises[about].Because)))
	}
	return page, answers
}

func blank(label say.Text) *ui.Node { return ui.P("handout-blank", label) }

func (o order) checkCode(url string) *ui.Node {
	if !o.withCodes {
		return nil
	}
	words := say.Text{EN: "Scan to check", KO: "다 풀고 스캔해서 확인"}
	code, _ := qrcode.Picture(url, words)
	return ui.Div("exercise-check", code, ui.P("", words))
}

// Widest is the most columns that leave room for handwriting.
const Widest = 13

// tables draws the rows, in two bands if they are too wide for one.
func tables(rows []Row) *ui.Node {
	columns := len(rows[0].Cells)
	if columns <= Widest {
		return table(rows, 0, columns)
	}
	return ui.Div("", table(rows, 0, columns/2), table(rows, columns/2, columns))
}

func table(rows []Row, from, to int) *ui.Node {
	body := ui.El("tbody", "")
	for _, row := range rows {
		line := ui.Row("", ui.RowHead(row.Label)).ClassIf(row.Index, "numbering").ClassIf(row.Given < len(row.Cells), "to-fill")
		for i := from; i < to; i++ {
			content := ui.Text(row.Cells[i])
			if row.Pictures != nil {
				content = row.Pictures[i]
			}
			line.Add(ui.Cell("", ui.If(i < row.Given, content)))
		}
		body.Add(line)
	}
	return ui.El("table", "", body)
}

// lastRow is the line of the table that leads to the answer.
func lastRow(rows []Row) string {
	return strings.TrimSpace(strings.Join(rows[len(rows)-1].Cells, " "))
}
