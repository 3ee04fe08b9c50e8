// Package board is Results: the teacher's table of hand-ins, and what to go over with the class.
package board

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/kept"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// Board is the Results screen.
type Board struct {
	shell lab.Shell
	// findDraft returns the teacher's own lesson with an ID, if this browser has it.
	findDraft func(id string) (lesson.Lesson, bool)

	text    *kept.Text
	book    results.Book
	deleted [][]handin.HandIn // for Undo, the latest last
	inbox   inbox

	sheet sheet
	stale bool // the book has changed since the sheet was made
}

// New returns the screen.
func New(shell lab.Shell, findDraft func(id string) (lesson.Lesson, bool)) *Board {
	b := &Board{shell: shell, findDraft: findDraft}
	b.text = kept.New(store.Results, func(stored string) (err error) {
		b.book, err = results.Parse(stored)
		b.stale = true
		return err
	})
	return b
}

// Sync takes the hand-in that the link holds, and shows the table that the link names.
func (b *Board) Sync() {
	b.text.Sync()
	b.syncLink()
	state := b.shell.State()
	if wanted := (request{state.Get("table"), state.Get("result"), state.Get("names") == "0", b.shell.Lang()}); b.stale || wanted != b.sheet.request {
		b.makeSheet(wanted)
	}
	b.growSheet()
}

// Leave lets a hand-in's link be opened again, and has the next visit draw a long table in parts again.
func (b *Board) Leave() { b.inbox.opened, b.stale = "", true }

func (b *Board) set(book results.Book) {
	b.book, b.stale = book, true
	b.text.Save(book.String())
}

// keyOf puts the class first, since Korean at a link's end is taken for the rest of a sentence.
func keyOf(group results.Group) string { return group.Class + "." + group.Lesson }

// show goes to a group's table, and drops a hand-in's link so that a reload does not add it again.
func (b *Board) show(group results.Group) {
	state := b.shell.State()
	b.shell.Replace(link.Of("view", "results").WithChoice("table", keyOf(group), group.Lesson == "").Merge(state.Only("names")).Merge(state.In(link.Preferences)))
}

// outline returns what is known of a lesson, for the headings.
func (b *Board) outline(id string) lesson.Lesson {
	if plan := plans.Find(id); plan != nil {
		return plan.Outline(b.shell.Lang())
	}
	return b.book.Outline(id)
}

func (b *Board) delete(matches func(handin.Work) bool) {
	b.text.Reload()
	book, taken := b.book.Without(matches)
	if len(taken) > 0 {
		b.deleted, b.inbox.report = append(b.deleted, taken), report{}
		b.set(book)
	}
	b.shell.Overlay().CloseDialog()
	b.show(b.sheet.group)
	b.shell.FocusSoon(".board-report button")
}

func (b *Board) undo() {
	last := len(b.deleted) - 1
	if last < 0 {
		return
	}
	b.text.Reload()
	book, tally := b.book.With(b.deleted[last], "")
	if b.inbox.report = (report{}); tally.NoRoom > 0 {
		b.inbox.report.tally.NoRoom = len(b.deleted[last])
		return
	}
	b.deleted = b.deleted[:last]
	b.set(book)
	b.show(tally.Group)
}

func (b *Board) inGroup(w handin.Work) bool { return results.GroupOf(w) == b.sheet.group }

// rename files the table under another class, and so joins it to that class's table if there is one.
func (b *Board) rename(class string) {
	b.text.Reload()
	book, taken := b.book.Without(b.inGroup)
	for i := range taken {
		taken[i].Class = class
	}
	if book, tally := book.With(taken, ""); tally.NoRoom == 0 {
		b.set(book)
		b.show(tally.Group)
	}
	b.shell.Overlay().CloseDialog()
}

// Draw draws the screen.
func (b *Board) Draw() *ui.Node {
	trouble := b.text.Trouble(say.Text{EN: "Save the CSV before you leave.", KO: "나가기 전에 CSV로 저장해 두세요."})
	empty := len(b.sheet.table) == 0
	head, main := (*ui.Node)(nil), howTo()
	if !empty {
		head, main = b.head(), b.drawTable()
	}
	return ui.Div("board", head, main, ui.Div("board-side",
		ui.If(!trouble.IsZero(), ui.P("error", trouble).Attr("role", "status").Test("results-trouble")),
		b.drawInbox(),
		ui.If(!empty, b.drawCommon()),
	)).ClassIf(empty, "empty").On("dragover", browser.Event.PreventDefault).On("drop", b.dropped)
}

func howTo() *ui.Node {
	steps := stops.Numbered([]say.Text{
		{EN: "Each student makes a link on the lesson's last screen.", KO: "학생이 수업의 마지막 화면에서 제출 링크를 만듭니다."},
		{EN: "They send it by chat or a form, as a file, or show it as a QR code.", KO: "링크를 채팅이나 설문지로 받거나, 파일 또는 QR 코드로 받습니다."},
		{EN: "You paste it all here, and get a table with the class's commonest mistakes.", KO: "받은 내용을 통째로 붙여 넣으면 학생별 표와 많이 한 실수가 나옵니다."},
	})
	return ui.El("section", "card padded stack board-how",
		ui.El("h2", "", ui.Say(say.Text{EN: "See what your class answered", KO: "학생들의 답을 한눈에 보세요"})), steps, ui.P("soft small", forgeWords))
}

var forgeWords = say.Text{
	EN: "A student can forge a hand-in, so use it to teach and not to grade.",
	KO: "제출 내용은 학생이 조작할 수 있습니다. 성적에는 쓰지 말고 수업에 참고하세요.",
}
