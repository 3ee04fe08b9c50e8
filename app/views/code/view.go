// Package code is My code: an editor for the learner's program, which the sandbox runs and package
// probe judges. Its Workbench serves any view that has a program to write or to mend.
package code

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/diagnosis"
)

// Views returns a puzzle's My code, and the same screen under view=judge with check=, which is the
// link that check.py prints. After gives what to try once the puzzle of that key is solved.
func Views(judges func() probe.Judges, all diagnosis.Puzzles, after func(lab.Host, string) *ui.Node) []lab.View {
	view := lab.View{
		Key: "code", Name: say.Text{EN: "My code", KO: "내 코드"}, Door: lab.MyCode, Task: link.Parse("judge"), Scored: true,
		Lead: say.Text{EN: "Paste your solution, and see what rule it really follows.", KO: "내 코드가 실제로 어떤 규칙을 따르는지 확인해 보세요."},
		Open: func(host lab.Host) lab.Session {
			task := TaskOf(host, judges())
			task.elsewhere = diagnosis.New(host, judges(), all)
			task.Next = func() *ui.Node { return after(host, task.Name) }
			return &session{NewWorkbench(host, task)}
		},
		SessionID: func(link.State) string { return "code" }, // so that a check goes on from either view
		Mistake:   func(id string) (say.Text, link.State, bool) { return judges().Describe(id) },
	}
	return []lab.View{view, {Key: "judge", Mark: diagnosis.Mark, Name: view.Name, Door: view.Door, Unlisted: true, Lead: view.Lead, Open: view.Open, SessionID: view.SessionID}}
}

// TaskOf returns what My code and Fix it have in common, for the puzzle on the page.
func TaskOf(host lab.Host, judges probe.Judges) Task {
	return Task{Name: host.Instance().Puzzle.Key(), Judges: func() probe.Judges { return judges }, Starter: judges[0].Starter, Sample: judges[0].Sample}
}

type session struct{ *Workbench }

func (s *session) Sync(settings *link.Reader) {
	s.task.elsewhere.Sync(settings)
	s.Workbench.Sync(settings)
}

// Resume opens the door on the editor, and not on a check.py panel that was left open.
func (s *session) Resume(state link.State) link.State { return state.Without(diagnosis.Mark[0]) }

func (s *session) Draw() *ui.Node {
	write := say.Text{
		EN: "<b>Paste or write your solution,</> in Python, C or C++. It reads the input and prints the answer, as on a judge.",
		KO: "<b>Python, C, C++ 풀이를 붙여 넣거나 작성합니다.</> 온라인 저지에 낼 때처럼 입력을 읽고 답을 출력하면 됩니다.",
	}
	if s.task.Judges().Method() != "" {
		write = say.Join(write, say.Text{EN: "LeetCode's <code>class Solution</> works too.", KO: "LeetCode의 <code>class Solution</>도 됩니다."})
	}
	way := func(words say.Text) *ui.Node { return ui.El("li", "", ui.P("", words)) }
	return s.Workbench.Draw(ui.Div("code-intro",
		ui.H2("", say.Text{EN: "Find out where your program goes wrong", KO: "내 코드가 어디서 틀리는지 찾아봅시다"}),
		ui.El("ol", "numbered",
			way(write),
			way(say.Text{
				EN: "<b>Press Check.</> You get a verdict, the smallest input that fails, and what your program does differently.",
				KO: "<b>채점하기를 누릅니다.</> 채점 결과와 가장 작은 반례, 정답과 다르게 동작하는 부분을 알려 줍니다.",
			}),
			way(say.Text{
				EN: "<b>See why.</> A Python program's own table opens at the step that decided it. In C and C++, a bad index or an overflow is named with its line.",
				KO: "<b>이유를 확인합니다.</> Python은 답이 갈린 단계에서 내 코드의 테이블을 보여 주고, C와 C++은 잘못된 인덱스나 오버플로가 난 줄을 알려 줍니다.",
			}),
		),
	))
}
