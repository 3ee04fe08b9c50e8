// Package classroom is the teacher's page: the ready-made lessons, the teacher's own, the results and
// the worksheets. On every other page it leads through the lesson that the link names.
package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/editor"
	"github.com/digitlab/digitlab/app/classroom/guide"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/resultspage"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	pageName = say.Text{EN: "Classroom", KO: "수업"}
	promise  = say.Text{
		EN: "Send a lesson as one link, and see what each student answered.",
		KO: "링크 하나로 수업을 나누어 주고, 학생마다 어떻게 답했는지 확인하세요.",
	}
)

// Join adds the classroom to a site.
func Join(site *lab.Site, exercises []*worksheet.Exercises) *lab.Site {
	c := &companion{}
	site.Companions = append(site.Companions, func(shell lab.Shell) lab.Companion {
		c.shell, c.editor = shell, editor.New(shell)
		c.guide = guide.New(shell, c.editor)
		site.Work = c.guide.Work
		return c
	})
	site.Routes = append(site.Routes, lab.Route{
		Path: stops.Path, Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: promise,
		Open: func(shell lab.Shell) lab.Session {
			return &session{companion: c, results: resultspage.New(shell, c.editor.Find), worksheets: worksheet.Open(shell, exercises), offline: newOffline(shell)}
		},
	})
	return site
}

// companion is what the teacher's page and the puzzles' pages share.
type companion struct {
	shell  lab.Shell
	guide  *guide.Guide
	editor *editor.Editor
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

// session is the teacher's page.
type session struct {
	lab.Component
	companion  *companion
	results    *resultspage.Page
	worksheets lab.Session
	offline    *offline

	view string
	// own is the hand-in of the link's result=, while it is one that this browser made and no teacher
	// has asked to add. To a student, Results would look like a receipt.
	own    handin.Work
	result string
}

func (s *session) Sync(settings *link.Reader) {
	c, state, was := s.companion, s.companion.shell.State(), s.view
	c.Sync(settings)
	if result := state.Get("result"); result != s.result {
		h, _, _ := handin.Unpack(result)
		if s.result, s.own = result, h.Work; !c.guide.MadeHere(h.Work) {
			s.own = handin.Work{}
		}
	}
	switch {
	case c.guide.Fills():
		s.view = "lesson"
	case plans.Find(state.Get("lesson")) != nil:
		s.view = "plan"
	case s.own.Lesson != "":
		s.view = "not-sent"
	case state.Has("result"):
		s.view = "results"
	case state.Has("lesson"): // The banner says what is wrong with it.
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
		if !c.editor.SyncDraft() { // It is another browser's, or was undone.
			s.view = "lessons"
		}
	}
}

func (s *session) Leave() {
	s.worksheets.Leave()
	s.results.Leave()
}

func (s *session) Draw() *ui.Node {
	c := s.companion
	switch s.view {
	case "lesson":
		return ui.Div("classroom", c.guide.Draw())
	case "not-sent":
		return ui.Div("classroom", s.notSent())
	case "plan":
		return ui.Div("classroom", c.planNotes(plans.Find(c.shell.State().Get("lesson"))))
	case "notes":
		return ui.Div("classroom", c.draftNotes())
	case "editor":
		return ui.Div("classroom", c.editor.Draw())
	case "results":
		return ui.Div("classroom", s.head(), s.results.Draw())
	case "worksheets":
		return ui.Div("classroom", s.head(), s.worksheets.Draw())
	}
	return ui.Div("classroom", s.head(), ui.Div("lessons", ui.Div("plans", ui.Map(plans.All, c.planCard)...), c.editor.DraftList(), s.offline.draw()))
}

func (s *session) head() *ui.Node {
	shell := s.companion.shell
	tab := func(key string, name say.Text) *ui.Node {
		return widget.Tab(key, name, key == s.view, func() { shell.Push(shell.State().In(link.Preferences).WithChoice("view", key, key == "lessons")) })
	}
	return ui.Div("classroom-head",
		stops.Heading(pageName.In(shell.Lang())),
		ui.El("nav", "tabs",
			tab("lessons", say.Text{EN: "Lessons", KO: "수업 목록"}), tab("results", stops.ResultsWord), tab("worksheets", say.Text{EN: "Worksheets", KO: "학습지"}),
		).Label(say.Text{EN: "Views", KO: "화면"}),
		ui.If(s.view == "lessons", ui.P("soft small", promise)),
	)
}

func (s *session) notSent() *ui.Node {
	shell := s.companion.shell
	add := ui.Button("button quiet", func() { s.own = handin.Work{} }, ui.Say(say.Text{EN: "I am the teacher: add it to Results", KO: "교사입니다: 제출 결과에 추가"}))
	return ui.Div("choosing stack",
		stops.Heading(say.Text{EN: "Hand-in of {0}", KO: "{0} 학생의 제출 링크"}.With(s.own.Name).In(shell.Lang())),
		guide.NotSent(shell, shell.Href(stops.Path, link.Of("result", s.result)), add.Test("add-own-result")),
	)
}
