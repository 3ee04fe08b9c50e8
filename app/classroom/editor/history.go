package editor

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// travel undoes or redoes a change, and turns to the stop that it was made in.
func (e *Editor) travel(step func() []store.Key) {
	before := e.current().Stops
	step()
	e.problem = say.Text{}
	for i, stop := range e.current().Stops {
		if i == len(before) || !stop.Equal(before[i]) {
			e.selected = i
			return
		}
	}
}

// undoButtons work on one draft's key, or on the folder of them all. They keep their places whether
// or not they have something to do.
func (e *Editor) undoButtons(key store.Key) *ui.Node {
	return ui.Div("row editor-history",
		ui.Button("button quiet", func() { e.travel(key.Undo) }, ui.Say(stops.UndoWord)).Disabled(!key.CanUndo()).Test("draft-undo"),
		ui.Button("button quiet", func() { e.travel(key.Redo) }, ui.Say(say.Text{EN: "Redo", KO: "다시 실행"})).Disabled(!key.CanRedo()).Test("draft-redo"),
	)
}

func (e *Editor) shortcut(event browser.Event) {
	if code := event.Code(); event.Modified() && !event.Composing() && (code == "KeyZ" || code == "KeyY") {
		if event.PreventDefault(); code == "KeyY" || event.Shift() {
			e.travel(store.Drafts.Of(e.name).Redo)
		} else {
			e.travel(store.Drafts.Of(e.name).Undo)
		}
	}
}
