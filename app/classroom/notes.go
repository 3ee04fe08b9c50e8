package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (c *companion) planNotes(plan *plans.Plan) *ui.Node {
	l := plan.Lesson(c.shell.Lang())
	allLessons := stops.ShowButton(c.shell, "button quiet", stops.AllLessons, link.State{}).Test("all-lessons")
	return c.notes(stops.Of(c.shell, l), plan, ui.P("", plan.Goal), ui.Div("row", c.openButton(plan), printButton(), c.editor.CopyButton("button", l), allLessons))
}

func (c *companion) draftNotes() *ui.Node {
	back := stops.ShowButton(c.shell, "button primary", say.Text{EN: "Back to the editor", KO: "편집으로 돌아가기"}, c.shell.State().With("view", "editor"))
	return c.notes(c.editor.Lesson, nil, ui.Div("row", back.Test("notes-back"), printButton()))
}

func printButton() *ui.Node {
	return ui.Button("button", browser.Print, ui.Say(say.Text{EN: "Print", KO: "인쇄"}))
}

// notes is the teacher's sheet. It gives the answers, so it is a page of its own, off the projector.
func (c *companion) notes(l stops.Lesson, plan *plans.Plan, underTitle ...*ui.Node) *ui.Node {
	list := ui.El("ol", "card notes-stops")
	for i, stop := range l.Stops {
		place := ui.Div("notes-place", ui.El("p", "soft small", ui.Text(stop.Describe())))
		if plan != nil {
			path, state := l.Address(plan.Name, stop.Position)
			when := stops.MinuteWords.With(say.N(plan.Minutes(i)) + "–" + say.N(plan.Minutes(i+1)))
			if stop.Optional {
				when = stops.OptionalWord
			}
			place = ui.Div("notes-place", ui.P("notes-time", when), lab.Link(c.shell, "soft small", path, state.WithFlag("preview", true), ui.Text(stop.Describe())))
		}
		list.Add(ui.El("li", "", stops.Number(stop.Position), place, ui.Div("notes-words",
			ui.El("p", "notes-prompt", ui.Text(stop.Prompt)),
			ui.If(stop.Asks(), answerKey(stop)),
			ui.If(stop.Notes != "", ui.El("p", "", ui.Text(stop.Notes))),
		)))
	}
	size := say.Join(stops.NotesWords, say.Same("·"), stops.Size(len(l.Stops), plan))
	return ui.Div("notes stack", ui.P("soft", size), stops.Heading(l.Title)).Add(underTitle...).Add(list).Test("notes")
}

// answerKey gives a question's choices, its right answer and its explanation.
func answerKey(stop stops.Stop) *ui.Node {
	q, key, right := stop.Question, ui.Div("notes-key"), say.Short(stop.Right(), 80)
	for i, choice := range q.Choices {
		key.Add(ui.If(q.Type == lesson.Choice && choice != "", ui.Span("soft", ui.Text(lesson.Letter(i)+". "+choice))))
	}
	return key.Add(ui.El("p", "", ui.If(right != "", ui.Say(say.Text{EN: "<good>Answer: {0}.</> ", KO: "<good>정답: {0}.</> "}.With(right))), ui.Text(q.Why)))
}
