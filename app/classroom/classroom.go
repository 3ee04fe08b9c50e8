// Package classroom is the teacher's page: the ready-made lessons, the teacher's own, the results and
// the worksheets. On every other page it leads through the lesson that the link names.
package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/editor"
	"github.com/digitlab/digitlab/app/classroom/guide"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/resultspage"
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
	guide  *guide.Guide
	editor *editor.Editor
}

// Join adds the classroom to a site.
func Join(site *lab.Site, exercises []*worksheet.Exercises) *lab.Site {
	c := &companion{}
	site.Companions = append(site.Companions, func(shell lab.Shell) lab.Companion {
		*c = companion{shell, guide.New(shell, guide.Teacher{Tools: c.teachersTools, EndPreview: c.endPreview}), editor.New(shell)}
		site.Work = c.guide.Work
		return c
	})
	site.Routes = append(site.Routes, lab.Route{
		Path: stops.Path, Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: promise,
		Open: func(shell lab.Shell) lab.Session {
			return &session{companion: c, results: resultspage.New(shell, c.editor.Find), worksheets: worksheet.Open(shell, exercises), offline: offline{screen: shell}}
		},
	})
	return site
}

func (c *companion) Sync(settings *link.Reader) {
	c.editor.Sync()
	c.guide.Sync(settings)
}

func (c *companion) Keys() []widget.Key { return c.guide.Keys() }

func (c *companion) Draw(slot lab.Slot) *ui.Node {
	switch {
	case slot == lab.Banner && c.shell.State().Has("lesson"):
		return c.guide.Banner()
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

// session is the teacher's page.
type session struct {
	lab.Component
	companion  *companion
	results    *resultspage.Page
	worksheets lab.Session
	offline    offline

	view  string
	draft lesson.Lesson // that the editor or the notes show
	own   ownHandIn
}

func (s *session) Sync(settings *link.Reader) {
	c, was := s.companion, s.view
	c.Sync(settings)
	switch {
	case c.guide.Fills():
		s.view = "lesson"
	case c.guide.Open():
		s.view = "plan"
	case s.own.waits(c):
		s.view = "not-sent"
	case c.shell.State().Has("result"):
		s.view = "results"
	case c.shell.State().Has("lesson"): // the banner says what is wrong with it
		s.view = "lessons"
	default:
		s.view = settings.Choice("view", "lessons", "results", "worksheets", "editor", "notes")
	}
	if s.view != was {
		s.Leave()
	}
	switch s.view {
	case "results":
		s.results.Sync()
	case "worksheets":
		s.worksheets.Sync(settings)
	case "editor", "notes":
		var found bool
		if s.draft, found = c.editor.SyncDraft(); !found { // It is another browser's, or was undone.
			s.view = "lessons"
		}
	}
	if s.view == "lessons" {
		s.offline.sync()
	}
}

func (s *session) Leave() {
	s.worksheets.Leave()
	s.results.Leave()
}

func (s *session) Draw() *ui.Node {
	c := s.companion
	page := ui.Div("classroom").Attr("data-screen", s.view)
	switch s.view {
	case "lesson":
		return page.Add(c.guide.Draw())
	case "not-sent":
		return page.Add(s.own.draw(c.shell))
	case "plan":
		return page.Add(c.planNotes())
	case "notes":
		return page.Add(c.draftNotes(s.draft))
	case "editor":
		return page.Add(c.editor.Draw(s.draft))
	case "results":
		return page.Add(s.head(), s.results.Draw())
	case "worksheets":
		return page.Add(s.head(), s.worksheets.Draw())
	}
	return page.Add(s.head(), ui.Div("lessons", c.readyMade(), c.editor.DraftList(), s.offline.draw()))
}

func (s *session) head() *ui.Node {
	shell := s.companion.shell
	tab := func(key string, name say.Text) *ui.Node {
		return widget.Tab(key, name, key == s.view, func() { shell.Push(shell.State().In(link.Preferences).WithChoice("view", key, key == "lessons")) })
	}
	return ui.Div("classroom-head",
		ui.El("h1", "", ui.Say(pageName)).Attr("tabindex", "-1"),
		ui.El("nav", "tabs",
			tab("lessons", say.Text{EN: "Lessons", KO: "수업 목록"}), tab("results", stops.ResultsWord), tab("worksheets", say.Text{EN: "Worksheets", KO: "학습지"}),
		).Label(say.Text{EN: "Views", KO: "화면"}),
		ui.If(s.view == "lessons", ui.P("soft small", promise)),
	)
}
