package guide

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	backWords   = say.Text{EN: "Previous stop", KO: "이전 활동"}
	nextWords   = say.Text{EN: "Next stop", KO: "다음 활동"}
	handInWords = say.Text{EN: "Hand in", KO: "제출"}
	leaveWords  = say.Text{EN: "Leave the lesson", KO: "수업 나가기"}
)

// addressOf returns the page and state of a position as it was left, in the reader's language and mode.
func (g *Guide) addressOf(position int) (string, link.State) {
	path, state := stops.Address(g.name, g.Lesson, position)
	switch stop := stops.At(g.Lesson, position); {
	case !stop.IsView():
	case !g.left[position].IsZero():
		state = g.left[position].Merge(state.In(link.Lesson))
	case stop.State.Flag("hide"):
		if g.solved.Sync(g.shell.Site(), stop); g.solved.Run != nil {
			state = state.AtStep(g.solved.Step(stop))
		}
	}
	return path, state.Along(g.shell.State().In(link.Language | link.Display | link.Lesson).Without("stop"))
}

// visit moves to a position, and takes the focus along where the button that had it goes away.
func (g *Guide) visit(position int) {
	if position > len(g.Lesson.Stops) && !g.presenting() {
		g.takeAllTyped()
	}
	hadBar := g.hasBar()
	g.shell.Go(g.addressOf(position))
	browser.ScrollToTop()
	switch {
	case !g.hasBar():
		g.shell.FocusSoon(".classroom h1")
	case !hadBar || g.screen == wordsStop:
		g.shell.FocusSoon("#lesson-prompt")
	}
}

// restart opens a stop as the teacher set it.
func (g *Guide) restart(position int) {
	g.left[position] = link.State{}
	g.visit(position)
}

func (g *Guide) back() { g.visit(g.position - 1) }

// next first takes an answer that is typed. It stays at the stop to say why one cannot be taken.
func (g *Guide) next() {
	_, session := g.shell.Current()
	switch {
	case g.presenting():
	case g.screen == wordsStop:
		if g.problem = g.takeTyped(g.position); !g.problem.IsZero() {
			return
		}
	case g.screen == viewStop && session != nil && session.Score().Unsent && g.warnedAt != g.position:
		g.warnedAt = g.position
		g.shell.Overlay().Toast(say.Text{
			EN: "What you typed is not checked yet. Check it, or press again to go on without it.",
			KO: "입력한 답을 아직 확인하지 않았습니다. 답을 확인하거나, 그냥 넘어가려면 한 번 더 누르세요.",
		})
		return
	}
	g.visit(g.position + 1)
}

func (g *Guide) leave() {
	state := g.shell.State().Outside(link.Lesson)
	if g.shell.Path() == stops.Path {
		state = state.In(link.Preferences)
	}
	g.shell.Push(state)
}

func (g *Guide) hasBar() bool {
	return g.screen == viewStop || g.screen == elsewhere || g.screen == wordsStop
}

// Keys move from stop to stop. They never reveal an answer, which has a key of its own.
func (g *Guide) Keys() []widget.Key {
	forward, backward := []string{"KeyN", "PageDown"}, []string{"KeyP", "PageUp"}
	if g.shell.Path() == stops.Path && g.presenting() { // some clickers send arrows
		forward, backward = append(forward, "ArrowRight"), append(backward, "ArrowLeft")
	}
	next, back := widget.Bind(nextWords, g.next, forward...), widget.Bind(backWords, g.back, backward...)
	switch {
	case g.screen == wordsStop && g.presenting() && question{g}.covered():
		return []widget.Key{next, back, widget.Bind(revealWords, question{g}.reveal, "KeyR")}
	case g.hasBar():
		return []widget.Key{next, back}
	case g.screen == opening && g.presenting():
		return []widget.Key{widget.Bind(nextWords, g.start, forward...)}
	case g.screen == handingIn && g.presenting():
		return []widget.Key{back}
	}
	return nil
}

// Banner stands above every page of a lesson.
func (g *Guide) Banner() *ui.Node {
	preview := ui.Div("preview-note row",
		ui.P("", say.Text{EN: "<b>Preview.</> Nothing that you do here is kept.", KO: "<b>미리 보기</>입니다. 여기서 한 일은 기록되지 않습니다."}),
		ui.Button("button", g.teacher.EndPreview, ui.Say(say.Text{EN: "End the preview", KO: "미리 보기 끝내기"})).Test("preview-end"),
	)
	return ui.Div("", ui.If(g.Fills() && g.shell.State().Flag("preview") && !g.presenting(), preview), g.bar())
}

