package bugs

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/app/widget"
)

// fixable reports whether the program can run in the page. A frame has no room for the editor.
func (s *session) fixable() bool {
	return code.Runs(s.bug.Language) && s.host.Mode() != lab.Embedded
}

func (s *session) openEditor() {
	s.host.Push(s.host.State().WithFlag("fix", true))
	s.host.FocusSoon(".bug-fix-bar h2")
}

func (s *session) syncEditor(open bool) {
	if !open {
		s.Leave()
		return
	}
	if s.fixing = true; s.editor == nil {
		task := code.TaskOf(s.host, s.judge()[:1]) // The listings are written for the usual judge.
		task.Name, task.Listing, task.Language = task.Name+".bug-"+s.bug.ID, s.wrong.Text(), s.bug.Language
		s.editor = code.NewWorkbench(s.host, task)
	}
	if s.editor.Sync(link.Read(link.State{})); mended(s.editor.Score()) && !s.mark().fixed {
		s.marks.Update(s.bug.ID, func(m *mark) { m.fixed = true })
	}
}

// mended wants a pass with no warning, since a fault such as a wild index can pass every test by luck.
func mended(score lab.Score) bool { return score.Done && score.Mistakes == nil && score.Program != "" }

func (s *session) Leave() {
	if s.fixing {
		s.editor.Leave()
		s.fixing = false
	}
}

func (s *session) Keys() []widget.Key {
	if !s.fixing {
		return nil
	}
	return s.editor.Keys()
}

func (s *session) fixScore() lab.Score {
	checked := s.editor.Score()
	score := lab.Score{Hinted: checked.Hinted, Unsent: checked.Unsent && !s.mark().fixed}
	if s.mark().fixed {
		score.Done, score.Right, score.Asked = true, 1, 1
	}
	if mended(checked) {
		score.Verdict, score.Program = checked.Verdict, checked.Program
	}
	return score
}

func (s *session) drawEditor() *ui.Node {
	fixed := s.mark().fixed
	back := func() { s.host.Push(s.host.State().Without("fix")) }
	name := s.Title(s.smallest)
	brief := ui.Div("stack",
		ui.H3("", say.Text{EN: "Change the program, then press Check", KO: "코드를 고친 뒤 채점해 보세요"}),
		ui.P("", say.Text{
			EN: "It fails on {0}. It counts as fixed when it passes every test.", KO: "반례는 {1}입니다. 모든 테스트를 통과하면 고친 것으로 기록합니다.",
		}.With(name.EN, name.KO)),
		ui.P("soft", s.bug.Reason),
	)
	return ui.Div("bug-fixing",
		ui.Div("row bug-fix-bar",
			ui.If(!s.host.State().InLesson(), ui.Button("button", back, ui.Icon(ui.Previous), ui.Say(say.Text{EN: "Back", KO: "돌아가기"})).Test("bug-back")),
			ui.H2("", say.Text{EN: "Fix program {0}", KO: "프로그램 {0} 고치기"}.With(say.N(s.index+1))).Attr("tabindex", "-1"),
			ui.Span("good", ui.If(fixed, ui.Span("bug-fixed", ui.Icon(ui.Check), ui.Say(say.Text{EN: "Fixed", KO: "고쳤습니다"})).Test("bug-fixed"))).
				Attr("role", "status"),
			ui.If(fixed, s.nextProgram(true)),
		),
		s.editor.Draw(brief),
	)
}
