package bugs

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// run tries the field's text. It is the only way to a tick.
func (s *session) run() {
	if s.try(s.draft, true); s.seen[s.index] {
		s.reach(shown)
	} else if s.broke() {
		s.reach(found)
	} else if s.problem.IsZero() {
		s.reach(tried)
	}
	s.host.Replace(s.host.State().WithText("try", s.draft))
	if s.host.Mode() != lab.Embedded { // it would scroll the host's page too
		browser.After(0, func() { browser.Reveal(".bug-outcome > *") })
	}
}

func (s *session) form() *ui.Node {
	rows := min(strings.Count(s.draft, "\n")+1, 5)
	field := ui.TextArea("field", rows).Field("bug-input", s.draft, func(text string) { s.draft = text }).OnEnter(s.run).
		Test("bug-input").Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").
		AttrSay("placeholder", say.Text{EN: "Type an input", KO: "입력값"}).
		Attr("aria-describedby", "bug-limits").AttrIf(s.tried && !s.problem.IsZero(), "aria-invalid", "true")
	edit := func() {
		s.draft = s.Aid(s.draft)
		s.host.FocusSoon("#bug-input")
	}
	aid := ui.If(s.Aid != nil, ui.Button("button", edit, ui.Say(s.AidName)).Test("bug-aid"))
	run := ui.Button("button", s.run, ui.Say(say.Text{EN: "Run", KO: "실행"})).ClassIf(!s.broke(), "primary").Test("bug-run")
	return ui.Div("bug-form",
		ui.El("label", "", ui.Say(say.Text{EN: "Which input does this program get wrong?", KO: "이 프로그램은 어떤 입력에서 틀릴까요?"})).Attr("for", "bug-input"),
		ui.P("soft small", s.Limits).Attr("id", "bug-limits"),
		ui.Div("field-row bug-entry", field, aid, run),
	)
}

// help offers a hint and then the answer, and once the fault is known, what to do next.
func (s *session) help() *ui.Node {
	if s.broke() {
		return s.onward()
	}
	hint := func() {
		s.marks.Update(s.bug.ID, func(m *mark) { m.hinted = true })
		s.host.FocusSoon(".bug-hint")
	}
	showSmallest := func() {
		s.reach(shown)
		s.host.Replace(s.host.State().WithText("try", s.counterexample(s.bug)))
		s.host.FocusSoon(".bug-outcome")
	}
	hinted := s.mark().hinted
	return ui.Div("row bug-help",
		ui.If(hinted, ui.P("remark hint bug-hint", s.bug.Hint).Attr("tabindex", "-1").Test("bug-hint")),
		ui.If(!hinted, drill.Action("bug-ask-hint", drill.HintWord, hint)),
		ui.If(hinted || s.host.Mode() == lab.Presenting, drill.Action("bug-smallest", drill.ShowWord, showSmallest)),
	).Key("help")
}

// onward has another key than help, so that none of its buttons inherits the focus of one of those.
func (s *session) onward() *ui.Node {
	fix := s.fixable() && lab.OwnVisit(s.host)
	return ui.Div("row bug-help",
		ui.If(fix, drill.Action("bug-fix-it", say.Text{EN: "Fix it", KO: "직접 고치기"}, s.openEditor).Class("primary")),
		s.nextProgram(!fix),
		lab.Onward(s.host),
	).Key("onward")
}

// nextProgram leads to the first program after this one that is still to do, if there is one.
func (s *session) nextProgram(primary bool) *ui.Node {
	count := len(s.Bugs)
	for ahead := 1; ahead < count && !s.host.State().InLesson(); ahead++ {
		index := (s.index + ahead) % count
		if s.marks.Get(s.Bugs[index].ID).settled() && s.host.Mode() != lab.Presenting {
			continue
		}
		next := func() {
			s.choose(index)
			s.host.FocusSoon(`.bug-chooser [aria-pressed="true"]`)
		}
		return drill.Action("bug-next", say.Text{EN: "Next program", KO: "다음 프로그램"}, next).ClassIf(primary, "primary")
	}
	return nil
}

// task says what the program should do, until the outcome needs the room.
func (s *session) task() *ui.Node {
	statement := s.host.Instance().Puzzle.Statement
	return ui.If(!s.broke() && s.host.Mode() == lab.Ordinary, ui.Div("bug-task",
		ui.H2("", say.Text{EN: "What it should do", KO: "풀어야 하는 문제"}),
		ui.P("soft", say.Join(statement.Task, statement.Output)),
	))
}
