package resultspage

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

var rosterWord = say.Text{EN: "Roster", KO: "명단"}

// drawAttendance says who on the roster has no row.
func (t *table) drawAttendance() *ui.Node {
	line := func(hook string, words say.Text, names results.Roster) *ui.Node {
		return ui.If(len(names) > 0, ui.El("p", "",
			ui.El("b", "", ui.Say(words.With(say.N(len(names)), say.N(len(t.roster))))), ui.If(!t.nameless, ui.Text(": "+strings.Join(names, ", ")))).Test(hook))
	}
	a := t.attendance
	complete := say.Text{EN: "All {0} on the roster have handed in.", KO: "명단의 {0}명이 모두 제출했습니다."}.With(say.N(len(t.roster)))
	return ui.If(len(t.roster) > 0, ui.Div("card results-attendance",
		line("results-missing", say.Text{EN: "Missing, {0} of {1} on the roster", KO: "명단 {1}명 중 미제출 {0}명"}, a.Missing),
		line("results-unsure", say.Text{EN: "The names given do not tell which of these handed in", KO: "제출된 이름만으로는 누가 냈는지 알 수 없는 학생"}, a.Unsure),
		ui.If(len(a.Missing) > 0 && len(a.Unlisted) > 0, ui.P("soft", say.Text{
			EN: "{0} {0|row matches|rows match} nobody on the roster, and may be theirs.", KO: "명단에 없는 이름으로 낸 {0}명 가운데 이 학생이 있을 수 있습니다.",
		}.With(say.N(len(a.Unlisted))))),
		ui.If(len(a.Missing)+len(a.Unsure) == 0, ui.P("", complete)),
	).Attr("tabindex", "0").Test("results-attendance"))
}

// rosterForm is the dialog in which a roster is pasted, dropped or corrected.
type rosterForm struct {
	table   *table
	text    string
	roster  results.Roster
	problem say.Text
}

func (t *table) askRoster(text string) {
	f := &rosterForm{table: t}
	f.typed(text)
	t.shell.FocusSoon("#roster")
	t.shell.Overlay().OpenDialog(rosterWord, f.draw)
}

func (f *rosterForm) typed(text string) {
	f.text = text
	f.roster, f.problem = results.ParseRoster(text)
}

// dropped leaves what was typed as it is if the file cannot be taken.
func (f *rosterForm) dropped(file browser.File) {
	file.Read(paste.MaxBytes, func(data []byte, _ bool) {
		if roster, fault := results.ParseRoster(string(data)); roster != nil {
			text, _ := paste.Decode(string(data))
			f.typed(text)
		} else {
			f.problem = cmp.Or(fault, say.Text{EN: "No student is in this file.", KO: "이 파일에는 학생이 없습니다."})
		}
		f.table.shell.Refresh()
	})
}

func (f *rosterForm) save() {
	if t := f.table; f.problem.IsZero() || f.roster != nil {
		t.edit(say.Text{EN: "Saved the roster.", KO: "명단을 저장했습니다."}, func() { t.results.SetRoster(t.Class, f.roster) })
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
		ui.Div("row", ui.Button("button primary", f.save, ui.Say(saveWord)).Test("roster-save"), ui.FilePicker("button", stops.OpenFileWords, "roster-file", false)),
	).OnFile(f.dropped)
}
