package resultspage

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (t *table) draw() *ui.Node {
	head := ui.Row("", ui.ColumnHead(say.Text{EN: "Student", KO: "학생"}))
	foot := ui.Row("", ui.RowHead(say.Text{EN: "Students right", KO: "맞힌 학생"})).Test("results-totals")
	for _, stop := range t.columns {
		n, marks := say.N(stop.Position), t.Marks(stop.Position)
		heading := ui.Button("", func() { t.showStop(stop) }, ui.El("b", "", ui.Text(n+" ")), ui.Text(t.outline.ShortName(stop)))
		head.Add(ui.El("th", "", heading.Attr("title", stop.Name()).Test("results-stop-"+n)).Attr("scope", "col"))
		hasRight := marks[handin.Correct]+marks[handin.Incorrect] > 0 || marks[handin.Unmarked] == 0 && stop.Question.Type != lesson.Free
		total := say.Text{EN: "{0} of {1}", KO: "{1}명 중 {0}명"}.With(say.N(marks[handin.Correct]), say.N(len(t.rows)))
		foot.Add(ui.Cell("", ui.If(hasRight, ui.Say(total))))
	}
	grid := ui.El("table", "", ui.El("thead", "", head), ui.El("tfoot", "", foot))
	for row := range t.drawnRows() {
		grid.Add(ui.Memo(t, func() *ui.Node { return t.drawStudent(row) })) // Otherwise each key would draw up to 9,000 cells.
	}
	return ui.Div("card results-table", grid).Attr("tabindex", "0").Group(stops.ResultsWord)
}

// outOfAll sets a count of students against them all.
func (t *table) outOfAll(students int) say.Text {
	return say.Text{EN: "{0} of {1} {1|student|students}", KO: "{1}명 중 {0}명"}.With(say.N(students), say.N(len(t.rows)))
}

// nameOf is the name on one hand-in of a row, which differs from the row's after a merge. Namesakes are numbered.
func (t *table) nameOf(row int, handIn handin.Work) string {
	if t.nameless {
		return say.Text{EN: "Student {0}", KO: "학생 {0}"}.With(say.N(row + 1)).In(t.lang)
	}
	var namesakes []int
	for i, other := range t.rows {
		if other.Work().Name == handIn.Name {
			namesakes = append(namesakes, i)
		}
	}
	if nth := slices.Index(namesakes, row); nth >= 0 && len(namesakes) > 1 {
		return handIn.Name + " (" + say.N(nth+1) + ")"
	}
	return cmp.Or(handIn.Name, "?")
}

// drawStudent puts the hand-in that counts first, and the others under it.
func (t *table) drawStudent(row int) *ui.Node {
	student := t.rows[row]
	body := ui.El("tbody", "", t.drawHandIn(row, student.Counted).Test("results-row"))
	for i := range slices.Backward(student.HandIns) {
		if i != student.Counted {
			body.Add(t.drawHandIn(row, i).Class("uncounted").Test("results-earlier"))
		}
	}
	return body
}

func (t *table) drawHandIn(row, index int) *ui.Node {
	student, open := t.rows[row], func() { t.showHandIn(row, index) }
	e, note := student.HandIns[index], func(words say.Text) *ui.Node { return ui.Span("results-note", ui.Say(words)) }
	name := ui.El("th", "",
		ui.Button("", open, ui.Text(t.nameOf(row, e.Work))),
		ui.If(len(student.HandIns) > 1, note(ordinal(student, index))),
		ui.If(index == student.Counted && t.attendance.Unlisted[student.ID], note(say.Text{EN: "not on the roster", KO: "명단에 없음"})),
	).Attr("scope", "row")
	cells := ui.Map(t.columns, func(stop stops.Stop) *ui.Node { return t.cell(stop, e.At(stop.Position), open) })
	return ui.Row("", name).Add(cells...).ClassIf(t.fresh != "" && !t.nameless && e.ID() == t.fresh, "fresh")
}

func ordinal(student results.Student, index int) say.Text {
	if index != student.Counted {
		return say.Text{EN: "hand-in {0}, not counted", KO: "{0}차 제출, 집계 제외"}.With(say.N(index + 1))
	}
	return say.Text{EN: "hand-in {0}", KO: "{0}차 제출"}.With(say.N(index + 1))
}

