// Package editor is where a teacher writes lessons: the list of drafts, one draft's stops, and Add to
// lesson on every page with views.
package editor

import (
	"cmp"
	"slices"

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

	name         string   // of the draft that was last on show
	stops.Lesson          // that draft, as SyncDraft found it
	selected     int      // the index of its stop on show
	problem      say.Text // with the last thing that was asked for
	// settingUp says that the selected stop is being set up on its own page.
	settingUp bool
}

func New(shell lab.Shell) *Editor { return &Editor{shell: shell, drafts: drafts.Open()} }

// Sync reads the drafts if they have changed, so that drawing need not.
func (e *Editor) Sync() { e.drafts.All() }

// edit changes the draft on show. Typing names its field, so that Undo takes back a word and not a letter.
func (e *Editor) edit(field string, change func(*lesson.Lesson)) {
	e.problem = say.Text{}
	e.drafts.Edit(e.name, field, change)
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

// open shows a lesson in the editor, as a new draft.
func (e *Editor) open(l lesson.Lesson) { e.show(e.drafts.Add(l), 0) }

// CopyButton opens a copy of a lesson. One that came in a link has no notes, and gets those of its draft.
func (e *Editor) CopyButton(class string, l lesson.Lesson) *ui.Node {
	edit := func() {
		if own, found := e.Find(l.ID()); found && !slices.ContainsFunc(l.Stops, func(stop lesson.Stop) bool { return stop.Notes != "" }) {
			l = own
		}
		e.open(l)
	}
	return ui.Button(class, edit, ui.Say(say.Text{EN: "Edit a copy", KO: "복사해서 고치기"})).Test("lesson-edit")
}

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

// SyncDraft follows a link that names a draft, and reports whether this browser has it.
func (e *Editor) SyncDraft() bool {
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
	e.Lesson = stops.Of(e.shell, draft.Lesson, e.Stops...)
	e.settingUp, e.selected = false, max(min(e.selected, len(e.Stops)-1), 0)
	return found
}

func (e *Editor) messages() *ui.Node {
	return ui.Div("stack editor-messages", ui.If(!e.problem.IsZero(), ui.P("error", e.problem).Test("error"))).Attr("role", "alert")
}

// linkButton is a button that uses the students' link, unless a stop would not work or the lesson is too big.
func (e *Editor) linkButton(class, hook string, use func(state link.State), children ...*ui.Node) *ui.Node {
	pressed := func() {
		packed, err := e.current().Pack()
		switch flawed := slices.IndexFunc(e.Stops, func(stop stops.Stop) bool { return !flaw(stop).IsZero() }); {
		case flawed >= 0:
			e.selected, e.problem = flawed, say.Text{EN: "Stop {0} is not ready yet.", KO: "활동 {0}{이/가} 아직 완성되지 않았습니다."}.With(say.N(flawed+1))
		case err != nil:
			e.problem = say.Join(say.Text{EN: "This is too big for a link.", KO: "링크에 담기에는 너무 큽니다."}, stops.TooBig)
		default:
			use(link.Of("lesson", packed))
		}
	}
	return ui.Button(class, pressed, children...).Disabled(len(e.Stops) == 0).Test(hook)
}

// Draw draws the draft that SyncDraft found.
func (e *Editor) Draw() *ui.Node {
	open := func(state link.State) { stops.Show(e.shell, state.With("view", "teach")) }
	preview := func(state link.State) { stops.Show(e.shell, state.WithFlag("preview", true)) }
	copyLink := func(state link.State) { share.CopyLink(e.shell, e.shell.Href(stops.Path, state)) }
	save := func() { browser.Download(stops.FileName(e.Title, ".lesson.txt"), "text/plain", e.current().Draft()) }
	retitle := func(text string) { e.edit("title", func(l *lesson.Lesson) { l.Title = text }) }
	title := say.Text{EN: "Title of the lesson", KO: "수업 제목"}
	return ui.Div("editor",
		ui.Div("editor-head",
			stops.Heading(e.Title).Class("visually-hidden"),
			ui.Button("button icon-only", func() { stops.Show(e.shell, link.State{}) }, ui.Icon(ui.Previous)).Tip(stops.AllLessons).Test("all-lessons"),
			ui.El("input", "field editor-title").Label(title).AttrSay("placeholder", title).Field("draft-title", e.current().Title, retitle).Test("draft-title"),
			e.undoButtons(store.Drafts.Of(e.name)),
			ui.Div("row",
				stops.ShowButton(e.shell, "button quiet", stops.NotesWords, link.Of("view", "notes", "draft", e.name)).Disabled(len(e.Stops) == 0).Test("draft-notes"),
				ui.Button("button", save, ui.Say(stops.SaveWords)).Test("draft-save"),
				e.linkButton("button", "draft-copy", copyLink, ui.Say(stops.CopyLinkWords)),
				e.linkButton("button", "draft-preview", preview, ui.Say(stops.PreviewWords)),
				e.linkButton("button primary", "draft-open", open, ui.Icon(ui.QRCode), ui.Say(stops.OpenWords)),
			),
		),
		e.messages(),
		e.stopList(),
		e.form(),
	).On("keydown", e.shortcut)
}
