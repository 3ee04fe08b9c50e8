// Package editor is where a teacher writes lessons: the list of drafts, one draft's stops, and Add to
// lesson on the puzzles' pages.
package editor

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/kept"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// Editor holds the drafts, which all the browser's tabs share.
type Editor struct {
	shell    lab.Shell
	text     *kept.Text
	shelf    drafts.Shelf
	migrated int // one more than the store's revision at the last migration

	number   int // of the draft on show
	selected int // the index of its stop on show
	solved   [lesson.MaxStops]stops.Solved
	problem  say.Text // with the last thing that was asked for
	staging  staging
}

// New returns the editor of a site.
func New(shell lab.Shell) *Editor {
	e := &Editor{shell: shell}
	e.text = kept.New(store.Drafts, e.shelf.Load)
	return e
}

// Sync follows storage.
func (e *Editor) Sync() {
	e.text.Sync()
	if revision := store.Revision() + 1; e.migrated != revision {
		e.migrated = revision
		e.migrate()
	}
}

// migrate takes in the one draft that the first release kept, as a tab still running it may do again.
func (e *Editor) migrate() {
	if l, err := lesson.ParseDraft(store.Draft.Load()); err == nil && (l.Title != "" || len(l.Stops) > 0) {
		if e.shelf.Add(l); e.text.Save(e.shelf.String()) {
			store.Draft.Save("")
		}
	}
}

// change makes a change to the drafts as storage has them now, and reports whether it will last.
func (e *Editor) change(do func()) bool {
	e.text.Reload()
	e.problem = say.Text{}
	do()
	return e.text.Save(e.shelf.String())
}

// edit changes the draft on show. Typing names its field, so that Undo takes back a word and not a letter.
func (e *Editor) edit(field string, changed func(lesson.Lesson) lesson.Lesson) {
	e.change(func() {
		if l := e.shelf.Find(e.number); l != nil {
			e.shelf.Set(e.number, changed(*l), field)
		}
	})
}

// Find returns the draft whose students' link has this ID.
func (e *Editor) Find(id string) (lesson.Lesson, bool) {
	for _, draft := range e.shelf.All() {
		if draft.ID() == id {
			return draft.Lesson, true
		}
	}
	return lesson.Lesson{}, false
}

// Open shows a lesson in the editor, as a new draft unless one is that very lesson.
func (e *Editor) Open(l lesson.Lesson) {
	number := 0
	e.change(func() { number = e.shelf.Add(l) })
	e.show(number, 0)
}

func (e *Editor) show(number, index int) {
	e.number, e.selected = number, index
	stops.Show(e.shell, link.Of("view", "editor", "draft", say.N(number)))
}

// SyncDraft follows a link that names a draft, and returns it if this browser has it.
func (e *Editor) SyncDraft(settings *link.Reader) *lesson.Lesson {
	if number := settings.Number("draft", e.shelf.Latest, 1, 1<<30); number != e.number {
		e.number, e.selected = number, 0
	}
	e.staging = staging{}
	l := e.shelf.Find(e.number)
	if l != nil {
		e.selected = max(min(e.selected, len(l.Stops)-1), 0)
		for i, stop := range l.Stops {
			e.solved[i].Sync(e.shell.Site(), stop)
		}
	}
	return l
}

func (e *Editor) messages() *ui.Node {
	trouble := e.text.Trouble(say.Text{EN: "Save the lesson as a file before you leave.", KO: "나가기 전에 수업을 파일로 저장해 두세요."})
	return ui.Div("stack editor-messages",
		ui.If(!trouble.IsZero(), ui.P("error", trouble).Test("draft-trouble")),
		ui.If(!e.problem.IsZero(), ui.P("error", e.problem).Test("error")),
	).Attr("role", "alert")
}

// withLink packs the draft for students, unless a stop would not work or the lesson is too big.
func (e *Editor) withLink(l lesson.Lesson, use func(state link.State)) {
	for i, stop := range l.Stops {
		if flaw := e.flaw(i, stop); !flaw.IsZero() {
			e.selected, e.problem = i, say.Text{EN: "Stop {0} is not ready yet.", KO: "활동 {0}{이/가} 아직 완성되지 않았습니다."}.With(say.N(i+1))
			return
		}
	}
	packed, err := l.Pack()
	if err != nil {
		e.problem = say.Join(say.Text{EN: "This is too big for a link.", KO: "링크에 담기에는 너무 큽니다."}, stops.TooBig())
		return
	}
	use(link.Of("lesson", packed))
}

// Draw draws the draft that SyncDraft found.
func (e *Editor) Draw(l lesson.Lesson) *ui.Node {
	open := func() { e.withLink(l, func(state link.State) { stops.Show(e.shell, state) }) }
	copyLink := func() {
		e.withLink(l, func(state link.State) { share.CopyLink(e.shell, e.shell.Href(stops.Path, state)) })
	}
	save := func() {
		browser.Download(stops.FileName(stops.Title(l, e.shell.Lang()), ".lesson.txt"), "text/plain", l.Draft())
	}
	notes := func() { stops.Show(e.shell, link.Of("view", "notes", "draft", say.N(e.number))) }
	retitle := func(text string) {
		e.edit("title", func(l lesson.Lesson) lesson.Lesson { return lesson.Lesson{Title: text, Stops: l.Stops} })
	}
	title, empty := say.Text{EN: "Title of the lesson", KO: "수업 제목"}, len(l.Stops) == 0
	return ui.Div("editor",
		ui.Div("editor-head",
			ui.El("h1", "visually-hidden", ui.Text(stops.Title(l, e.shell.Lang()))).Attr("tabindex", "-1"),
			ui.Button("button icon-only", func() { stops.Show(e.shell, link.State{}) }, ui.Icon(ui.Previous)).Tip(stops.AllLessons).Test("all-lessons"),
			ui.El("input", "field editor-title").Attr("type", "text").Label(title).AttrSay("placeholder", title).Field("draft-title", l.Title, retitle).Test("draft-title"),
			e.history(),
			ui.Div("row",
				ui.Button("button quiet", notes, ui.Say(stops.NotesWords)).Disabled(empty).Test("draft-notes"),
				ui.Button("button", save, ui.Say(stops.SaveWords)).Test("draft-save"),
				ui.Button("button", copyLink, ui.Say(stops.CopyLinkWords)).Disabled(empty).Test("draft-copy"),
				ui.Button("button primary", open, ui.Icon(ui.QRCode), ui.Say(stops.OpenWords)).Disabled(empty).Test("draft-open"),
			),
		),
		e.messages(),
		e.stopList(l),
		e.form(l),
	).On("keydown", e.shortcut)
}
