// Package resultspage is the Results screen: the teacher's table of hand-ins, and what to go over with the class.
package resultspage

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// Page is the Results screen.
type Page struct {
	shell lab.Shell
	// findDraft returns the teacher's own lesson with an ID, if this browser has it.
	findDraft func(id string) (lesson.Lesson, bool)

	results *results.Results
	inbox   inbox
	report  report
	shown   shownTable
}

// New returns the screen.
func New(shell lab.Shell, findDraft func(id string) (lesson.Lesson, bool)) *Page {
	return &Page{shell: shell, findDraft: findDraft, results: results.Open()}
}

// Sync takes the hand-in that the link holds, and shows the table that the link names.
func (p *Page) Sync() {
	p.syncLink()
	state := p.shell.State()
	wanted := request{state.Get("table"), state.Get("names") == "0", p.shell.Lang(), store.Revision()}
	if state.Has("result") {
		wanted.key = keyOf(p.report.tally.Group)
	}
	if wanted != p.shown.request {
		p.prepare(wanted)
	}
	p.drawMoreSoon()
}

// Leave lets a hand-in's link be opened again, and has the next visit draw a long table in parts again.
func (p *Page) Leave() {
	p.inbox.link, p.inbox.opened, p.report, p.shown.request, p.shown.drawn = "", "", report{}, request{}, 0
}

// keyOf puts the class first, since Korean at a link's end is taken for the rest of a sentence.
func keyOf(group results.Group) string { return group.Class + "." + group.Lesson }

// show goes to a group's table, and drops a hand-in's link so that a reload does not add it again.
func (p *Page) show(group results.Group) {
	state := p.shell.State()
	p.shell.Replace(link.Of("view", "results").WithChoice("table", keyOf(group), group.Lesson == "").Merge(state.Only("names")).Merge(state.In(link.Preferences)))
}

// edit makes a change that Undo can take back, and reports it in these words.
func (p *Page) edit(words say.Text, change func()) {
	before := store.Revision()
	store.Undoable("", change)
	if p.report = (report{}); store.Revision() != before {
		p.report.edited = words
	}
	p.shell.Overlay().CloseDialog()
	p.show(p.shown.Group)
	p.shell.FocusSoon(".results-report button")
}

// Draw draws the screen.
func (p *Page) Draw() *ui.Node {
	empty := len(p.shown.Students) == 0
	head, main := (*ui.Node)(nil), p.howTo()
	if !empty {
		head, main = p.head(), ui.Div("results-main", p.drawNotSent(), p.drawLookAlikes(), p.drawTable(), p.drawAttendance())
	}
	return ui.Div("results", head, main, ui.Div("results-side", p.drawInbox(), ui.If(!empty, p.drawCommon()))).
		ClassIf(empty, "empty").On("dragover", browser.Event.PreventDefault).On("drop", p.dropped)
}

// drawNotSent is for a student who opens their own link in another browser, such as a chat app's.
func (p *Page) drawNotSent() *ui.Node {
	return ui.If(p.inbox.opened != "", ui.P("notice", say.Text{
		EN: "<b>Is this your own hand-in? It is not sent yet:</> send the link to your teacher. This table is only in this browser.",
		KO: "<b>내가 만든 제출 링크라면 아직 전달되지 않았습니다.</> 링크를 선생님께 보내세요. 이 표는 이 브라우저에만 있습니다.",
	}).Test("results-not-sent"))
}

func (p *Page) howTo() *ui.Node {
	steps := stops.Numbered([]say.Text{
		{EN: "Each student makes a link on the lesson's last screen.", KO: "학생이 수업의 마지막 화면에서 제출 링크를 만듭니다."},
		{EN: "They send it by chat or a form, as a file, or show it as a QR code.", KO: "링크를 채팅이나 설문지로 받거나, 파일 또는 QR 코드로 받습니다."},
		{EN: "You paste it all here, and get a table with the class's commonest mistakes.", KO: "받은 내용을 통째로 붙여 넣으면 학생별 표와 많이 한 실수가 나옵니다."},
	})
	return ui.El("section", "card padded stack results-how",
		ui.El("h2", "", ui.Say(say.Text{EN: "See what your class answered", KO: "학생들의 답을 한눈에 보세요"})), steps, ui.P("soft small", forgeWords),
		ui.Div("row", p.keepingButtons("button")...))
}

var forgeWords = say.Text{
	EN: "A student can forge a hand-in, so do not rest an exam on it.",
	KO: "제출 내용은 학생이 조작할 수 있으니 시험에는 쓰지 마세요.",
}

// onceButton is a button that takes a double click as one, since another may be drawn in its place.
func onceButton(class string, words say.Text, clicked func()) *ui.Node {
	return ui.El("button", class, ui.Say(words)).Attr("type", "button").On("click", func(e browser.Event) {
		if !e.Repeated() {
			clicked()
		}
	})
}
