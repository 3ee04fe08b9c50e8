// Package editor is where a teacher writes lessons: the list of drafts, one draft's stops, and Add to
// lesson on every page with views.
package editor

import (
	"cmp"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// Editor writes the drafts, which all the browser's tabs share.
type Editor struct {
	shell  lab.Shell
	drafts drafts.Drafts

	name     string // of the draft that was last on show
	selected int    // the index of its stop on show
	solved   [lesson.MaxStops]stops.Solved
	problem  say.Text // with the last thing that was asked for
	// settingUp says that the selected stop is being set up on its own page.
	settingUp bool
}

// New returns the editor of a site.
func New(shell lab.Shell) *Editor { return &Editor{shell: shell, drafts: drafts.Open()} }

// Sync reads the drafts if they have changed, so that drawing need not.
func (e *Editor) Sync() { e.drafts.All() }

// edit changes the draft on show. Typing names its field, so that Undo takes back a word and not a letter.
func (e *Editor) edit(field string, changed func(lesson.Lesson) lesson.Lesson) {
	e.problem = say.Text{}
	e.drafts.Edit(e.name, field, changed)
}

// current returns the draft that was last on show in this tab, or else the one changed last.
func (e *Editor) current() drafts.Draft {
	if draft, found := e.drafts.Get(e.name); found {
		return draft
	}
	return e.drafts.Latest()
}

// Find returns the draft whose students' link has this ID.
func (e *Editor) Find(id string) (lesson.Lesson, bool) {
	for _, draft := range append([]drafts.Draft{e.current()}, e.drafts.All()...) {
		if draft.ID() == id {
			return draft.Lesson, true
		}
	}
	return lesson.Lesson{}, false
}

// Open shows a lesson in the editor, as a new draft.
func (e *Editor) Open(l lesson.Lesson) { e.show(e.drafts.Add(l), 0) }

// Return shows the current draft again if it is the lesson with this ID, and reports whether it is.
func (e *Editor) Return(id string) bool {
	draft := e.current()
	if draft.ID() == id {
		e.show(draft.Name, e.selected)
	}
	return draft.ID() == id
}

func (e *Editor) show(name string, index int) {
	e.name, e.selected, e.problem = name, index, say.Text{}
	stops.Show(e.shell, link.Of("view", "editor", "draft", name))
}

// SyncDraft follows a link that names a draft, and returns it if this browser has it.
func (e *Editor) SyncDraft() (lesson.Lesson, bool) {
	name := cmp.Or(e.shell.State().Get("draft"), e.current().Name)
	for _, draft := range e.drafts.All() {
		if say.N(draft.Number()) == name { // A link may give the number alone.
			name = draft.Name
		}
	}
	if name != e.name {
		e.name, e.selected = name, 0
	}
	draft, found := e.drafts.Get(e.name)
	e.settingUp, e.selected = false, max(min(e.selected, len(draft.Stops)-1), 0)
	for i, stop := range draft.Stops {
		e.solved[i].Sync(e.shell.Site(), stop)
	}
	return draft.Lesson, found
}

func (e *Editor) messages() *ui.Node {
	return ui.Div("stack editor-messages", ui.If(!e.problem.IsZero(), ui.P("error", e.problem).Test("error"))).Attr("role", "alert")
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
	open := func() { e.withLink(l, func(state link.State) { stops.Show(e.shell, state.With("view", "teach")) }) }
	preview := func() { e.withLink(l, func(state link.State) { stops.Preview(e.shell, state) }) }
	copyLink := func() {
		e.withLink(l, func(state link.State) { share.CopyLink(e.shell, e.shell.Href(stops.Path, state)) })
	}
	save := func() {
		browser.Download(stops.FileName(stops.Title(l, e.shell.Lang()), ".lesson.txt"), "text/plain", l.Draft())
	}
	notes := func() { stops.Show(e.shell, link.Of("view", "notes", "draft", e.name)) }
	retitle := func(text string) {
		e.edit("title", func(l lesson.Lesson) lesson.Lesson { return lesson.Lesson{Title: text, Stops: l.Stops} })
	}
	title, empty := say.Text{EN: "Title of the lesson", KO: "수업 제목"}, len(l.Stops) == 0
	return ui.Div("editor",
		ui.Div("editor-head",
			ui.El("h1", "visually-hidden", ui.Text(stops.Title(l, e.shell.Lang()))).Attr("tabindex", "-1"),
			ui.Button("button icon-only", func() { stops.Show(e.shell, link.State{}) }, ui.Icon(ui.Previous)).Tip(stops.AllLessons).Test("all-lessons"),
			ui.El("input", "field editor-title").Attr("type", "text").Label(title).AttrSay("placeholder", title).Field("draft-title", l.Title, retitle).Test("draft-title"),
			e.undoButtons(store.Drafts.Of(e.name)),
			ui.Div("row",
				ui.Button("button quiet", notes, ui.Say(stops.NotesWords)).Disabled(empty).Test("draft-notes"),
				ui.Button("button", save, ui.Say(stops.SaveWords)).Test("draft-save"),
				ui.Button("button", copyLink, ui.Say(stops.CopyLinkWords)).Disabled(empty).Test("draft-copy"),
				ui.Button("button", preview, ui.Say(stops.PreviewWords)).Disabled(empty).Test("draft-preview"),
				ui.Button("button primary", open, ui.Icon(ui.QRCode), ui.Say(stops.OpenWords)).Disabled(empty).Test("draft-open"),
			),
		),
		e.messages(),
		e.stopList(l),
		e.form(l),
	).On("keydown", e.shortcut)
}
