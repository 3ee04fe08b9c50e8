package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const draftKey = "digitlab.draft"

// draft is the lesson that the teacher is making. It is kept in the browser, and shared by its tabs.
type draft struct {
	lesson.Lesson
	loaded  bool
	trouble say.Text       // with the storage
	undo    *lesson.Lesson // what it was, just after something was removed
}

func (d *draft) load(p *lab.Page) {
	if d.loaded || !browser.Live {
		return
	}
	d.loaded = true
	d.read(p.Site())
	browser.Listen("storage", func(e browser.Event) {
		if e.Key() == draftKey {
			d.read(p.Site())
			p.Refresh()
		}
	})
}

func (d *draft) read(site *lab.Site) {
	*d = draft{loaded: true}
	stored := browser.Load(draftKey)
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
	*d = draft{Lesson: l, loaded: true}
	if !browser.Store(draftKey, l.Draft()) || browser.RootAttr("data-storage") == "blocked" {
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
func (r *room) addButton(p *lab.Page) *ui.Node {
	d := &r.draft
	d.load(p)
	add := func() {
		longer := d.Splice(len(d.Stops), 0, lesson.Stop{Path: p.Path(), State: p.Shared().Without(modeKeys...)})
		if _, err := longer.Pack(); err != nil {
			p.Toast(say.Join(say.Text{EN: "Not added.", KO: "담지 못했습니다."}, tooBig()))
			return
		}
		d.set(longer)
		p.Toast(say.Text{EN: "Added as stop {0} of your lesson.", KO: "내 수업안에 {0}번 활동으로 담았습니다."}.With(say.N(len(d.Stops))))
	}
	open := func() {
		p.Go(path, link.State{})
		p.Replace(home(p))
		p.FocusSoon("#draft-heading")
	}
	return ui.Div("row",
		ui.Button("button quiet", add, ui.Icon(ui.Plus), ui.Say(say.Text{EN: "Add to lesson", KO: "수업안에 담기"})).Test("add-to-lesson"),
		ui.If(len(d.Stops) > 0, ui.Button("chip", open,
			ui.Say(say.Text{EN: "Your lesson: {0}", KO: "내 수업안: {0}"}.With(say.N(len(d.Stops))))).Test("open-draft")),
	)
}

// edit makes a lesson the draft, but asks before it replaces another.
func (r *room) edit(p *lab.Page, l lesson.Lesson) {
	d := &r.draft
	d.load(p)
	replace := func() {
		d.set(l)
		p.Push(home(p))
		p.FocusSoon("#draft-heading")
	}
	if d.IsZero() || d.Draft() == l.Draft() {
		replace()
		return
	}
	p.OpenDialog(say.Text{EN: "Replace your draft?", KO: "초안을 바꿀까요?"}, func() *ui.Node {
		return ui.Div("stack",
			ui.P("", say.Text{
				EN: "You have a draft with {0} {0|stop|stops}. It will be gone, unless you have copied its link.",
				KO: "활동 {0}개가 담긴 초안이 있습니다. 링크를 복사해 두지 않았다면 되살릴 수 없습니다.",
			}.With(say.N(len(d.Stops)))),
			ui.Div("row",
				ui.Button("button primary", replace, ui.Say(say.Text{EN: "Replace it", KO: "바꾸기"})).Test("replace-draft"),
				ui.Button("button", p.CloseDialog, ui.Say(say.Text{EN: "Keep it", KO: "그대로 두기"})).Test("keep-draft"),
			),
		)
	})
}
