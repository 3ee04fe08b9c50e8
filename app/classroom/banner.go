package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	backWord   = say.Text{EN: "Back", KO: "이전"}
	leaveWords = say.Text{EN: "Leave the lesson", KO: "수업 나가기"}
)

// banner stands above every page of a lesson, with the prompt and the way on.
func (c *classroom) banner(p lab.Shell) *ui.Node {
	o := &c.opened
	leave := func() { p.Push(p.State().Outside(link.Lesson)) }
	if o.err != nil {
		return ui.Div("bad-link",
			ui.P("", o.trouble()).Attr("role", "alert").Test("error"),
			ui.Button("button icon-only quiet", leave, ui.Icon(ui.Close)).Tip(leaveWords),
		)
	}
	if !o.ok() || p.Path() == path {
		return nil
	}
	position := min(max(o.position, 1), len(o.Stops))
	back, next := func() { o.visit(p, position-1) }, func() { o.visit(p, position+1) }
	nextWord := say.Text{EN: "Next", KO: "다음"}
	if position == len(o.Stops) {
		nextWord = say.Text{EN: "Finish", KO: "마치기"}
	}
	count := say.N(position) + " / " + say.N(len(o.Stops))
	return ui.El("section", "lesson-bar",
		ui.Button("button lesson-count", func() { o.showStops(p, position, leave) }, ui.Text(count)).
			Tip(say.Text{EN: "Stop {0}. List the stops", KO: "활동 {0}. 활동 목록 보기"}.With(count)).Test("lesson-count"),
		ui.El("p", "lesson-prompt", ui.Text(promptOr(o.Stops[position-1], o.title()))).
			Attr("aria-live", "polite").Attr("tabindex", "-1").Test("lesson-prompt"),
		ui.Div("lesson-moves",
			ui.Button("button", back, ui.Icon(ui.Previous), ui.Say(backWord)).Test("lesson-back"),
			ui.Button("button primary", next, ui.Say(nextWord), ui.Icon(ui.Next)).Test("lesson-next"),
		),
	).Label(say.Text{EN: "Lesson", KO: "수업안"})
}

// Keys move from stop to stop, and while presenting from the first and last screens too.
func (c *classroom) Keys() (keys []widget.Key) {
	p, o := c.shell, &c.opened
	back, next := min(max(o.position, 1), len(o.Stops))-1, min(max(o.position, 1), len(o.Stops))+1
	switch {
	case !o.ok() || p.Path() == path && !p.State().Flag("present"):
		return nil
	case p.Path() == path && o.position > len(o.Stops):
		back++
	case p.Path() == path:
		back, next = 0, next-1
	}
	return []widget.Key{
		widget.Bind(say.Text{EN: "Next stop of the lesson", KO: "수업의 다음 활동"}, func() { o.visit(p, next) }, "KeyN", "PageDown"),
		widget.Bind(say.Text{EN: "Previous stop of the lesson", KO: "수업의 이전 활동"}, func() { o.visit(p, back) }, "KeyP", "PageUp"),
	}
}

func promptOr(stop lesson.Stop, otherwise string) string {
	if stop.Prompt == "" {
		return otherwise
	}
	return stop.Prompt
}

// showStops lists the stops. Choosing the current one starts it again.
func (o *opened) showStops(p lab.Shell, current int, leave func()) {
	p.Overlay().OpenDialog(say.Same("{0}").With(say.Short(o.title(), 80)), func() *ui.Node {
		list := ui.El("ol", "stop-list")
		for i, stop := range o.Stops {
			words := promptOr(stop, describe(p, stop))
			list.Add(ui.El("li", "", ui.Button("", func() { o.visit(p, i+1) }, number(i), ui.Span("", ui.Text(words))).
				AttrIf(i+1 == current, "aria-current", "step").Test("go-stop-"+say.N(i+1))))
		}
		return ui.Div("stack", list, ui.Div("row", ui.Button("button", leave, ui.Say(leaveWords)).Test("lesson-leave")))
	})
}

func number(index int) *ui.Node { return ui.Span("stop-number", ui.Text(say.N(index+1))) }

// describe names a stop's page, view, input and step, such as "Decode · Predict · 25114 · step 3".
func describe(p lab.Shell, stop lesson.Stop) string {
	puzzle, view := p.Site().PuzzleAt(stop.Path), viewOf(p, stop)
	about := puzzle.About()
	words := about.Name.In(p.Lang()) + " · " + view.Name.In(p.Lang())
	if view.Detail != nil && view.Offers(puzzle) {
		words += " · " + say.Short(view.Detail(puzzle, stop.State).In(p.Lang()), 32)
	}
	if input := stop.State.Get(about.InputKeys[0]); input != "" && view.Lead.IsZero() {
		words += " · " + say.Short(input, 12)
	}
	if step := stop.State.Get("step"); step != "" && view.Lead.IsZero() {
		words += " · " + say.Text{EN: "step {0}", KO: "{0}단계"}.With(say.Short(step, 20)).In(p.Lang())
	}
	return words
}

func viewOf(p lab.Shell, stop lesson.Stop) lab.View {
	for _, view := range p.Site().Views {
		if view.Key == stop.State.Get("view") {
			return view
		}
	}
	return p.Site().Views[0]
}