// bar has a stop's prompt and the way on.
func (g *Guide) bar() *ui.Node {
	if g.screen == choosing {
		return g.drawChoice()
	}
	if g.named && g.err != nil {
		return ui.Div("bad-link",
			ui.P("", g.trouble()).Attr("role", "alert").Test("error"),
			ui.Button("button icon-only quiet", g.leave, ui.Icon(ui.Close)).Tip(leaveWords),
		)
	}
	if !g.hasBar() || g.shell.Mode() == lab.Embedded {
		return nil
	}
	count, onward := say.N(g.position)+" / "+say.N(len(g.Lesson.Stops)), nextWords
	if g.position == len(g.Lesson.Stops) {
		onward = say.Text{EN: "Finish", KO: "마치기"}
	}
	waiting := g.hasResult(g.position) && !g.stop().Optional && !g.presenting() && g.attempt().At(g.position).Mark() <= handin.Unfinished
	return ui.El("section", "lesson-bar",
		ui.Button("button lesson-count", g.showStops, ui.Text(count)).
			Tip(say.Text{EN: "Stop {0}. List the stops", KO: "활동 {0}. 활동 목록 보기"}.With(count)).Test("lesson-count"),
		g.barWords(),
		ui.Div("lesson-moves",
			ui.Button("button icon-only", g.back, ui.Icon(ui.Previous)).Tip(backWords).Test("lesson-back"),
			ui.Button("button lesson-next", g.next, ui.Span("", ui.Say(onward)), ui.Icon(ui.Next)).
				ClassIf(!waiting && g.screen != elsewhere, "primary").Label(onward).Test("lesson-next"),
		),
	).Label(say.Text{EN: "Lesson", KO: "수업"})
}

func (g *Guide) barWords() *ui.Node {
	stop := g.stop()
	switch g.screen {
	case wordsStop:
		return ui.El("p", "lesson-title stop-words", ui.Text(g.title()))
	case elsewhere:
		open := say.Text{EN: "Open stop {0}", KO: "활동 {0} 열기"}.With(say.N(g.position))
		return ui.Div("lesson-prompt row",
			ui.Span("", ui.Text(g.title())).Test("lesson-prompt"),
			ui.Button("button primary", func() { g.restart(g.position) }, ui.Say(open)).Test("lesson-return"),
		)
	}
	long := len(stop.Prompt) > 140 || strings.Contains(stop.Prompt, "\n")
	return ui.Div("lesson-prompt", g.optionalTag(), prompt("span", cmp.Or(stop.Prompt, g.title()))).
		ClassIf(long, "long").Attr("aria-live", "polite").AttrIf(long, "tabindex", "0")
}

func prompt(tag, words string) *ui.Node {
	return ui.El(tag, "", ui.Text(words)).Attr("id", "lesson-prompt").Attr("tabindex", "-1").Test("lesson-prompt")
}

func (g *Guide) optionalTag() *ui.Node {
	return ui.If(g.stop().Optional, ui.Span("tag", ui.Say(stops.OptionalWord)))
}

// showStops lists the stops. Choosing the current one starts it again.
func (g *Guide) showStops() {
	g.shell.Overlay().OpenDialog(say.Same("{0}").With(say.Short(g.title(), 80)), func() *ui.Node {
		list := ui.El("ol", "stop-list")
		for i, stop := range g.Lesson.Stops {
			done := !g.presenting() && g.attempt().At(i+1).Mark() > handin.Unfinished
			list.Add(ui.El("li", "", ui.Button("", func() { g.restart(i + 1) },
				stops.Number(i+1),
				ui.Span("stop-words", ui.Text(cmp.Or(stop.Prompt, stops.Describe(g.shell, stop)))),
				ui.If(done, ui.Span("soft small", ui.Say(say.Text{EN: "done", KO: "완료"}))),
			).AttrIf(i+1 == g.position, "aria-current", "step").Test("go-stop-"+say.N(i+1))))
		}
		return ui.Div("stack", list, ui.Div("row",
			ui.Button("button", func() { g.visit(len(g.Lesson.Stops) + 1) }, ui.Say(handInWords)).Test("go-hand-in"),
			ui.Button("button quiet", g.leave, ui.Say(leaveWords)).Test("lesson-leave"),
		))
	})
}
