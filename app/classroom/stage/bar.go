package stage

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

// visit moves to a position as it was left, and takes the focus along where the button that had it goes away.
func (s *Stage) visit(position int) {
	path, state := stops.Address(s.name, s.Lesson, position)
	switch stop := stops.At(s.Lesson, position); {
	case !stop.IsView():
	case !s.left[position].IsZero():
		state = s.left[position].Merge(state.In(link.Lesson))
	case stop.State.Flag("hide"):
		if s.solved.Sync(s.shell.Site(), stop); s.solved.Run != nil {
			state = state.AtStep(s.solved.Step(stop))
		}
	}
	hadBar := s.hasBar()
	s.shell.Go(path, state.Along(s.shell.State().In(link.Language|link.Display|link.Lesson).Without("stop")))
	browser.ScrollToTop()
	switch {
	case !s.hasBar():
		s.shell.FocusSoon(".classroom h1")
	case !hadBar || s.screen == wordsStop:
		s.shell.FocusSoon("#lesson-prompt")
	}
}

// restart opens a stop as the teacher set it.
func (s *Stage) restart(position int) {
	s.left[position] = link.State{}
	s.visit(position)
}

func (s *Stage) back() { s.visit(s.position - 1) }
func (s *Stage) next() { s.visit(s.position + 1) }

func (s *Stage) leave() {
	state := s.shell.State().Outside(link.Lesson)
	if s.shell.Path() == stops.Path {
		state = state.In(link.Preferences)
	}
	s.shell.Push(state)
}

func (s *Stage) hasBar() bool {
	return s.screen == viewStop || s.screen == elsewhere || s.screen == wordsStop
}

// Keys move from stop to stop. They never reveal an answer, which has a key of its own.
func (s *Stage) Keys() []widget.Key {
	forward, backward := []string{"KeyN", "PageDown"}, []string{"KeyP", "PageUp"}
	if s.shell.Path() == stops.Path && s.presenting() { // some clickers send arrows
		forward, backward = append(forward, "ArrowRight"), append(backward, "ArrowLeft")
	}
	next, back := widget.Bind(nextWords, s.next, forward...), widget.Bind(backWords, s.back, backward...)
	switch {
	case s.screen == wordsStop && s.presenting() && question{s}.covered():
		return []widget.Key{next, back, widget.Bind(revealWords, question{s}.reveal, "KeyR")}
	case s.hasBar():
		return []widget.Key{next, back}
	case s.screen == opening && s.presenting():
		return []widget.Key{widget.Bind(nextWords, s.start, forward...)}
	case s.screen == handingIn && s.presenting():
		return []widget.Key{back}
	}
	return nil
}

// Banner stands above every stop, with its prompt and the way on.
func (s *Stage) Banner() *ui.Node {
	if s.named && s.err != nil {
		return ui.Div("bad-link",
			ui.P("", s.trouble()).Attr("role", "alert").Test("error"),
			ui.Button("button icon-only quiet", s.leave, ui.Icon(ui.Close)).Tip(leaveWords),
		)
	}
	if !s.hasBar() || s.shell.Mode() == lab.Embedded {
		return nil
	}
	count, onward := say.N(s.position)+" / "+say.N(len(s.Lesson.Stops)), nextWords
	if s.position == len(s.Lesson.Stops) {
		onward = say.Text{EN: "Finish", KO: "마치기"}
	}
	waiting := stops.HasResult(s.shell.Site(), s.stop()) && !s.stop().Optional && !s.presenting() && s.page().At(s.position).Mark() <= handin.Unfinished
	return ui.El("section", "lesson-bar",
		ui.Button("button lesson-count", s.showStops, ui.Text(count)).
			Tip(say.Text{EN: "Stop {0}. List the stops", KO: "활동 {0}. 활동 목록 보기"}.With(count)).Test("lesson-count"),
		s.barWords(),
		ui.Div("lesson-moves",
			ui.Button("button icon-only", s.back, ui.Icon(ui.Previous)).Tip(backWords).Test("lesson-back"),
			ui.Button("button lesson-next", s.next, ui.Span("", ui.Say(onward)), ui.Icon(ui.Next)).
				ClassIf(!waiting && s.screen != elsewhere, "primary").Label(onward).Test("lesson-next"),
		),
	).Label(say.Text{EN: "Lesson", KO: "수업"})
}

func (s *Stage) barWords() *ui.Node {
	stop := s.stop()
	switch s.screen {
	case wordsStop:
		return ui.El("p", "lesson-title stop-words", ui.Text(s.title()))
	case elsewhere:
		open := say.Text{EN: "Open stop {0}", KO: "활동 {0} 열기"}.With(say.N(s.position))
		return ui.Div("lesson-prompt row",
			ui.Span("", ui.Text(s.title())).Test("lesson-prompt"),
			ui.Button("button primary", func() { s.restart(s.position) }, ui.Say(open)).Test("lesson-return"),
		)
	}
	long := len(stop.Prompt) > 140 || strings.Contains(stop.Prompt, "\n")
	return ui.Div("lesson-prompt", s.optionalTag(), prompt("span", cmp.Or(stop.Prompt, s.title()))).
		ClassIf(long, "long").Attr("aria-live", "polite").AttrIf(long, "tabindex", "0")
}

func prompt(tag, words string) *ui.Node {
	return ui.El(tag, "", ui.Text(words)).Attr("id", "lesson-prompt").Attr("tabindex", "-1").Test("lesson-prompt")
}

func (s *Stage) optionalTag() *ui.Node {
	return ui.If(s.stop().Optional, ui.Span("tag", ui.Say(stops.OptionalWord)))
}

// showStops lists the stops. Choosing the current one starts it again.
func (s *Stage) showStops() {
	s.shell.Overlay().OpenDialog(say.Same("{0}").With(say.Short(s.title(), 80)), func() *ui.Node {
		list := ui.El("ol", "stop-list")
		for i, stop := range s.Lesson.Stops {
			done := !s.presenting() && s.page().At(i+1).Mark() > handin.Unfinished
			list.Add(ui.El("li", "", ui.Button("", func() { s.restart(i + 1) },
				stops.Number(i+1),
				ui.Span("stop-words", ui.Text(cmp.Or(stop.Prompt, stops.Describe(s.shell, stop)))),
				ui.If(done, ui.Span("soft small", ui.Say(say.Text{EN: "done", KO: "완료"}))),
			).AttrIf(i+1 == s.position, "aria-current", "step").Test("go-stop-"+say.N(i+1))))
		}
		return ui.Div("stack", list, ui.Div("row",
			ui.Button("button", func() { s.visit(len(s.Lesson.Stops) + 1) }, ui.Say(handInWords)).Test("go-hand-in"),
			ui.Button("button quiet", s.leave, ui.Say(leaveWords)).Test("lesson-leave"),
		))
	})
}
