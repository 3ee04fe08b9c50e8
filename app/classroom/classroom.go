// Package classroom is the teacher's page, and the lessons that lead from it through the puzzles.
//
// A lesson lives in the link: lesson= is a ready-made one's name or a whole packed lesson, and
// stop= says where the reader is. Both follow the reader from page to page.
package classroom

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	path      = "classroom/"
	lessonKey = "lesson"
	stopKey   = "stop"
)

// room is what the classroom remembers between drawings.
type room struct {
	tabs   []lab.View
	draft  draft
	opened opened
}

// Join adds the classroom to a site: its page, with more tabs beside Lessons, and its hooks on the
// puzzles' pages.
func Join(site *lab.Site, more ...lab.View) *lab.Site {
	r := &room{}
	r.tabs = append([]lab.View{{Key: "lessons", Name: lessonsWord, Draw: r.lessonsTab}}, more...)
	site.Others = append(site.Others, lab.Route{
		Path: path, Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: promise, Draw: r.page,
	})
	site.Banner, site.Action = r.banner, r.addButton
	site.Carried = append(site.Carried, lessonKey, stopKey)
	return site
}

var (
	pageName    = say.Text{EN: "Classroom", KO: "수업"}
	lessonsWord = say.Text{EN: "Lessons", KO: "수업안"}
	promise     = say.Text{
		EN: "A whole lesson in one link, and a different worksheet for each student.",
		KO: "수업 하나를 링크 하나에 담고, 학생마다 다른 학습지를 인쇄하세요.",
	}
)

func (r *room) page(p *lab.Page) *ui.Node {
	if current := r.open(p); current.ok() {
		return ui.Div("classroom", r.lessonPage(p, current))
	}
	chosen := lab.Pick(p, "view", r.tabs, func(tab lab.View) string { return tab.Key })
	row := ui.El("nav", "tabs").Label(say.Text{EN: "Views", KO: "화면"})
	for i, tab := range r.tabs {
		row.Add(lab.Tab(tab, tab.Key == chosen.Key, func() { p.Push(home(p).WithChoice("view", tab.Key, i == 0)) }))
	}
	return ui.Div("classroom",
		ui.Div("classroom-head", ui.Div("title", ui.El("h1", "", ui.Say(pageName)), ui.P("soft", promise)), row),
		chosen.Draw(p),
	)
}

// home is the state of the classroom's page outside any lesson.
func home(p *lab.Page) link.State { return p.State().Only("lang", "src") }

func (r *room) lessonsTab(p *lab.Page) *ui.Node {
	return ui.Div("lessons", shelf(p), r.editor(p))
}
