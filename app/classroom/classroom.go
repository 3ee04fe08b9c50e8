// Package classroom is the teacher's page, and the lessons that lead from it through the puzzles.
//
// A lesson lives in the link: lesson= is a ready-made one's name or a whole packed lesson, and
// stop= says where the reader is. Both follow the reader from page to page.
package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

const (
	path      = "classroom/"
	lessonKey = "lesson"
	stopKey   = "stop"
)

// classroom is what the teacher's page and the puzzles' pages share. As a companion, it draws a
// lesson's banner and Add to lesson.
type classroom struct {
	shell  lab.Shell
	draft  draft
	opened opened
}

// Join adds the classroom to a site.
func Join(site *lab.Site) *lab.Site {
	c := &classroom{}
	site.Companions = append(site.Companions, func(shell lab.Shell) lab.Companion {
		c.shell = shell
		return c
	})
	site.Others = append(site.Others, lab.Route{
		Path: path, Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: promise,
		Open: func(shell lab.Shell) lab.Session { return &page{classroom: c, worksheets: worksheet.Open(shell)} },
	})
	return site
}

func (c *classroom) Sync(settings *link.Reader) {
	c.draft.sync(c.shell.Site())
	c.opened.sync(c.shell, settings)
}

func (c *classroom) Draw(slot lab.Slot) *ui.Node {
	switch {
	case slot == lab.Banner && c.shell.Mode() != lab.Embedded:
		return c.banner(c.shell)
	case slot == lab.Actions:
		return c.addButton(c.shell)
	}
	return nil
}

var (
	pageName    = say.Text{EN: "Classroom", KO: "수업"}
	lessonsWord = say.Text{EN: "Lessons", KO: "수업안"}
	promise     = say.Text{
		EN: "A whole lesson in one link, and a different worksheet for each student.",
		KO: "수업 하나를 링크 하나에 담고, 학생마다 다른 학습지를 인쇄하세요.",
	}
)

// page is the teacher's page.
type page struct {
	lab.Component
	classroom  *classroom
	worksheets lab.Session
	view       string
}

func (pg *page) Sync(settings *link.Reader) {
	pg.classroom.Sync(settings)
	switch o := pg.classroom.opened; {
	case !o.ok():
		pg.view = settings.Choice("view", "lessons", "worksheets")
	case o.plan != nil:
		pg.view = settings.Choice("view", "lessons", "notes")
	default:
		pg.view = "lessons"
	}
	if pg.view == "worksheets" {
		pg.worksheets.Sync(settings)
	} else {
		pg.Leave()
	}
}

func (pg *page) Leave() { pg.worksheets.Leave() }

func (pg *page) Draw() *ui.Node {
	c, p := pg.classroom, pg.classroom.shell
	if c.opened.ok() {
		return ui.Div("classroom", c.lessonPage(p, &c.opened, pg.view == "notes"))
	}
	tab := func(key string, name say.Text) *ui.Node {
		return widget.Tab(key, name, key == pg.view, func() { p.Push(p.State().In(link.Preferences).WithChoice("view", key, key == "lessons")) })
	}
	tabs := ui.El("nav", "tabs", tab("lessons", lessonsWord), tab("worksheets", say.Text{EN: "Worksheets", KO: "학습지"})).
		Label(say.Text{EN: "Views", KO: "화면"})
	head := ui.Div("classroom-head", ui.Div("title", ui.El("h1", "", ui.Say(pageName)), ui.P("soft", promise)), tabs)
	if pg.view == "worksheets" {
		return ui.Div("classroom", head, pg.worksheets.Draw())
	}
	return ui.Div("classroom", head, ui.Div("lessons", shelf(p), c.editor(p)))
}
