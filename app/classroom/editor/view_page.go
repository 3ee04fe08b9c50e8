package editor

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// setUp opens the selected stop's page, from which Keep brings back whatever was changed.
func (e *Editor) setUp() {
	stop := e.At(e.selected + 1)
	if stop.Asks() {
		stop.State = lab.InView(stop.State, "")
	}
	e.shell.Go(stop.Path, stop.State.Along(e.shell.State().In(link.Language)))
	e.settingUp = true
}

// unanswered returns a stop's link without what the teacher has done there. A view that is only
// looked at is kept as it stands, since that is what the teacher wants seen.
func unanswered(route lab.Route, state link.State) link.State {
	if route.ViewIn(state).Scored {
		return route.TaskIn(state)
	}
	return state.Outside(stops.VisitKeys)
}

// starter returns the keys that hold the teacher's own program, where students are to write theirs.
func (e *Editor) starter() (keys link.State) {
	if view, session := e.shell.Current(); session != nil && view.Scored {
		keys, _ = session.Attachment()
	}
	return keys
}

// here returns the page as a stop holds it, with some keys added, or else says why it can be no stop.
func (e *Editor) here(added link.State) (link.State, bool) {
	if _, session := e.shell.Current(); session == nil {
		e.shell.Overlay().Toast(say.Text{EN: "Not added: the input cannot be read. Fix it first.", KO: "입력을 읽을 수 없어 추가하지 못했습니다. 입력부터 고치세요."})
		return link.State{}, false
	}
	return unanswered(e.shell.Site().RouteAt(e.shell.Path()), e.shell.Shared()).Merge(added), true
}

// Banner stands above a view while a stop is being set up there.
func (e *Editor) Banner() *ui.Node {
	if !e.settingUp || e.shell.Site().RouteAt(e.shell.Path()).Views == nil || e.shell.Mode() != lab.Ordinary {
		return nil
	}
	back := func() { e.show(e.name, e.selected) }
	keep := func(added link.State) {
		if state, ok := e.here(added); ok {
			e.editStop("", func(stop *lesson.Stop) { stop.Path, stop.State = e.shell.Path(), state })
			back()
		}
	}
	withStarter := ui.Button("button", func() { keep(e.starter()) }, ui.Say(say.Text{EN: "Keep, with my code as the starter", KO: "내 코드를 시작 코드로 저장"}))
	return ui.El("section", "lesson-bar setting-up",
		ui.P("lesson-prompt", say.Text{
			EN: "Set up stop {0}. Students get the task, and none of your answers.",
			KO: "활동 {0}의 문제를 고르세요. 여기서 푼 내용은 학생에게 가지 않습니다.",
		}.With(say.N(e.selected+1))),
		ui.Div("lesson-moves",
			ui.Button("button", back, ui.Say(say.Text{EN: "Cancel", KO: "취소"})).Test("stage-cancel"),
			ui.If(!e.starter().IsZero(), withStarter.Test("keep-starter")),
			ui.Button("button primary", func() { keep(link.State{}) }, ui.Say(say.Text{EN: "Keep this", KO: "이대로 저장"})).Test("stage-keep"),
		),
	).Label(stops.LessonWord)
}

// add puts the page at the end of the current draft.
func (e *Editor) add(added link.State) {
	state, ok := e.here(added)
	if !ok {
		return
	}
	draft, stop := e.current(), lesson.Stop{Path: e.shell.Path(), State: state}
	longer := lesson.Lesson{Title: draft.Title, Stops: append(slices.Clip(draft.Stops), stop)}
	count, title := len(draft.Stops), lesson.Clip(stops.Title(draft.Lesson, e.shell.Lang()), 30)
	words := say.Text{EN: "Added as stop {0} of “{1}”.", KO: "‘{1}’에 활동 {0}{으로/로} 추가했습니다."}.With(say.N(count+1), title)
	switch _, err := longer.Pack(); {
	case count > 0 && stop.Equal(draft.Stops[count-1]): // It is so after a double click.
		words = say.Text{EN: "This is stop {0} of “{1}”.", KO: "‘{1}’의 활동 {0}에 들어 있습니다."}.With(say.N(count), title)
	case err != nil:
		words = say.Join(say.Text{EN: "Not added.", KO: "추가하지 못했습니다."}, stops.TooBig)
	case draft.Name == "":
		e.drafts.Add(longer)
	default:
		e.drafts.Edit(draft.Name, "", func(l *lesson.Lesson) { l.Stops = append(l.Stops, stop) })
	}
	e.shell.Overlay().Toast(words)
}

// MenuItems are Add to lesson, and the way to that lesson.
func (e *Editor) MenuItems() *ui.Node {
	count := len(e.current().Stops)
	open := func() { e.show(e.current().Name, len(e.current().Stops)-1) }
	withStarter := widget.MenuItem(say.Text{EN: "Add, with my code as the starter", KO: "내 코드를 시작 코드로 넣어 추가"}, func() { e.add(e.starter()) })
	return ui.Div("menu-group",
		widget.MenuItem(say.Text{EN: "Add to lesson", KO: "내 수업에 추가"}, func() { e.add(link.State{}) }).Test("add-to-lesson"),
		ui.If(!e.starter().IsZero(), withStarter.Test("add-with-starter")),
		ui.If(count > 0, widget.MenuItem(say.Text{EN: "Edit your lesson ({0} {0|stop|stops})", KO: "내 수업 편집 (활동 {0}개)"}.With(say.N(count)), open).Test("open-draft")),
	)
}
