package editor

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// stopList is the stops with their thumbnails, and the buttons that add one.
func (e *Editor) stopList() *ui.Node {
	usual := e.shell.Site().Puzzles()[0].Puzzle // for a new stop: the one that the lesson was last about
	for _, stop := range e.Stops {
		usual = cmp.Or(stop.Route.Puzzle, usual)
	}
	adder := func(id string, name say.Text, stop lesson.Stop) *ui.Node {
		return drill.Button("button", func() { e.insert(stop) }, ui.Icon(ui.Plus), ui.Say(name)).Test("add-" + id)
	}
	return ui.El("section", "card editor-list", ui.El("ol", "editor-stops", ui.Map(e.Stops, e.stopItem)...), ui.Div("row editor-add",
		adder("question", say.Text{EN: "Question", KO: "질문"}, lesson.Stop{Question: lesson.Question{Type: lesson.Number}}),
		adder("view", puzzleWord, lesson.Stop{Path: usual.Path, State: usual.Default}),
		adder("text", stops.AnswerTypeNames[lesson.None], lesson.Stop{}),
	)).Label(say.Text{EN: "Stops", KO: "활동 목록"})
}

func (e *Editor) stopItem(stop stops.Stop) *ui.Node {
	index, kind := stop.Position-1, ui.Span("soft small", ui.Text(stop.Describe()))
	if !flaw(stop).IsZero() {
		kind = ui.Span("bad small", ui.Say(say.Text{EN: "Not ready", KO: "미완성"}))
	}
	return ui.El("li", "",
		stops.Number(stop.Position),
		ui.Div("thumbnail", e.thumbnail(stop)).Decorative().Attr("inert", "true"),
		ui.Button("editor-stop", func() { e.selected = index }, ui.Span("stop-words", ui.Text(lesson.Clip(cmp.Or(stop.Prompt, "…"), 120))), kind).
			AttrIf(index == e.selected, "aria-current", "true").Test("stop-"+say.N(stop.Position)),
	)
}

// insert adds a stop after the selected one.
func (e *Editor) insert(stop lesson.Stop) {
	e.edit("", func(l *lesson.Lesson) {
		if len(l.Stops) >= lesson.MaxStops {
			e.problem = stops.TooBig
			return
		}
		e.selected = min(e.selected+1, len(l.Stops))
		l.Stops = slices.Insert(l.Stops, e.selected, stop)
	})
	e.shell.FocusSoon("#stop-prompt")
	browser.AfterNextRender(func() { browser.Reveal(".editor-stop[aria-current]") })
}

var signs = map[lesson.AnswerType]string{lesson.None: "¶", lesson.Number: "= ?", lesson.Choice: "A B C", lesson.Free: "“ ”"}

// thumbnail is the stop's own picture in small, or a sign of its kind.
func (e *Editor) thumbnail(stop stops.Stop) *ui.Node {
	switch run, _ := stop.Run(); {
	case stop.Route.Puzzle == nil && stop.IsView():
		return ui.Span("thumbnail-sign", ui.Text("{ }"))
	case stop.Route.Puzzle == nil || stop.Asks() && stop.Question.NoPicture:
		return ui.Span("thumbnail-sign", ui.Text(signs[stop.Question.Type]))
	case run == nil || !stop.TakesInput():
		return ui.Div("thumbnail-page", ui.Div("puzzle-picture", stop.Route.Puzzle.Thumbnail()))
	default:
		return ui.Div("thumbnail-page", stops.Picture(e.shell, run, stop.Step(run), false))
	}
}
