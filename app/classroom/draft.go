package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// draft is the lesson that the teacher is making. It is kept in the browser, and shared by its tabs.
type draft struct {
	lesson.Lesson
	loaded   bool
	revision int            // of the store, when it was loaded
	stored   string         // what the store held then, or was last given
	trouble  say.Text       // with the storage
	undo     *lesson.Lesson // what it was, just after something was removed
}

// sync loads the draft at first, and after another tab has changed it.
func (d *draft) sync(site *lab.Site) {
	if d.loaded && d.revision == store.Revision() {
		return
	}
	d.loaded, d.revision = true, store.Revision()
	stored := store.Draft.Load()
	if stored == d.stored {
		return
	}
	d.Lesson, d.stored, d.trouble, d.undo = lesson.Lesson{}, stored, say.Text{}, nil
	if l, err := lesson.ParseDraft(stored); err == nil && staysOnPuzzles(site, l) {
		d.Lesson = l
	} else if stored != "" {
		d.trouble = say.Text{
			EN: "The draft in this browser cannot be read. A new one will take its place.",
			KO: "이 브라우저에 저장된 초안을 읽을 수 없습니다. 새로 만들면 그 초안을 대신합니다.",
		}
	}
}

func (d *draft) set(l lesson.Lesson) {
	d.Lesson, d.trouble, d.undo = l, say.Text{}, nil
	if store.Draft.Save(l.Draft()) {
		d.stored = l.Draft()
	} else {
		d.trouble = say.Text{
			EN: "This browser cannot keep the draft. Copy the link before you leave.",
			KO: "이 브라우저에는 초안을 저장할 수 없습니다. 나가기 전에 링크를 복사해 두세요.",
		}
	}
}

// shrink is set for a change that removes something, and can be undone.
func (d *draft) shrink(l lesson.Lesson) {
	before := d.Lesson
	d.set(l)
	d.undo = &before
}

// addButton is "Add to lesson", beside a puzzle's tabs.
func (c *classroom) addButton(p lab.Shell) *ui.Node {
	d := &c.draft
	add := func() {
		longer := d.Splice(len(d.Stops), 0, lesson.Stop{Path: p.Path(), State: p.Shared().Outside(readersOwn)})
		if _, err := longer.Pack(); err != nil {
			p.Overlay().Toast(say.Join(say.Text{EN: "Not added.", KO: "담지 못했습니다."}, tooBig()))
			return
		}
		d.set(longer)
		p.Overlay().Toast(say.Text{EN: "Added as stop {0} of your lesson.", KO: "내 수업안에 {0}번 활동으로 담았습니다."}.With(say.N(len(d.Stops))))
	}
	open := func() {
		p.Go(path, p.State().In(link.Preferences))
		p.FocusSoon("#draft-heading")
	}
	return ui.Div("row",
		ui.Button("button quiet", add, ui.Icon(ui.Plus), ui.Say(say.Text{EN: "Add to lesson", KO: "수업안에 담기"})).Test("add-to-lesson"),
		ui.If(len(d.Stops) > 0, ui.Button("chip", open,
			ui.Say(say.Text{EN: "Your lesson: {0}", KO: "내 수업안: {0}"}.With(say.N(len(d.Stops))))).Test("open-draft")),
	)
}

// edit makes a lesson the draft, but asks before it replaces another.
func (c *classroom) edit(p lab.Shell, l lesson.Lesson) {
	d := &c.draft
	replace := func() {
		d.set(l)
		p.Push(p.State().In(link.Preferences))
		p.FocusSoon("#draft-heading")
	}
	if d.IsZero() || d.Draft() == l.Draft() {
		replace()
		return
	}
	p.Overlay().OpenDialog(say.Text{EN: "Replace your draft?", KO: "초안을 바꿀까요?"}, func() *ui.Node {
		return ui.Div("stack",
			ui.P("", say.Text{
				EN: "You have a draft with {0} {0|stop|stops}. It will be gone, unless you have copied its link.",
				KO: "활동 {0}개가 담긴 초안이 있습니다. 링크를 복사해 두지 않았다면 되살릴 수 없습니다.",
			}.With(say.N(len(d.Stops)))),
			ui.Div("row",
				ui.Button("button primary", replace, ui.Say(say.Text{EN: "Replace it", KO: "바꾸기"})).Test("replace-draft"),
				ui.Button("button", p.Overlay().CloseDialog, ui.Say(say.Text{EN: "Keep it", KO: "그대로 두기"})).Test("keep-draft"),
			),
		)
	})
}
