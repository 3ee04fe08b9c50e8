package classroom

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// plan is a ready-made lesson: in both languages, with timings and notes for the teacher.
type plan struct {
	name        string // the value of lesson=
	title, goal say.Text
	stages      []stage
}

type stage struct {
	minutes      int
	link         string
	prompt, note say.Text
}

var plans = []*plan{&bombPlan, &repunitPlan, &dpPlan}

func planNamed(name string) *plan {
	for _, plan := range plans {
		if plan.name == name {
			return plan
		}
	}
	return nil
}

func (s stage) stop(lang say.Lang) lesson.Stop {
	path, fragment, _ := strings.Cut(s.link, "#")
	return lesson.Stop{Path: path, State: link.Parse(fragment), Prompt: s.prompt.In(lang)}
}

func (pl *plan) lesson(lang say.Lang) lesson.Lesson {
	l := lesson.Lesson{Title: pl.title.In(lang)}
	for _, stage := range pl.stages {
		l.Stops = append(l.Stops, stage.stop(lang))
	}
	return l
}

func (pl *plan) size() say.Text {
	minutes := 0
	for _, stage := range pl.stages {
		minutes += stage.minutes
	}
	return say.Join(minuteWords.With(say.N(minutes)), say.Same("·"), stopsWords.With(say.N(len(pl.stages))))
}

// shelf offers the ready-made lessons.
func shelf(p lab.Shell) *ui.Node {
	cards := ui.Div("shelf")
	for _, plan := range plans {
		puzzle := p.Site().PuzzleAt(plan.stages[0].stop(p.Lang()).Path)
		cards.Add(ui.El("section", "card shelf-card",
			ui.Div("home-picture", puzzle.Thumbnail()).Decorative(),
			ui.P("soft small", say.Join(puzzle.About().Name, say.Same("·"), plan.size())),
			ui.El("h2", "", ui.Say(plan.title)),
			ui.P("shelf-goal", plan.goal),
			ui.Div("row", plan.openButton(p), plan.notesButton(p)),
		))
	}
	return cards
}

func (pl *plan) openButton(p lab.Shell) *ui.Node {
	return ui.Button("button primary", func() { show(p, link.Of(lessonKey, pl.name)) }, ui.Say(openWords)).Test("open-" + pl.name)
}

func (pl *plan) notesButton(p lab.Shell) *ui.Node {
	open := func() { show(p, link.Of(lessonKey, pl.name, "view", "notes")) }
	return ui.Button("button quiet", open, ui.Say(notesWords)).Test("notes-" + pl.name)
}

// notes is the teacher's sheet. It gives the answers, so it is a page of its own, off the projector.
func (pl *plan) notes(p lab.Shell, o *opened) *ui.Node {
	stages, clock := ui.El("ol", "card notes-stages"), 0
	for i, stage := range pl.stages {
		path, state := o.address(i + 1)
		stages.Add(ui.El("li", "",
			number(i),
			ui.Div("notes-place",
				ui.P("notes-time", minuteWords.With(say.N(clock)+"–"+say.N(clock+stage.minutes))),
				lab.Link(p, "soft small", path, state, ui.Text(describe(p, o.Stops[i]))),
			),
			ui.Div("notes-words", ui.P("notes-prompt", stage.prompt), ui.P("", stage.note)),
		))
		clock += stage.minutes
	}
	return ui.Div("notes stack",
		ui.P("soft", say.Join(notesWords, say.Same("·"), pl.size())),
		heading(o.Title),
		ui.P("", pl.goal),
		ui.Div("row",
			pl.openButton(p),
			ui.Button("button", browser.Print, ui.Say(say.Text{EN: "Print", KO: "인쇄"})),
			allLessonsButton(p),
		),
		stages,
	).Test("notes")
}
