package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stage"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var copyWords = say.Text{EN: "Edit a copy", KO: "복사해서 고치기"}

// shelf offers the ready-made lessons.
func (c *companion) shelf() *ui.Node {
	cards := ui.Div("shelf")
	for _, plan := range plans.All {
		puzzle, l := c.shell.Site().PuzzleAt(plan.Path), plan.Lesson(c.shell.Lang())
		cards.Add(ui.El("section", "card shelf-card",
			ui.Div("home-picture", puzzle.Thumbnail()).Decorative(),
			ui.P("soft small", say.Join(puzzle.Name, say.Same("·"), stops.Size(l, plan))),
			ui.El("h2", "", ui.Say(plan.Title)),
			ui.P("shelf-goal", plan.Goal),
			ui.Div("row", c.openButton(plan), c.notesButton("button quiet", plan)),
		))
	}
	return cards
}

func (c *companion) openButton(plan *plans.Plan) *ui.Node {
	return ui.Button("button primary", func() { stops.Show(c.shell, link.Of("lesson", plan.Name)) }, ui.Say(stops.OpenWords)).Test("open-" + plan.Name)
}

func (c *companion) notesButton(class string, plan *plans.Plan) *ui.Node {
	if plan == nil {
		return nil
	}
	open := func() { stops.Show(c.shell, link.Of("lesson", plan.Name, "view", "notes")) }
	return ui.Button(class, open, ui.Say(stops.NotesWords)).Test("notes-" + plan.Name)
}

func (c *companion) copyButton() *ui.Node {
	edit := func() {
		l := c.stage.Lesson
		if own, found := c.editor.Find(l.ID()); found && c.stage.Plan == nil {
			l = own // which has the notes
		}
		c.editor.Open(l)
	}
	return ui.Button("button", edit, ui.Say(copyWords)).Test("lesson-edit")
}

func (c *companion) allLessonsButton() *ui.Node {
	return ui.Button("button quiet", func() { stops.Show(c.shell, link.State{}) }, ui.Say(stops.AllLessons)).Test("all-lessons")
}

// showTeachersMenu keeps what holds the answers off the screen that students and the projector see first.
func (c *companion) showTeachersMenu() {
	c.shell.Overlay().OpenDialog(stage.TeacherWords, func() *ui.Node {
		return ui.Div("row",
			c.notesButton("button", c.stage.Plan),
			c.copyButton(),
			ui.Button("button", func() { stops.Show(c.shell, link.Of("view", "results")) }, ui.Say(stops.ResultsWord)).Test("go-results"),
			c.allLessonsButton(),
		)
	})
}