func (t *table) cell(stop stops.Stop, a handin.Answer, open func()) *ui.Node {
	words := stop.Outcome(a)
	switch {
	case a.Given != "" && stop.Question.Type == lesson.Free:
		words = say.Text{EN: "Read", KO: "읽기"}.In(t.lang)
	case a.Given != "":
		words = lesson.Clip(a.Given, 12)
	case a.Mark() == handin.Unfinished && a.Asked > 1:
		words = say.N(a.Right) + "/" + say.N(a.Asked) + " …"
	}
	if a.Program != "" || a.Given != "" && a.Asked == 0 {
		return ui.Cell("", ui.Button("results-more", open, stops.Marked(a, words)))
	}
	return ui.Cell("", stops.Marked(a, words))
}

// drawLookAlikes asks about one pair of rows at a time.
func (t *table) drawLookAlikes() *ui.Node {
	if len(t.lookAlikes) == 0 {
		return nil
	}
	i, j := t.lookAlikes[0][0], t.lookAlikes[0][1]
	a, b := t.rows[i], t.rows[j]
	question := say.Text{EN: "Are <b>{0}</> and <b>{1}</> one student?", KO: "<b>{0}</>, <b>{1}</> 두 줄은 같은 학생인가요?"}.With(t.nameOf(i, a.Work()), t.nameOf(j, b.Work()))
	more := say.Text{EN: "{0} more {0|pair|pairs} to look at", KO: "확인할 이름 {0}쌍 더 있음"}.With(say.N(len(t.lookAlikes) - 1))
	return ui.Div("notice row results-alike",
		ui.El("p", "", ui.Say(question), ui.If(len(t.lookAlikes) > 1, ui.Span("soft small", ui.Text(" "), ui.Say(more)))),
		t.editButton("button", say.Text{EN: "Yes, merge", KO: "같은 학생, 합치기"},
			say.Text{EN: "Merged two rows.", KO: "두 줄을 합쳤습니다."}, func() { t.results.Merge(a, b) }).Test("results-merge"),
		t.editButton("button", say.Text{EN: "No, two students", KO: "다른 학생"},
			say.Text{EN: "Kept two rows.", KO: "두 줄을 그대로 두었습니다."}, func() { t.results.KeepApart(a, b) }).Test("results-apart"),
	).Test("results-alike")
}

// showHandIn shows one hand-in of a row, with its free answers and programs.
func (t *table) showHandIn(row, index int) {
	student, e := t.rows[row], t.rows[row].HandIns[index]
	title := say.Same("{0}").With(t.nameOf(row, e.Work))
	if len(student.HandIns) > 1 {
		title = say.Join(title, say.Same("·"), ordinal(student, index))
	}
	separate := t.editButton("button", say.Text{EN: "Separate the merged rows", KO: "합친 줄 나누기"},
		say.Text{EN: "Separated the rows.", KO: "줄을 다시 나눴습니다."}, func() { t.results.Separate(student) })
	body := ui.Div("stack", t.outline.Summary(e.Work, nil), ui.Div("row results-when",
		ui.P("soft small", say.Text{EN: "Last changed {0}, by the student's clock", KO: "마지막 수정 {0} (학생 기기의 시각)"}.With(stops.LocalTime(e.Time))),
		ui.If(student.Merged(), separate.Test("results-separate")),
		t.deleteButton("button", say.Text{EN: "Delete this hand-in", KO: "이 제출 삭제"}, e).Test("results-remove"),
	))
	t.shell.Overlay().OpenDialog(title, func() *ui.Node { return body })
}

// showStop lists what the class did at a stop, with no names.
func (t *table) showStop(stop stops.Stop) {
	outcomes := t.Commonest(func(a handin.Answer) []string {
		if a.Stop != stop.Position {
			return nil
		}
		return []string{stop.Outcome(a)}
	})
	if untried := t.Marks(stop.Position)[handin.Untried]; untried > 0 {
		outcomes = append(outcomes, results.Common{Name: stop.Outcome(handin.Answer{}), Students: untried})
	}
	list := ui.El("ul", "results-answers").Test("results-answers")
	for _, outcome := range outcomes {
		list.Add(ui.El("li", "", stops.Marked(outcome.Answer, outcome.Name), ui.Span("soft small", ui.Say(t.outOfAll(outcome.Students)))))
	}
	whole, _ := t.wholeLesson()
	title := say.Same("{0}. {1}").With(say.N(stop.Position), lesson.Clip(whole.At(stop.Position).Name(), 200))
	t.shell.Overlay().OpenDialog(title, func() *ui.Node { return list })
}
