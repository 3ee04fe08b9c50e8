package resultspage

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (p *Page) drawTable() *ui.Node {
	s := &p.shown
	head := ui.El("tr", "", ui.El("th", "", ui.Say(say.Text{EN: "Student", KO: "학생"})).Attr("scope", "col"))
	foot := ui.El("tr", "", ui.El("th", "", ui.Say(say.Text{EN: "Students right", KO: "맞힌 학생"})).Attr("scope", "row")).Test("results-totals")
	for _, position := range s.columns {
		name := stops.Name(p.shell, s.Outline, position)
		head.Add(ui.El("th", "", ui.Button("", func() { p.showStop(position) }, ui.El("b", "", ui.Text(say.N(position)+" ")), ui.Text(stops.ShortName(p.shell, s.Outline, position))).
			Attr("title", name).Test("results-stop-"+say.N(position))).Attr("scope", "col"))
		marks := s.Marks(position)
		hasRight := marks[handin.Correct]+marks[handin.Incorrect] > 0 || marks[handin.Unmarked] == 0 && stops.At(s.Outline, position).Question.Type != lesson.Free
		total := say.Text{EN: "{0} of {1}", KO: "{1}명 중 {0}명"}.With(say.N(marks[handin.Correct]), say.N(len(s.Students)))
		foot.Add(ui.El("td", "", ui.If(hasRight, ui.Say(total))))
	}
	table := ui.El("table", "", ui.El("thead", "", head), ui.El("tfoot", "", foot))
	for i := range min(s.drawn, len(s.Students)) {
		table.Add(ui.Memo(s.edition, func() *ui.Node { return p.studentRows(i) })) // or each key would draw 9,000 cells
	}
	return ui.Div("card results-table", table).Attr("tabindex", "0").Group(stops.ResultsWord)
}

var ofWords = say.Text{EN: "{0} of {1} {1|student|students}", KO: "{1}명 중 {0}명"}

// studentRows puts the hand-in that counts first, and the others under it.
func (p *Page) studentRows(index int) *ui.Node {
	rows := ui.El("tbody", "")
	if index >= len(p.shown.Students) { // go-app may draw a row once more after its student is deleted
		return rows
	}
	student := p.shown.Students[index]
	rows.Add(p.drawRow(index, student.Counted).Test("results-row"))
	for i := range slices.Backward(student.HandIns) {
		if i != student.Counted {
			rows.Add(p.drawRow(index, i).ClassIf(true, "uncounted").Test("results-earlier"))
		}
	}
	return rows
}

func (p *Page) drawRow(row, index int) *ui.Node {
	s, student := &p.shown, p.shown.Students[row]
	e, open := student.HandIns[index], func() { p.showStudent(row, index) }
	note := func(words say.Text) *ui.Node { return ui.Span("results-note", ui.Say(words)) }
	name := ui.El("th", "", ui.Button("", open, ui.Text(s.nameOf(row, index))), ui.If(len(student.HandIns) > 1, note(ordinal(student, index)))).Attr("scope", "row")
	if index == student.Counted && s.attendance.Unlisted[student.ID] {
		name.Add(note(say.Text{EN: "not on the roster", KO: "명단에 없음"}))
	}
	tr := ui.El("tr", "", name).ClassIf(p.inbox.opened != "" && !s.nameless && e.ID() == p.inbox.opened, "fresh")
	for _, position := range s.columns {
		tr.Add(p.cell(e.At(position), open))
	}
	return tr
}

func ordinal(student results.Student, index int) say.Text {
	if index != student.Counted {
		return say.Text{EN: "hand-in {0}, not counted", KO: "{0}차 제출, 집계 제외"}.With(say.N(index + 1))
	}
	return say.Text{EN: "hand-in {0}", KO: "{0}차 제출"}.With(say.N(index + 1))
}

func (p *Page) cell(a handin.Answer, open func()) *ui.Node {
	stop := stops.At(p.shown.Outline, a.Stop)
	words := stops.Outcome(p.shell, stop, a)
	switch {
	case a.Given != "" && stop.Question.Type == lesson.Choice:
		words = a.Given
	case a.Given != "" && stop.Question.Type == lesson.Free:
		words = say.Text{EN: "Read", KO: "읽기"}.In(p.shown.lang)
	case a.Given != "":
		words = lesson.Clip(words, 12)
	case a.Mark() == handin.Unfinished && a.Asked > 1:
		words = say.N(a.Right) + "/" + say.N(a.Asked) + " …"
	}
	if a.Program != "" || a.Given != "" && a.Asked == 0 {
		return ui.El("td", "", ui.Button("results-more", open, stops.Marked(a, words)))
	}
	return ui.El("td", "", stops.Marked(a, words))
}

// showStudent shows one hand-in of a row, with its free answers and programs.
func (p *Page) showStudent(row, index int) {
	s := p.shown
	student := s.Students[row]
	e, title := student.HandIns[index], say.Same("{0}").With(s.nameOf(row, index))
	if len(student.HandIns) > 1 {
		title = say.Join(title, say.Same("·"), ordinal(student, index))
	}
	separate := func() {
		p.edit(say.Text{EN: "Separated the rows.", KO: "줄을 다시 나눴습니다."}, func() { p.results.Separate(student) })
	}
	p.shell.Overlay().OpenDialog(title, func() *ui.Node {
		return ui.Div("stack",
			stops.Summary(p.shell, s.Outline, e.Work, nil),
			ui.Div("row results-when",
				ui.P("soft small", say.Text{EN: "Last changed {0}, by the student's clock", KO: "마지막 수정 {0} (학생 기기의 시각)"}.With(localTime(e.Time))),
				ui.If(student.Merged(), ui.Button("button", separate, ui.Say(say.Text{EN: "Separate the merged rows", KO: "합친 줄 나누기"})).Test("results-separate")),
				ui.Button("button", func() { p.delete(e) }, ui.Say(say.Text{EN: "Delete this hand-in", KO: "이 제출 삭제"})).Test("results-remove"),
			),
		)
	})
}

// showStop lists what the class did at a stop, with no names.
func (p *Page) showStop(position int) {
	s := p.shown
	stop := stops.At(s.Outline, position)
	outcomes := s.Commonest(func(a handin.Answer) []string {
		if a.Stop != position {
			return nil
		}
		return []string{stops.Outcome(p.shell, stop, a)}
	})
	title := stops.Name(p.shell, s.Outline, position)
	if whole, _, known := p.wholeLesson(); known && stop.Asks() {
		title = lesson.Clip(stops.Name(p.shell, whole, position), 200)
	}
	p.shell.Overlay().OpenDialog(say.Same("{0}. {1}").With(say.N(position), title), func() *ui.Node {
		list := ui.El("ul", "results-answers").Test("results-answers")
		line := func(words *ui.Node, students int) *ui.Node {
			return ui.El("li", "", words, ui.Span("soft small", ui.Say(ofWords.With(say.N(students), say.N(len(s.Students))))))
		}
		for _, outcome := range outcomes {
			list.Add(line(stops.Marked(outcome.Answer, outcome.Name), outcome.Students))
		}
		untried := s.Marks(position)[handin.Untried]
		return list.Add(ui.If(untried > 0, line(stops.Marked(handin.Answer{}, stops.Outcome(p.shell, stop, handin.Answer{})), untried)))
	})
}
