package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var copyWords = say.Text{EN: "Edit a copy", KO: "복사해서 고치기"}

// readyMade offers the ready-made lessons.
func (c *companion) readyMade() *ui.Node {
	cards := ui.Div("plans")
	for _, plan := range plans.All {
		route, l := c.shell.Site().RouteAt(plan.Path), plan.Lesson(c.shell.Lang())
		picture := ui.Span("thumbnail-sign", ui.Text("dp[i] = ?"))
		if route.Puzzle != nil {
			picture = route.Puzzle.Thumbnail()
		}
		cards.Add(ui.El("section", "card plan-card",
			ui.Div("puzzle-picture", picture).Decorative(),
			ui.P("soft small", say.Join(route.Name, say.Same("·"), stops.Size(l, plan))),
			ui.El("h2", "", ui.Say(plan.Title)),
			ui.P("plan-goal", plan.Goal),
			ui.Div("row", c.openButton(plan), c.notesButton(plan)),
		))
	}
	return cards
}

func (c *companion) openButton(plan *plans.Plan) *ui.Node {
	return ui.Button("button primary", func() { stops.Show(c.shell, link.Of("lesson", plan.Name, "view", "teach")) }, ui.Say(stops.OpenWords)).Test("open-" + plan.Name)
}

func (c *companion) notesButton(plan *plans.Plan) *ui.Node {
	open := func() { stops.Show(c.shell, link.Of("lesson", plan.Name, "view", "notes")) }
	return ui.Button("button quiet", open, ui.Say(stops.NotesWords)).Test("notes-" + plan.Name)
}

func (c *companion) copyButton() *ui.Node {
	edit := func() {
		l := c.guide.Lesson
		if own, found := c.editor.Find(l.ID()); found && c.guide.Plan == nil {
			l = own // which has the notes
		}
		c.editor.Open(l)
	}
	return ui.Button("button", edit, ui.Say(copyWords)).Test("lesson-edit")
}

func (c *companion) allLessonsButton() *ui.Node {
	return ui.Button("button quiet", func() { stops.Show(c.shell, link.State{}) }, ui.Say(stops.AllLessons)).Test("all-lessons")
}

func (c *companion) teachersTools() *ui.Node {
	return ui.Div("row opening-more",
		c.copyButton().ClassIf(true, "quiet"),
		ui.Button("button quiet", func() { stops.Show(c.shell, link.Of("view", "results")) }, ui.Say(stops.ResultsWord)).Test("go-results"),
		c.allLessonsButton(),
	)
}

// endPreview goes back to the editor, or for a lesson that is not being edited to the teacher's first screen.
func (c *companion) endPreview() {
	if c.guide.Plan != nil || !c.editor.Return(c.guide.Lesson.ID()) {
		stops.Show(c.shell, c.shell.State().In(link.Lesson).Without("preview", "stop").With("view", "teach"))
	}
}
