package bugs

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// run tries the field's text. It is the only way to a tick.
func (s *session) run() {
	e := s.exercise
	if e.try(e.draft, true); s.seen[e.index] {
		s.marks.reach(e.bug, shown)
	} else if e.broke() {
		s.marks.reach(e.bug, found)
	} else if e.ran() {
		s.marks.reach(e.bug, tried)
	}
	s.host.Replace(s.host.State().WithText("try", e.draft))
	if s.host.Mode() != lab.Embedded { // it would scroll the host's page too
		browser.After(0, func() { browser.Reveal(".bug-outcome > *") })
	}
}

func (s *session) form() *ui.Node {
	e := s.exercise
	field := ui.TextArea("field", e.draftRows()).Field("bug-input", e.draft, func(text string) { e.draft = text }).
		Test("bug-input").Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").
		AttrSay("placeholder", say.Text{EN: "Type an input", KO: "입력값"}).
		Attr("aria-describedby", "bug-limits").AttrIf(!e.problem.IsZero(), "aria-invalid", "true").
		On("keydown", func(event browser.Event) {
			if event.Key() == "Enter" && !event.Composing() {
				event.PreventDefault()
				s.run()
			}
		})
	var aid *ui.Node
	if e.programs.Aid.Edit != nil {
		edit := func() {
			e.draft = e.programs.Aid.Edit(e.draft)
			s.host.FocusSoon("#bug-input")
		}
		aid = ui.Button("button", edit, ui.Say(e.programs.Aid.Label)).Test("bug-aid")
	}
	run := ui.Button("button", s.run, ui.Say(say.Text{EN: "Run", KO: "실행"})).ClassIf(!e.broke(), "primary").Test("bug-run")
	return ui.Div("bug-form",
		ui.El("label", "", ui.Say(say.Text{EN: "Which input does this program get wrong?", KO: "이 프로그램은 어떤 입력에서 틀릴까요?"})).Attr("for", "bug-input"),
		ui.P("soft small", e.programs.Limits).Attr("id", "bug-limits"),
		ui.Div("bug-entry", field, aid, run),
	)
}

// help offers a hint and then the answer, and once the fault is known, what to do next.
func (s *session) help() *ui.Node {
	e := s.exercise
	if e.broke() {
		return s.onward()
	}
	hint := func() {
		e.hinted = true
		s.host.FocusSoon(".bug-hint")
	}
	showSmallest := func() {
		s.marks.reach(e.bug, shown)
		s.host.Replace(s.host.State().WithText("try", e.programs.asTyped(e.smallest)))
		s.host.FocusSoon(".bug-outcome")
	}
	offered := e.hinted || s.host.Mode() == lab.Presenting
	return ui.Div("row bug-help",
		ui.If(e.hinted, ui.P("remark hint bug-hint", e.bug.Hint).Attr("tabindex", "-1").Test("bug-hint")),
		ui.If(!e.hinted, ui.Button("button", hint, ui.Say(say.Text{EN: "Hint", KO: "힌트"})).Test("bug-ask-hint")),
		ui.If(offered, drill.Button("button", showSmallest, ui.Say(say.Text{EN: "Show me", KO: "답 보기"})).Test("bug-smallest")),
	).Key("help")
}

// onward has another key than help, so that none of its buttons inherits the focus of one of those.
func (s *session) onward() *ui.Node {
	fix := s.fixable() && s.host.Mode() != lab.Presenting && !s.host.State().InLesson()
	return ui.Div("row bug-help",
		ui.If(fix, drill.Button("button primary", s.openEditor, ui.Say(say.Text{EN: "Fix it", KO: "직접 고치기"})).Test("bug-fix-it")),
		s.nextProgram(!fix),
		lab.Onward(s.host),
	).Key("onward")
}

// nextProgram leads to the first program after this one that is still to do, if there is one.
func (s *session) nextProgram(primary bool) *ui.Node {
	count := len(s.programs.Bugs)
	for ahead := 1; ahead < count && !s.host.State().InLesson(); ahead++ {
		index := (s.exercise.index + ahead) % count
		if s.marks.status(s.programs.Bugs[index]).settled() && s.host.Mode() != lab.Presenting {
			continue
		}
		next := func() {
			s.choose(index)
			s.host.FocusSoon(`.bug-chooser [aria-pressed="true"]`)
		}
		return drill.Button("button", next, ui.Say(say.Text{EN: "Next program", KO: "다음 프로그램"})).ClassIf(primary, "primary").Test("bug-next")
	}
	return nil
}

// task says what the program should do, until the outcome needs the room.
func (s *session) task() *ui.Node {
	statement := s.host.Instance().Puzzle.Statement
	return ui.If(!s.exercise.broke() && s.host.Mode() == lab.Ordinary, ui.Div("bug-task",
		ui.El("h2", "", ui.Say(say.Text{EN: "What it should do", KO: "풀어야 하는 문제"})),
		ui.P("soft", say.Join(statement.Task, statement.Output)),
	))
}
