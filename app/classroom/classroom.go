// Package classroom is the teacher's page: the ready-made lessons, the teacher's own, the results and
// the worksheets. On every other page it leads through the lesson that the link names.
package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/board"
	"github.com/digitlab/digitlab/app/classroom/editor"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stage"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// companion is what the teacher's page and the puzzles' pages share.
type companion struct {
	shell  lab.Shell
	stage  *stage.Stage
	editor *editor.Editor
}

// Join adds the classroom to a site.
func Join(site *lab.Site, exercises []*worksheet.Exercises) *lab.Site {
	c := &companion{}
	site.Companions = append(site.Companions, func(shell lab.Shell) lab.Companion {
		*c = companion{shell, stage.New(shell, c.showTeachersMenu), editor.New(shell)}
		return c
	})
	site.Routes = append(site.Routes, lab.Route{
		Path: stops.Path, Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: promise,
		Open: func(shell lab.Shell) lab.Session {
			return &page{companion: c, board: board.New(shell, c.editor.Find), worksheets: worksheet.Open(shell, exercises), offline: offline{screen: shell}}
		},
	})
	return site
}

func (c *companion) Sync(settings *link.Reader) {
	c.editor.Sync()
	c.stage.Sync(settings)
}

func (c *companion) Keys() []widget.Key { return c.stage.Keys() }

func (c *companion) Draw(slot lab.Slot) *ui.Node {
	switch {
	case slot == lab.Banner && c.shell.State().Has("lesson"):
		return c.stage.Banner()
	case slot == lab.Banner:
		return c.editor.Banner()
	case slot == lab.Actions:
		return c.editor.MenuItems()
	}
	return nil
}

var (
	pageName = say.Text{EN: "Classroom", KO: "수업"}
	promise  = say.Text{
		EN: "Send a lesson as one link, and see what each student answered.",
		KO: "링크 하나로 수업을 나누어 주고, 학생마다 어떻게 답했는지 확인하세요.",
	}
)

// page is the teacher's page.
type page struct {
	lab.Component
	companion  *companion
	board      *board.Board
	worksheets lab.Session
	offline    offline

	view  string
	draft *lesson.Lesson // that the editor or the notes show
}

func (p *page) Sync(settings *link.Reader) {
	c, was := p.companion, p.view
	c.Sync(settings)
	switch {
	case c.stage.Fills():
		p.view = "stage"
	case c.stage.Open():
		p.view = "plan"
	case c.shell.State().Has("result"):
		p.view = "results"
	case c.shell.State().Has("lesson"): // the banner says what is wrong with it
		p.view = "lessons"
	default:
		p.view = settings.Choice("view", "lessons", "results", "worksheets", "editor", "notes")
	}
	if p.view != was {
		p.Leave()
	}
	switch p.view {
	case "results":
		p.board.Sync()
	case "worksheets":
		p.worksheets.Sync(settings)
	case "editor", "notes":
		if p.draft = c.editor.SyncDraft(settings); p.draft == nil { // it is another browser's, or was undone
			p.view = "lessons"
		}
	}
	if p.view == "lessons" {
		p.offline.sync()
	}
}

func (p *page) Leave() {
	p.worksheets.Leave()
	p.board.Leave()
}

func (p *page) Draw() *ui.Node {
	c := p.companion
	page := ui.Div("classroom").Attr("data-screen", p.view)
	switch p.view {
	case "stage":
		return page.Add(c.stage.Draw())
	case "plan":
		return page.Add(c.planNotes())
	case "notes":
		return page.Add(c.draftNotes(*p.draft))
	case "editor":
		return page.Add(c.editor.Draw(*p.draft))
	case "results":
		return page.Add(p.head(), p.board.Draw())
	case "worksheets":
		return page.Add(p.head(), p.worksheets.Draw())
	}
	return page.Add(p.head(), ui.Div("lessons", c.shelf(), c.editor.Shelf(), p.offline.draw()))
}

func (p *page) head() *ui.Node {
	shell := p.companion.shell
	tab := func(key string, name say.Text) *ui.Node {
		return widget.Tab(key, name, key == p.view, func() { shell.Push(shell.State().In(link.Preferences).WithChoice("view", key, key == "lessons")) })
	}
	return ui.Div("classroom-head",
		ui.El("h1", "", ui.Say(pageName)).Attr("tabindex", "-1"),
		ui.El("nav", "tabs",
			tab("lessons", say.Text{EN: "Lessons", KO: "수업 목록"}), tab("results", stops.ResultsWord), tab("worksheets", say.Text{EN: "Worksheets", KO: "학습지"}),
		).Label(say.Text{EN: "Views", KO: "화면"}),
		ui.If(p.view == "lessons", ui.P("soft small", promise)),
	)
}
