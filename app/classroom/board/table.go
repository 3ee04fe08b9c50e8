package board

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (b *Board) drawTable() *ui.Node {
	s := &b.sheet
	head := ui.El("tr", "", ui.El("th", "", ui.Say(say.Text{EN: "Student", KO: "학생"})).Attr("scope", "col"))
	foot := ui.El("tr", "", ui.El("th", "", ui.Say(say.Text{EN: "Right", KO: "정답"})).Attr("scope", "row")).Test("results-totals")
	for i, position := range s.columns {
		name := stops.Name(b.shell, s.outline, position)
		head.Add(ui.El("th", "", ui.Button("", func() { b.showStop(position) }, ui.El("b", "", ui.Text(say.N(position)+" ")), ui.Text(stops.ShortName(b.shell, s.outline, position))).
			Attr("title", name).Test("results-stop-"+say.N(position))).Attr("scope", "col"))
		right, marked := s.marks[i][handin.Correct], s.marks[i][handin.Correct]+s.marks[i][handin.Incorrect]
		foot.Add(ui.El("td", "", ui.If(marked > 0, ui.Say(say.Text{EN: "{0} of {1}", KO: "{0}/{1}명"}.With(say.N(right), say.N(marked))))))
	}
	table := ui.El("table", "", ui.El("thead", "", head), ui.El("tfoot", "", foot))
	for i := range min(s.drawn, len(s.table)) {
		table.Add(ui.Component(&studentRows{board: b, Index: i, Edition: s.edition}))
	}
	return ui.Div("card board-table", table).Attr("tabindex", "0").Group(stops.ResultsWord)
}

var ofWords = say.Text{EN: "{0} of {1}", KO: "{1}명 중 {0}명"}

// studentRows is a component, so that a table of 9,000 cells is not drawn again at each key.
type studentRows struct {
	app.Compo
	renderer ui.Renderer
	board    *Board

	Index, Edition int
}

func (r *studentRows) Render() app.UI { return r.renderer.Render(r.Draw(), r.board.sheet.lang) }

// Draw puts the hand-in that counts first, and the earlier ones under it.
func (r *studentRows) Draw() *ui.Node {
	b, rows := r.board, ui.El("tbody", "")
	if r.Index >= len(b.sheet.table) { // go-app may draw a row once more after its student is deleted
		return rows
	}
	student := b.sheet.table[r.Index]
	for n := len(student); n > 0; n-- {
		open := func() { b.showStudent(r.Index, n) }
		name := ui.Button("", open, ui.Text(b.sheet.nameAt(r.Index)))
		row := ui.El("tr", "", ui.El("th", "", name, ui.If(len(student) > 1, ui.Span("board-nth", ui.Say(ordinal(n))))).Attr("scope", "row"))
		for _, position := range b.sheet.columns {
			row.Add(b.cell(student[n-1].At(position), open))
		}
		if n == len(student) {
			rows.Add(row.ClassIf(b.sheet.result != "" && !b.sheet.nameless && student[0].Name == b.sheet.fresh.Name, "fresh").Test("results-row"))
		} else {
			rows.Add(row.ClassIf(true, "earlier").Test("results-earlier"))
		}
	}
	return rows
}

func ordinal(n int) say.Text { return say.Text{EN: "hand-in {0}", KO: "{0}차 제출"}.With(say.N(n)) }

func (b *Board) cell(a handin.Answer, open func()) *ui.Node {
	stop := stops.At(b.sheet.outline, a.Stop)
	words := stops.Outcome(b.shell, stop, a)
	switch {
	case a.Given != "" && stop.Question.Kind == lesson.Choice:
		words = a.Given
	case a.Given != "" && stop.Question.Kind == lesson.Free:
		words = say.Text{EN: "Read", KO: "읽기"}.In(b.sheet.lang)
	case a.Given != "":
		words = lesson.Clip(words, 12)
	case a.Mark() == handin.Unfinished && a.Asked > 1:
		words = say.N(a.Right) + "/" + say.N(a.Asked) + " …"
	}
	if a.Program != "" || a.Given != "" && a.Asked == 0 {
		return ui.El("td", "", ui.Button("board-more", open, stops.Marked(a, words)))
	}
	return ui.El("td", "", stops.Marked(a, words))
}

// showStudent shows the nth hand-in of a row, with its free answers and programs.
func (b *Board) showStudent(row, n int) {
	s := b.sheet
	student := s.table[row]
	work, title := student[n-1], say.Same("{0}").With(s.nameAt(row))
	if len(student) > 1 {
		title = say.Join(title, say.Same("·"), ordinal(n))
	}
	remove := func() { b.delete(func(w handin.Work) bool { return w.String() == work.String() }) }
	b.shell.Overlay().OpenDialog(title, func() *ui.Node {
		return ui.Div("stack",
			stops.Summary(b.shell, s.outline, work, nil),
			ui.Div("row board-when",
				ui.P("soft small", say.Text{EN: "Last changed {0}, by the student's clock", KO: "마지막 수정 {0} (학생 기기의 시각)"}.With(localTime(work.Time))),
				ui.Button("button", remove, ui.Say(say.Text{EN: "Delete this hand-in", KO: "이 제출 삭제"})).Test("results-remove"),
			),
		)
	})
}

// showStop lists what the class did at a stop, with no names.
func (b *Board) showStop(position int) {
	s := b.sheet
	stop := stops.At(s.outline, position)
	outcomes := s.table.Commonest(func(a handin.Answer) []string {
		if a.Stop != position {
			return nil
		}
		return []string{stops.Outcome(b.shell, stop, a)}
	})
	title := stops.Name(b.shell, s.outline, position)
	if whole, _, known := b.wholeLesson(); known && stop.Asks() {
		title = lesson.Clip(stops.Name(b.shell, whole, position), 200)
	}
	b.shell.Overlay().OpenDialog(say.Same("{0}. {1}").With(say.N(position), title), func() *ui.Node {
		list := ui.El("ul", "board-answers").Test("results-answers")
		line := func(words *ui.Node, students int) *ui.Node {
			return ui.El("li", "", words, ui.Span("soft small", ui.Say(ofWords.With(say.N(students), say.N(len(s.table))))))
		}
		for _, outcome := range outcomes {
			list.Add(line(stops.Marked(outcome.Answer, outcome.Name), outcome.Students))
		}
		untried := s.table.Marks(position)[handin.Untried]
		return list.Add(ui.If(untried > 0, line(stops.Marked(handin.Answer{}, stops.Outcome(b.shell, stop, handin.Answer{})), untried)))
	})
}
