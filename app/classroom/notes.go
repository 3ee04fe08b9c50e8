package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (c *companion) planNotes() *ui.Node {
	plan := c.guide.Plan
	return c.notes(c.guide.Lesson, plan, ui.P("", plan.Goal), c.openButton(plan), c.copyButton(), c.allLessonsButton())
}

func (c *companion) draftNotes(l lesson.Lesson) *ui.Node {
	back := func() { stops.Show(c.shell, c.shell.State().With("view", "editor")) }
	return c.notes(l, nil, nil, ui.Button("button primary", back, ui.Say(say.Text{EN: "Back to the editor", KO: "편집으로 돌아가기"})).Test("notes-back"))
}

// notes is the teacher's sheet. It gives the answers, so it is a page of its own, off the projector.
func (c *companion) notes(l lesson.Lesson, plan *plans.Plan, goal *ui.Node, buttons ...*ui.Node) *ui.Node {
	list := ui.El("ol", "card notes-stops")
	for i, stop := range l.Stops {
		place := ui.Div("notes-place", ui.El("p", "soft small", ui.Text(stops.Describe(c.shell, stop))))
		if plan != nil {
			path, state := stops.Address(plan.Name, l, i+1)
			when := stops.MinuteWords.With(say.N(plan.Minutes(i)) + "–" + say.N(plan.Minutes(i+1)))
			if stop.Optional {
				when = stops.OptionalWord
			}
			place = ui.Div("notes-place", ui.P("notes-time", when), lab.Link(c.shell, "soft small", path, state.WithFlag("preview", true), ui.Text(stops.Describe(c.shell, stop))))
		}
		list.Add(ui.El("li", "", stops.Number(i+1), place, ui.Div("notes-words",
			ui.El("p", "notes-prompt", ui.Text(stop.Prompt)),
			c.answerKey(stop),
			ui.If(stop.Notes != "", ui.El("p", "", ui.Text(stop.Notes))),
		)))
	}
	return ui.Div("notes stack",
		ui.P("soft", say.Join(stops.NotesWords, say.Same("·"), stops.Size(l, plan))),
		stops.Heading(stops.Title(l, c.shell.Lang())),
		goal,
		ui.Div("row", buttons[0], ui.Button("button", browser.Print, ui.Say(say.Text{EN: "Print", KO: "인쇄"}))).Add(buttons[1:]...),
		list,
	).Test("notes")
}

// answerKey gives a question's choices, its right answer and its explanation.
func (c *companion) answerKey(stop lesson.Stop) *ui.Node {
	if !stop.Asks() {
		return nil
	}
	var solved stops.Solved
	solved.Sync(c.shell.Site(), stop)
	q, key := stop.Question, ui.Div("notes-key")
	for i, choice := range q.Choices {
		key.Add(ui.If(q.Type == lesson.Choice && choice != "", ui.Span("soft", ui.Text(lesson.Letter(i)+". "+choice))))
	}
	right := say.Short(solved.Right(q), 80)
	return key.Add(ui.El("p", "", ui.If(right != "", ui.Say(say.Text{EN: "<good>Answer: {0}.</> ", KO: "<good>정답: {0}.</> "}.With(right))), ui.Text(q.Why)))
}
