package editor

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// staging is a stop that is being set up on its puzzle's page.
type staging struct {
	number, index int // of the draft, which is 0 for none, and of the stop
}

// stage opens the selected stop's page, from which Keep brings back whatever was changed.
func (e *Editor) stage() {
	l := e.shelf.Find(e.number)
	if l == nil || e.selected >= len(l.Stops) {
		return
	}
	stop := l.Stops[e.selected]
	if stop.Asks() {
		stop.State = lab.InView(stop.State, "")
	}
	e.shell.Go(stop.Path, stop.State.Along(e.shell.State().In(link.Language)))
	e.staging = staging{e.number, e.selected}
}

// here returns the puzzle's page as a stop holds it, or else says why it can be no stop.
func (e *Editor) here() (link.State, bool) {
	if _, session := e.shell.Current(); session == nil {
		e.shell.Overlay().Toast(say.Text{EN: "Not added: the input cannot be read. Fix it first.", KO: "입력을 읽을 수 없어 추가하지 못했습니다. 입력부터 고치세요."})
		return link.State{}, false
	}
	return e.shell.Shared().Outside(link.Language | link.Display | link.Lesson), true
}

// Banner stands above a puzzle's page while a stop is being set up there.
func (e *Editor) Banner() *ui.Node {
	at := e.staging
	if at.number == 0 || e.shell.Problem().Puzzle == nil || e.shell.Mode() != lab.Ordinary || e.shell.State().Has("lesson") {
		return nil
	}
	back := func() { e.show(at.number, at.index) }
	keep := func() {
		if state, ok := e.here(); ok {
			e.number, e.selected = at.number, at.index
			e.editStop("", func(stop *lesson.Stop) { stop.Path, stop.State = e.shell.Path(), state })
			back()
		}
	}
	return ui.El("section", "lesson-bar",
		ui.P("lesson-prompt", say.Text{EN: "Set up stop {0} as students should find it.", KO: "활동 {0}에서 학생이 볼 화면을 만드세요."}.With(say.N(at.index+1))),
		ui.Div("lesson-moves",
			ui.Button("button", back, ui.Say(say.Text{EN: "Cancel", KO: "취소"})).Test("stage-cancel"),
			ui.Button("button primary", keep, ui.Say(say.Text{EN: "Keep this", KO: "이대로 저장"})).Test("stage-keep"),
		),
	).Label(say.Text{EN: "Lesson", KO: "수업"})
}

// add puts the page at the end of the draft that was last worked on.
func (e *Editor) add() {
	state, ok := e.here()
	if !ok {
		return
	}
	var words say.Text
	stop := lesson.Stop{Path: e.shell.Path(), State: state}
	lasts := e.change(func() {
		l := e.latest()
		count, longer := len(l.Stops), l.Splice(len(l.Stops), 0, stop)
		title := lesson.Clip(stops.Title(l, e.shell.Lang()), 30)
		if _, err := longer.Pack(); err != nil {
			words = say.Join(say.Text{EN: "Not added.", KO: "추가하지 못했습니다."}, stops.TooBig())
			return
		}
		if last := stops.At(l, count); last.IsView() && last.Path == stop.Path && last.State.Equal(state) && last.Prompt == "" { // as after a double click
			words = say.Text{EN: "This is stop {0} of “{1}”.", KO: "‘{1}’의 활동 {0}에 들어 있습니다."}.With(say.N(count), title)
			return
		}
		words = say.Text{EN: "Added as stop {0} of “{1}”.", KO: "‘{1}’에 활동 {0}{으로/로} 추가했습니다."}.With(say.N(count+1), title)
		if e.shelf.Find(e.shelf.Latest) == nil {
			e.shelf.Add(longer)
		} else {
			e.shelf.Set(e.shelf.Latest, longer, "")
		}
	})
	if !lasts {
		words = e.text.Trouble(say.Text{EN: "The stop lasts only until you close or reload this page.", KO: "페이지를 닫거나 새로 고치면 이 활동은 사라집니다."})
	}
	e.shell.Overlay().Toast(words)
}

func (e *Editor) latest() lesson.Lesson {
	if l := e.shelf.Find(e.shelf.Latest); l != nil {
		return *l
	}
	return lesson.Lesson{}
}

// MenuItems are Add to lesson, and the way to that lesson.
func (e *Editor) MenuItems() *ui.Node {
	count := len(e.latest().Stops)
	open := func() { e.show(e.shelf.Latest, len(e.latest().Stops)-1) }
	return ui.Div("menu-group",
		widget.MenuItem(say.Text{EN: "Add to lesson", KO: "내 수업에 추가"}, e.add).Test("add-to-lesson"),
		ui.If(count > 0, widget.MenuItem(say.Text{EN: "Edit your lesson ({0} {0|stop|stops})", KO: "내 수업 편집 (활동 {0}개)"}.With(say.N(count)), open).Test("open-draft")),
	)
}
