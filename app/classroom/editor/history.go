package editor

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// travel undoes or redoes a change, and turns to the draft and the stop that it was made in.
func (e *Editor) travel(step func() int) {
	before, number := e.shelf.Find(e.number), 0
	e.change(func() { number = step() })
	after := e.shelf.Find(number)
	switch inEditor := e.shell.State().Get("view") == "editor"; {
	case !inEditor || after == nil:
	case number != e.number || before == nil:
		e.show(number, 0)
	default:
		e.selected = firstDifference(*before, *after, e.selected)
	}
}

func firstDifference(a, b lesson.Lesson, otherwise int) int {
	for i := range b.Stops {
		if i == len(a.Stops) || (lesson.Lesson{Stops: a.Stops[i : i+1]}).Draft() != (lesson.Lesson{Stops: b.Stops[i : i+1]}).Draft() {
			return i
		}
	}
	return otherwise
}

func (e *Editor) undo() { e.travel(e.shelf.Undo) }
func (e *Editor) redo() { e.travel(e.shelf.Redo) }

// history is Undo and Redo, which keep their places whether or not they have something to do.
func (e *Editor) history() *ui.Node {
	return ui.Div("row editor-history",
		ui.Button("button quiet", e.undo, ui.Say(stops.UndoWord)).Disabled(!e.shelf.CanUndo()).Test("draft-undo"),
		ui.Button("button quiet", e.redo, ui.Say(say.Text{EN: "Redo", KO: "다시 실행"})).Disabled(!e.shelf.CanRedo()).Test("draft-redo"),
	)
}

func (e *Editor) shortcut(event browser.Event) {
	if code := event.Code(); event.Modified() && !event.Composing() && (code == "KeyZ" || code == "KeyY") {
		if event.PreventDefault(); code == "KeyY" || event.Shift() {
			e.redo()
		} else {
			e.undo()
		}
	}
}
