package resultspage

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// drawLookAlikes asks about one pair of rows at a time.
func (p *Page) drawLookAlikes() *ui.Node {
	s := &p.shown
	if len(s.lookAlikes) == 0 {
		return nil
	}
	pair := s.lookAlikes[0]
	a, b := s.Students[pair[0]], s.Students[pair[1]]
	question := say.Text{EN: "Are <b>{0}</> and <b>{1}</> one student?", KO: "<b>{0}</>, <b>{1}</> 두 줄은 같은 학생인가요?"}.With(s.nameAt(pair[0]), s.nameAt(pair[1]))
	more := say.Text{EN: "{0} more {0|pair|pairs} to look at", KO: "확인할 이름 {0}쌍 더 있음"}.With(say.N(len(s.lookAlikes) - 1))
	merge := func() {
		p.edit(say.Text{EN: "Merged two rows.", KO: "두 줄을 합쳤습니다."}, func() { p.results.Merge(a, b) })
	}
	keepApart := func() {
		p.edit(say.Text{EN: "Kept two rows.", KO: "두 줄을 그대로 두었습니다."}, func() { p.results.KeepApart(a, b) })
	}
	return ui.Div("notice row results-alike",
		ui.El("p", "", ui.Say(question), ui.If(len(s.lookAlikes) > 1, ui.Span("soft small", ui.Text(" "), ui.Say(more)))),
		onceButton("button", say.Text{EN: "Yes, merge", KO: "같은 학생, 합치기"}, merge).Test("results-merge"),
		onceButton("button", say.Text{EN: "No, two students", KO: "다른 학생"}, keepApart).Test("results-apart"),
	).Test("results-alike")
}

// drawAttendance says who on the roster has no row.
func (p *Page) drawAttendance() *ui.Node {
	s := &p.shown
	line := func(testID string, words say.Text, names results.Roster) *ui.Node {
		return ui.If(len(names) > 0, ui.El("p", "",
			ui.El("b", "", ui.Say(words.With(say.N(len(names)), say.N(len(s.roster))))), ui.If(!s.nameless, ui.Text(": "+strings.Join(names, ", ")))).Test(testID))
	}
	unlisted := len(s.attendance.Unlisted)
	complete := say.Text{EN: "All {0} on the roster have handed in.", KO: "명단의 {0}명이 모두 제출했습니다."}.With(say.N(len(s.roster)))
	return ui.If(len(s.roster) > 0, ui.Div("card results-attendance",
		line("results-missing", say.Text{EN: "Missing, {0} of {1} on the roster", KO: "명단 {1}명 중 미제출 {0}명"}, s.attendance.Missing),
		line("results-unsure", say.Text{EN: "The names given do not tell which of these handed in", KO: "제출된 이름만으로는 누가 냈는지 알 수 없는 학생"}, s.attendance.Unsure),
		ui.If(len(s.attendance.Missing) > 0 && unlisted > 0, ui.P("soft", say.Text{
			EN: "{0} {0|row matches|rows match} nobody on the roster, and may be theirs.", KO: "명단에 없는 이름으로 낸 {0}명 가운데 이 학생이 있을 수 있습니다.",
		}.With(say.N(unlisted)))),
		ui.If(len(s.attendance.Missing)+len(s.attendance.Unsure) == 0, ui.P("", complete)),
	).Attr("tabindex", "0").Test("results-attendance"))
}

var rosterWord = say.Text{EN: "Roster", KO: "명단"}

// rosterForm is the dialog in which a roster is pasted, dropped or corrected.
type rosterForm struct {
	page    *Page
	text    string
	roster  results.Roster
	problem say.Text
}

func (p *Page) askRoster(text string) {
	f := &rosterForm{page: p}
	f.typed(text)
	p.shell.FocusSoon("#roster")
	p.shell.Overlay().OpenDialog(rosterWord, f.draw)
}

func (f *rosterForm) typed(text string) {
	roster, err := results.ParseRoster(text)
	f.text, f.roster, f.problem = text, roster, rosterProblem(err)
}

func rosterProblem(err error) say.Text {
	switch err {
	case nil:
		return say.Text{}
	case record.ErrTooBig:
		return say.Text{EN: "A roster takes at most {0} students and 256 KiB. Give one class.", KO: "명단은 {0}명, 256KiB까지 넣을 수 있습니다. 한 반만 넣으세요."}.With(say.N(results.MaxRoster))
	}
	return say.Text{
		EN: "This file is not text in UTF-8. Copy the names in your spreadsheet and paste them here, or save it as CSV UTF-8.",
		KO: "UTF-8 텍스트 파일이 아닙니다. 스프레드시트에서 이름을 복사해 붙여 넣거나, ‘CSV UTF-8’ 형식으로 저장하세요.",
	}
}

// dropped leaves what was typed as it is if the file cannot be taken.
func (f *rosterForm) dropped(e browser.Event) {
	if file, found := e.File(); found {
		e.PreventDefault()
		file.Read(paste.MaxBytes, func(data []byte, _ bool) {
			text, notText := paste.Decode(string(data))
			switch roster, err := results.ParseRoster(text); {
			case roster != nil:
				f.typed(text)
			case notText != nil || err != nil:
				f.problem = rosterProblem(cmp.Or(notText, err))
			default:
				f.problem = say.Text{EN: "No student is in this file.", KO: "이 파일에는 학생이 없습니다."}
			}
			f.page.shell.Refresh()
		})
	}
}

func (f *rosterForm) save() {
	if p := f.page; f.problem.IsZero() || f.roster != nil {
		p.edit(say.Text{EN: "Saved the roster.", KO: "명단을 저장했습니다."}, func() { p.results.SetRoster(p.shown.Class, f.roster) })
	}
}

func (f *rosterForm) draw() *ui.Node {
	read := say.Text{EN: "<b>{0} {0|student|students}</> {1}", KO: "<b>{0}명</> {1}"}.With(say.N(len(f.roster)), strings.Join(f.roster, " · "))
	return ui.Div("stack",
		ui.P("soft", say.Text{
			EN: "Paste the class's numbers or names, a student to a line, or drop a CSV. The roster serves every lesson of this class.",
			KO: "번호나 이름을 한 줄에 한 명씩 붙여 넣거나 CSV 파일을 끌어다 놓으세요. 명단은 이 반의 모든 수업에 쓰입니다.",
		}),
		ui.TextArea("field", 7).Label(rosterWord).Field("roster", f.text, f.typed).Test("roster-input"),
		ui.If(!f.problem.IsZero(), ui.P("error", f.problem).Attr("role", "alert").Test("roster-error")),
		ui.P("soft small results-roster", read).Attr("tabindex", "0").Test("roster-read"),
		ui.Div("row",
			ui.Button("button primary", f.save, ui.Say(saveWord)).Test("roster-save"),
			stops.FilePicker(say.Text{EN: "Open a file", KO: "파일 열기"}, "roster-file", false, f.dropped),
		),
	).On("dragover", browser.Event.PreventDefault).On("drop", f.dropped)
}
