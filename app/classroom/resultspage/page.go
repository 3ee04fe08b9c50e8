// Package resultspage is the Results screen: the teacher's table of hand-ins, and what to go over with the class.
package resultspage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// Page is the Results screen.
type Page struct {
	shell lab.Shell
	// findDraft returns the teacher's own lesson with an ID, if this browser has it.
	findDraft func(id string) (lesson.Lesson, bool)

	results *results.Results
	inbox
	shown *table

	// parts counts the parts of the table that are drawn. A long one grows by a part at a time, so that
	// the page never freezes.
	parts   int
	growing bool
}

// request is all that the table on show depends on.
type request struct {
	key      string // the value of table=
	fresh    string // the ID of the hand-in that the link holds
	nameless bool
	lang     say.Lang
	revision int // of the store
}

// table is the table on show, with all that is worked out from it once for many drawings.
type table struct {
	*Page
	request
	results.Table

	all, deleted []results.Table
	titles       []string // of all
	index        int      // of this one among them

	outline    stops.Lesson
	columns    []stops.Stop
	rows       []results.Student
	roster     results.Roster
	attendance results.Attendance
	lookAlikes [][2]int // rows; none while the names are hidden
}

func New(shell lab.Shell, findDraft func(id string) (lesson.Lesson, bool)) *Page {
	p := &Page{shell: shell, findDraft: findDraft, results: results.Open()}
	p.Leave()
	return p
}

// Leave lets a hand-in's link be opened again, and has the next visit draw a long table in parts again.
func (p *Page) Leave() {
	p.linked, p.report, p.shown, p.parts = linked{}, results.Report{}, &table{Page: p}, 1
}

// Sync takes the hand-in that the link holds, and shows the table that the link names.
func (p *Page) Sync() {
	p.syncLink()
	state, last := p.shell.State(), p.shown
	wanted := request{cmp.Or(p.linked.table, state.Get("table")), p.linked.id, state.Get("names") == "0", p.shell.Lang(), store.Revision()}
	if wanted != last.request {
		p.shown = p.prepare(wanted)
	}
	if p.shown.Group != last.Group {
		p.parts = 1
	}
	if p.shown.drawnRows() < len(p.shown.rows) && !p.growing && browser.Live {
		p.growing = true
		browser.After(30*time.Millisecond, func() {
			p.parts, p.growing = p.parts+1, false
			p.shell.Refresh()
		})
	}
}

func (t *table) drawnRows() int {
	const cells = 800 // in a part, which is about 50 ms of drawing
	return min(t.parts*cells/(len(t.columns)+1), len(t.rows))
}

func (p *Page) prepare(wanted request) *table {
	t := &table{Page: p, request: wanted, all: p.results.Tables(), deleted: p.results.Deleted()}
	for i, other := range t.all {
		if t.titles = append(t.titles, p.titleOf(other, t.titles)); i == 0 || keyOf(other.Group) == wanted.key {
			t.Table, t.index = other, i
		}
	}
	var works []handin.Work
	for _, e := range t.Entries() {
		works = append(works, e.Work)
	}
	t.outline, t.roster, t.rows = stops.Of(p.shell, p.outlineOf(t.Table)), p.results.Roster(t.Class), slices.Clone(t.Students)
	t.columns, t.attendance = t.outline.WithResults(works...), t.Attendance(t.roster)
	if t.nameless { // The order of the IDs keeps a row's place from giving away the student's number.
		order.By(t.rows, func(a, b results.Student) int { return cmp.Compare(a.ID, b.ID) })
	} else {
		t.lookAlikes = t.LookAlikes()
	}
	return t
}

// outlineOf returns what is known of a table's lesson, for the headings.
func (p *Page) outlineOf(t results.Table) lesson.Lesson {
	if plan := plans.Find(t.Lesson); plan != nil {
		return plan.Outline(p.shell.Lang())
	}
	return t.Outline
}

// titleOf numbers a title that is taken, as by a lesson that was edited between two classes.
func (p *Page) titleOf(t results.Table, taken []string) string {
	plain := strings.TrimSuffix(stops.Title(p.outlineOf(t), p.shell.Lang())+" · "+t.Class, " · ")
	title := plain
	for n := 2; slices.Contains(taken, title); n++ {
		title = plain + " (" + say.N(n) + ")"
	}
	return title
}

// keyOf puts the class first, since Korean at a link's end is taken for the rest of a sentence.
func keyOf(group results.Group) string { return group.Class + "." + group.Lesson }

// show goes to a group's table, and drops a hand-in's link so that a reload does not add it again.
func (p *Page) show(group results.Group) {
	state := p.shell.State()
	p.shell.Replace(link.Of("view", "results").WithChoice("table", keyOf(group), group.Lesson == "").Merge(state.Only("names")).Merge(state.In(link.Preferences)))
}

// edit makes a change that Undo can take back, and reports it in these words.
func (p *Page) edit(done say.Text, change func()) {
	before := store.Revision()
	store.Undoable("", change)
	if p.report = (results.Report{}); store.Revision() != before {
		p.report.Edited = done
	}
	p.shell.Overlay().CloseDialog()
	p.show(p.shown.Group)
	p.shell.FocusSoon(".results-report button")
}

// editButton calls edit. It takes a double click as one, since another button may be drawn in its place.
func (p *Page) editButton(class string, name, done say.Text, change func()) *ui.Node {
	return drill.Button(class, func() { p.edit(done, change) }, ui.Say(name))
}

var forgeWords = say.Text{
	EN: "A student can forge a hand-in, so do not rest an exam on it.",
	KO: "제출 내용은 학생이 조작할 수 있으니 시험에는 쓰지 마세요.",
}

func (p *Page) Draw() *ui.Node {
	t := p.shown
	if len(t.rows) == 0 {
		return ui.Div("results empty", nil, t.howTo(), ui.Div("results-side", p.drawInbox())).OnFiles(p.dropped)
	}
	// This is for a student who opens their own link in another browser, such as a chat app's.
	notSent := ui.P("notice", say.Text{
		EN: "<b>Is this your own hand-in? It is not sent yet:</> send the link to your teacher. This table is only in this browser.",
		KO: "<b>내가 만든 제출 링크라면 아직 전달되지 않았습니다.</> 링크를 선생님께 보내세요. 이 표는 이 브라우저에만 있습니다.",
	}).Test("results-not-sent")
	return ui.Div("results",
		t.head(),
		ui.Div("results-main", ui.If(t.fresh != "", notSent), t.drawLookAlikes(), t.draw(), t.drawAttendance()),
		ui.Div("results-side", p.drawInbox(), ui.Memo(t, t.drawCommon)),
	).OnFiles(p.dropped)
}

func (t *table) howTo() *ui.Node {
	return ui.El("section", "card padded stack results-how",
		ui.H2("", say.Text{EN: "See what your class answered", KO: "학생들의 답을 한눈에 보세요"}),
		stops.Numbered([]say.Text{
			{EN: "Each student makes a link on the lesson's last screen.", KO: "학생이 수업의 마지막 화면에서 제출 링크를 만듭니다."},
			{EN: "They send it by chat or a form, as a file, or show it as a QR code.", KO: "링크를 채팅이나 설문지로 받거나, 파일 또는 QR 코드로 받습니다."},
			{EN: "You paste it all here, and get a table with the class's commonest mistakes.", KO: "받은 내용을 통째로 붙여 넣으면 학생별 표와 많이 한 실수가 나옵니다."},
		}),
		ui.P("soft small", forgeWords),
		ui.Div("row", t.keepingButtons("button")...),
	)
}
