package editor

import (
	"cmp"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// stopList is the stops with their thumbnails, and the buttons that add one.
func (e *Editor) stopList(l lesson.Lesson) *ui.Node {
	list := ui.El("ol", "editor-stops")
	for i, stop := range l.Stops {
		kind := ui.Span("soft small", ui.Text(stops.Describe(e.shell, stop)))
		if !e.flaw(i, stop).IsZero() {
			kind = ui.Span("bad small", ui.Say(say.Text{EN: "Not ready", KO: "미완성"}))
		}
		list.Add(ui.El("li", "",
			stops.Number(i+1),
			e.thumbnail(i, stop),
			ui.Button("editor-stop", func() { e.selected = i }, ui.Span("stop-words", ui.Text(lesson.Clip(cmp.Or(stop.Prompt, "…"), 120))), kind).
				AttrIf(i == e.selected, "aria-current", "true").Test("stop-"+say.N(i+1)),
		))
	}
	adder := func(id string, name say.Text, stop lesson.Stop) *ui.Node {
		add := func(event browser.Event) {
			if !event.Repeated() {
				e.insert(stop)
			}
		}
		return ui.El("button", "button", ui.Icon(ui.Plus), ui.Say(name)).Attr("type", "button").On("click", add).Test("add-" + id)
	}
	return ui.El("section", "card editor-list", list, ui.Div("row editor-add",
		adder("question", say.Text{EN: "Question", KO: "질문"}, lesson.Stop{Question: lesson.Question{Type: lesson.Number}}),
		adder("view", say.Text{EN: "Puzzle", KO: "퍼즐"}, e.onPuzzle(lesson.Stop{}, e.usualPath(l))),
		adder("text", say.Text{EN: "Text", KO: "안내 글"}, lesson.Stop{}),
	)).Label(say.Text{EN: "Stops", KO: "활동 목록"})
}

// usualPath is the puzzle that the lesson was last about.
func (e *Editor) usualPath(l lesson.Lesson) string {
	path := e.shell.Site().Puzzles()[0].Path
	for _, stop := range l.Stops {
		if e.shell.Site().PuzzleAt(stop.Path) != nil {
			path = stop.Path
		}
	}
	return path
}

// onPuzzle moves a stop to a puzzle's usual input, or with the path "" to no puzzle.
func (e *Editor) onPuzzle(stop lesson.Stop, path string) lesson.Stop {
	view := stop.State.Only("view")
	if e.shell.Site().PuzzleAt(stop.Path) == nil {
		view = link.State{}
	}
	stop.Path, stop.State, stop.Question.Solver = path, link.State{}, stop.Question.Solver && path != ""
	if puzzle := e.shell.Site().PuzzleAt(path); puzzle != nil {
		stop.State = puzzle.Default.Merge(view)
	}
	return stop
}

// insert adds a stop after the selected one.
func (e *Editor) insert(stop lesson.Stop) {
	e.edit("", func(l lesson.Lesson) lesson.Lesson {
		if len(l.Stops) >= lesson.MaxStops {
			e.problem = stops.TooBig()
			return l
		}
		e.selected = min(e.selected+1, len(l.Stops))
		return l.Splice(e.selected, 0, stop)
	})
	e.shell.FocusSoon("#stop-prompt")
	browser.After(50*time.Millisecond, func() { browser.Reveal(".editor-stop[aria-current]") })
}

// thumbnail is the stop's own picture in small, or a sign of its kind.
func (e *Editor) thumbnail(i int, stop lesson.Stop) *ui.Node {
	box, solved := ui.Div("thumbnail").Decorative().Attr("inert", "true"), &e.solved[i]
	switch puzzle := e.shell.Site().PuzzleAt(stop.Path); {
	case puzzle == nil || stop.Asks() && stop.Question.NoPicture:
		sign := "¶"
		if stop.IsView() {
			sign = "{ }"
		}
		switch stop.Question.Type {
		case lesson.Number:
			sign = "= ?"
		case lesson.Choice:
			sign = "A B C"
		case lesson.Free:
			sign = "“ ”"
		}
		return box.Add(ui.Span("thumbnail-sign", ui.Text(sign)))
	case solved.Run == nil || !e.takesInput(stop):
		return box.Add(ui.Div("thumbnail-page", ui.Div("puzzle-picture", puzzle.Thumbnail())))
	}
	return box.Add(ui.Div("thumbnail-page", widget.Stage(solved.Picture(e.shell, solved.Step(stop), false))))
}

// takesInput reports whether the stop shows the link's input, and not inputs of a view's own.
func (e *Editor) takesInput(stop lesson.Stop) bool {
	return stop.Asks() || stops.ViewOf(e.shell.Site(), stop).Lead.IsZero()
}
