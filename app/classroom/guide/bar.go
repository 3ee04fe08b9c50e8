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
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	backWords  = say.Text{EN: "Previous stop", KO: "이전 활동"}
	nextWords  = say.Text{EN: "Next stop", KO: "다음 활동"}
	leaveWords = say.Text{EN: "Leave the lesson", KO: "수업 나가기"}
)

// addressOf returns the page and state of a position as it was left, in the reader's language and mode.
func (g *Guide) addressOf(position int) (string, link.State) {
	path, state := g.Address(g.value, position)
	switch stop := g.At(position); {
	case !stop.IsView():
	case !g.left[position].IsZero():
		state = g.left[position].Merge(state.In(link.Lesson))
	case stop.State.Flag("hide"):
		if run, _ := stop.Run(); run != nil {
			state = state.AtStep(stop.Step(run))
		}
	}
	return path, state.Along(g.shell.State().In(stops.VisitKeys).Without("stop"))
}

// visit moves to a position, and takes the focus along where the button that had it goes away.
// On the way forward it asks once about an answer that is not checked.
func (g *Guide) visit(position int) {
	if position > g.stop.Position && g.warnedAt != g.stop.Position && g.leavesUnchecked() {
		g.warnedAt = g.stop.Position
		g.shell.Overlay().Toast(say.Text{
			EN: "Your answer is not checked yet. Check it, or press again to go on without it.",
			KO: "입력한 답을 아직 확인하지 않았습니다. 답을 확인하거나, 그냥 넘어가려면 한 번 더 누르세요.",
		})
		return
	}
	if position > len(g.Stops) && g.role != presenter {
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

func (g *Guide) back() { g.visit(g.stop.Position - 1) }

// next first takes an answer that is typed. It stays at the stop to say why one cannot be taken.
func (g *Guide) next() {
	if g.role != presenter && g.screen == wordsStop {
		if g.problem = g.takeTyped(g.stop); !g.problem.IsZero() {
			return
		}
	}
	g.visit(g.stop.Position + 1)
}

// leavesUnchecked reports whether the open view holds an answer that the attempt would not have.
func (g *Guide) leavesUnchecked() bool {
	_, session := g.shell.Current()
	if g.role == presenter || g.screen != viewStop || session == nil {
		return false
	}
	score, kept := session.Score(), g.attempt().At(g.stop.Position)
	return score.Unsent && (kept.Verdict == "" || kept.Program != score.Program)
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
	forward, backward, presenting := []string{"KeyN", "PageDown"}, []string{"KeyP", "PageUp"}, g.role == presenter
	if g.shell.Path() == stops.Path && presenting { // Some clickers send arrows.
		forward, backward = append(forward, "ArrowRight"), append(backward, "ArrowLeft")
	}
	next, back := widget.Bind(nextWords, g.next, forward...), widget.Bind(backWords, g.back, backward...)
	switch {
	case g.screen == wordsStop && presenting && g.unanswered(g.stop):
		return []widget.Key{next, back, widget.Bind(revealWords, g.reveal, "KeyR")}
	case g.hasBar():
		return []widget.Key{next, back}
	case g.screen == opening && presenting:
		return []widget.Key{widget.Bind(nextWords, g.start, forward...)}
	case g.screen == handingIn && presenting:
		return []widget.Key{back}
	}
	return nil
}

// Banner stands above every page whose link names a lesson.
func (g *Guide) Banner() *ui.Node {
	preview := ui.Div("notice row preview-note",
		ui.P("", say.Text{EN: "<b>Preview.</> Nothing that you do here is kept.", KO: "<b>미리 보기</>입니다. 여기서 한 일은 기록되지 않습니다."}),
		ui.Button("button", g.endPreview, ui.Say(say.Text{EN: "End the preview", KO: "미리 보기 끝내기"})).Test("preview-end"),
	)
	var bar *ui.Node
	switch {
	case !g.trouble.IsZero():
		bar = ui.Div("bad-link error row",
			ui.P("", g.trouble).Attr("role", "alert").Test("error"),
			ui.Button("button icon-only quiet", g.leave, ui.Icon(ui.Close)).Tip(leaveWords),
		)
	case g.screen == choosing:
		bar = ui.Div("classroom choosing stack", stops.Heading(g.Title).Test("lesson-title"), g.startButtons())
	case g.hasBar() && g.shell.Mode() != lab.Embedded:
		bar = g.bar()
	}
	return ui.Div("", ui.If(g.Fills() && g.role == previewer, preview), bar)
}

// endPreview goes back to the editor, or for a lesson that is not being edited to the teacher's first screen.
func (g *Guide) endPreview() {
	if g.plan != nil || !g.editor.Return(g.id) {
		stops.Show(g.shell, g.shell.State().In(link.Lesson).Without("preview", "stop").With("view", "teach"))
	}
}

func (g *Guide) isDone(stop stops.Stop) bool {
	return g.role != presenter && g.attempt().At(stop.Position).Mark() > handin.Unfinished
}

// bar has a stop's prompt and the way on.
func (g *Guide) bar() *ui.Node {
	count, onward := say.N(g.stop.Position)+" / "+say.N(len(g.Stops)), nextWords
	if g.stop.Position == len(g.Stops) {
		onward = say.Text{EN: "Finish", KO: "마치기"}
	}
	waiting := g.stop.HasResult() && !g.stop.Optional && g.role != presenter && !g.isDone(g.stop)
	return ui.El("section", "lesson-bar",
		ui.Button("button lesson-count", g.showStops, ui.Text(count)).
			Tip(say.Text{EN: "Stop {0}. List the stops", KO: "활동 {0}. 활동 목록 보기"}.With(count)).Test("lesson-count"),
		g.barWords(),
		ui.Div("lesson-moves",
			drill.Button("button icon-only", g.back, ui.Icon(ui.Previous)).Tip(backWords).Test("lesson-back"),
			drill.Button("button lesson-next", g.next, ui.Span("", ui.Say(onward)), ui.Icon(ui.Next)).
				ClassIf(!waiting && g.screen != elsewhere, "primary").Label(onward).Test("lesson-next"),
		),
	).Label(stops.LessonWord)
}

func (g *Guide) barWords() *ui.Node {
	switch g.screen {
	case wordsStop:
		return ui.El("p", "lesson-title stop-words", ui.Text(g.Title))
	case elsewhere:
		open := say.Text{EN: "Open stop {0}", KO: "활동 {0} 열기"}.With(say.N(g.stop.Position))
		return ui.Div("lesson-prompt row",
			ui.Span("", ui.Text(g.Title)).Test("lesson-prompt"),
			ui.Button("button primary", func() { g.restart(g.stop.Position) }, ui.Say(open)).Test("lesson-return"),
		)
	}
	long := len(g.stop.Prompt) > 140 || strings.Contains(g.stop.Prompt, "\n")
	return g.prompt("lesson-prompt", "span").ClassIf(long, "long").Attr("aria-live", "polite").AttrIf(long, "tabindex", "0")
}

// prompt is a box with the stop's prompt in an element of this tag.
func (g *Guide) prompt(class, tag string) *ui.Node {
	return ui.Div(class,
		ui.If(g.stop.Optional, ui.Span("tag", ui.Say(stops.OptionalWord))),
		ui.El(tag, "", ui.Text(cmp.Or(g.stop.Prompt, g.Title))).Attr("id", "lesson-prompt").Attr("tabindex", "-1").Test("lesson-prompt"),
	)
}

// showStops lists the stops. Choosing the current one starts it again.
func (g *Guide) showStops() {
	item := func(stop stops.Stop) *ui.Node {
		return ui.El("li", "", ui.Button("", func() { g.restart(stop.Position) },
			stops.Number(stop.Position),
			ui.Span("stop-words", ui.Text(cmp.Or(stop.Prompt, stop.Describe()))),
			ui.If(g.isDone(stop), ui.Span("soft small", ui.Say(say.Text{EN: "done", KO: "완료"}))),
		).AttrIf(stop.Position == g.stop.Position, "aria-current", "step").Test("go-stop-"+say.N(stop.Position)))
	}
	g.shell.Overlay().OpenDialog(say.Same("{0}").With(say.Short(g.Title, 80)), func() *ui.Node {
		return ui.Div("stack", ui.El("ol", "stop-list", ui.Map(g.Stops, item)...), ui.Div("row",
			ui.Button("button", func() { g.visit(len(g.Stops) + 1) }, ui.Say(say.Text{EN: "Hand in", KO: "제출"})).Test("go-hand-in"),
			ui.Button("button quiet", g.leave, ui.Say(leaveWords)).Test("lesson-leave"),
		))
	})
}
