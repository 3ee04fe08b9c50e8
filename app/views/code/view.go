// Package code is Run and check: an editor for the learner's Python, which the sandbox runs and
// package probe judges. Its Workbench serves any view that has a program to mend.
package code

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/widget"
)

// Pack writes a program as the value of source= in a link.
var Pack = editor.Pack

// View returns the Run and check tab.
func View(kit func() probe.Judges) lab.View {
	return lab.View{
		Key: "code", Name: say.Text{EN: "Run and check", KO: "실행과 채점"}, Door: lab.MyCode, Scored: true,
		Lead: say.Text{EN: "Paste your Python, and see what rule it really follows.", KO: "내 Python 코드가 실제로 어떤 규칙을 따르는지 확인해 보세요."},
		Open: func(host lab.Host) lab.Session {
			return &session{bench: NewWorkbench(host, kit(), "", kit()[0].Starter)}
		},
		Mistake: func(id string) (say.Text, link.State, bool) {
			return kit().Describe(id)
		},
	}
}

type session struct {
	lab.Component
	bench *Workbench
}

func (s *session) Sync(*link.Reader) {
	s.bench.Sync()
}

// Score has a verdict only for the text that is in the editor.
func (s *session) Score() lab.Score {
	score := lab.Score{Program: s.bench.editor.Written()}
	v := s.bench.currentVerdict()
	if v == nil {
		return score
	}
	score.Verdict, score.Asked = v.name(), 1
	if s.bench.Passed() {
		score.Done, score.Right = true, 1
	}
	if v.report != nil {
		for _, finding := range v.report.Findings {
			score.Mistakes = append(score.Mistakes, finding.ID)
		}
	}
	return score
}

// Attachment is what Share can add to the link.
func (s *session) Attachment() (keys link.State, offer say.Text) {
	return s.bench.editor.Attachment()
}

func (s *session) Keys() []widget.Key { return s.bench.Keys() }
func (s *session) Leave()             { s.bench.Leave() }
func (s *session) Draw() *ui.Node     { return s.bench.Draw(s.intro()) }

func (s *session) intro() *ui.Node {
	write := say.Text{
		EN: "<b>Paste or write your solution.</> It reads the input and prints the answer, as on a judge.",
		KO: "<b>풀이를 붙여 넣거나 작성합니다.</> 온라인 저지에 낼 때처럼 입력을 읽고 답을 출력하면 됩니다.",
	}
	if s.bench.judges.Method() != "" {
		write = say.Join(write, say.Text{EN: "LeetCode's <code>class Solution</> works too.", KO: "LeetCode의 <code>class Solution</>도 됩니다."})
	}
	way := func(words say.Text) *ui.Node { return ui.El("li", "", ui.P("", words)) }
	return ui.Div("code-intro",
		ui.El("h2", "", ui.Say(say.Text{EN: "Find out where your program goes wrong", KO: "내 코드가 어디서 틀리는지 찾아봅시다"})),
		ui.El("ol", "",
			way(write),
			way(say.Text{
				EN: "<b>Press Check.</> You get a verdict, the smallest input that fails, and what your program does differently.",
				KO: "<b>채점하기를 누릅니다.</> 채점 결과와 가장 작은 반례, 정답과 다르게 동작하는 부분을 알려 줍니다.",
			}),
			way(say.Text{
				EN: "<b>Step through it on that input,</> a line at a time, and watch the variables change.",
				KO: "<b>반례를 한 줄씩 실행합니다.</> 변수가 바뀌는 과정을 직접 볼 수 있습니다.",
			}),
		),
	)
}
