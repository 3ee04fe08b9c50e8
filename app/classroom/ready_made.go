package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// planCard offers a ready-made lesson.
func (c *companion) planCard(plan *plans.Plan) *ui.Node {
	route, picture := c.shell.Site().RouteAt(plan.Path), ui.Span("thumbnail-sign", ui.Text("dp[i] = ?"))
	if route.Puzzle != nil {
		picture = route.Puzzle.Thumbnail()
	}
	return ui.El("section", "card plan-card",
		ui.Div("puzzle-picture", picture).Decorative(),
		ui.P("soft small", say.Join(route.Name, say.Same("·"), stops.Size(len(plan.Lesson(say.EN).Stops), plan))),
		ui.H2("", plan.Title),
		ui.P("plan-goal", plan.Goal),
		ui.Div("row", c.openButton(plan), stops.ShowButton(c.shell, "button quiet", stops.NotesWords, link.Of("lesson", plan.Name, "view", "notes")).Test("notes-"+plan.Name)),
	)
}

func (c *companion) openButton(plan *plans.Plan) *ui.Node {
	return stops.ShowButton(c.shell, "button primary", stops.OpenWords, link.Of("lesson", plan.Name, "view", "teach")).Test("open-" + plan.Name)
}
