package diagnosis

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (s *session) result() *ui.Node {
	var body, foot *ui.Node
	switch r := s.report; {
	case r == nil:
		body = s.promise()
	case r.Verdict == probe.Unknown:
		body = s.soFar()
	case r.Verdict == probe.Passed:
		body = ui.Div("", r.Draw(probe.Options{Note: s.oldCodeNote()}), s.packNote()).Test("check-passed")
	default:
		body, foot = ui.Div("", r.Draw(s.options())).Test("check-diagnosis").Attr("data-verdict", string(r.Verdict)), s.nextSteps()
	}
	return ui.El("section", "card check-result",
		ui.Div("check-scroll", body).Attr("role", "status").Attr("tabindex", "0").Label(say.Text{EN: "Diagnosis", KO: "진단 결과"}),
		foot,
	)
}

func (s *session) options() probe.Options {
	return probe.Options{
		Note:      s.oldCodeNote(),
		Show:      func(stdin string) { copyInput(s.host, stdin) },
		ShowLabel: say.Text{EN: "Copy {0}", KO: "{1} 복사"},
		Link: func(to link.State, label say.Text) *ui.Node {
			return lab.Link(s.host, "", s.host.Path(), to, ui.Say(label))
		},
	}
}

func (s *session) oldCodeNote() *ui.Node {
	return ui.If(s.report.FirstVersion, ui.P("notice", say.Text{
		EN: "This code is from an older check.py. The one on this page tests more, and finds out more.",
		KO: "이전 버전의 check.py에서 나온 코드입니다. 이 페이지의 check.py는 더 자세히 검사합니다.",
	}))
}

func (s *session) nextSteps() *ui.Node {
	stdin := s.report.Input
	return ui.Div("row check-foot",
		lab.Link(s.host, "button primary", s.host.Path(), s.report.Judge.Watch(stdin), ui.Say(say.Text{EN: "Watch the correct solution", KO: "올바른 풀이 과정 보기"})).Test("check-watch"),
		copyButton(s.host, "button", stdin, say.Text{EN: "Copy the input", KO: "반례 복사"}).Test("check-copy"),
	)
}

func (s *session) packNote() *ui.Node {
	return ui.P("soft check-limits", say.Text{
		EN: "check.py sets no memory limit, and allows more time than a judge does. If a judge still rejects your program, look at those two.",
		KO: "check.py에는 메모리 제한이 없고, 시간 제한도 채점 사이트보다 넉넉합니다. 그래도 통과하지 못한다면 이 두 가지를 확인하세요.",
	})
}

// promise says what will be here.
func (s *session) promise() *ui.Node {
	tests := say.Text{EN: "{0} tests run from the smallest up, so the first to fail is easy to follow.", KO: "테스트 {0}개를 작은 것부터 실행하므로, 따라가기 쉬운 반례가 나옵니다."}.With(say.N(len(s.kit.Tests)))
	probes := say.Text{EN: "Up to {0} more inputs show which rule your program really follows.", KO: "입력을 최대 {0}개 더 넣어서, 내 프로그램이 실제로 따르는 규칙을 알아냅니다."}.With(say.N(len(s.kit.Quick) + len(s.kit.Ladder) + s.kit.Prefixes))
	if s.way == byHand {
		tests = say.Text{EN: "These inputs catch the commonest mistakes. Start from the top.", KO: "자주 하는 실수를 잡아내는 입력입니다. 위에서부터 넣어 보세요."}
		probes = say.Text{EN: "Each result that you add sharpens the diagnosis.", KO: "결과를 많이 적을수록 진단이 정확해집니다."}
	}
	part := func(icon ui.Shape, title, words say.Text) *ui.Node {
		return ui.El("li", "", ui.Icon(icon), ui.El("h3", "", ui.Say(title)), ui.P("soft", words))
	}
	const magnifier, bulb ui.Shape = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20", "M9.5 21h5M9 17h6c0-3 3-4 3-8a6 6 0 0 0-12 0c0 4 3 5 3 8"
	return ui.Div("check-promise",
		ui.El("h2", "", ui.Say(say.Text{EN: "Your diagnosis will appear here", KO: "진단 결과가 여기에 나타납니다"})),
		ui.El("ul", "",
			part(ui.Close, say.Text{EN: "A small input that it fails on", KO: "작은 반례"}, tests),
			part(magnifier, say.Text{EN: "What it does differently", KO: "정답과 다르게 동작하는 부분"}, probes),
			part(bulb, say.Text{EN: "Where to look", KO: "살펴볼 곳"}, say.Text{
				EN: "Each finding comes with a hint. Your program never leaves your computer.", KO: "찾은 점마다 힌트를 드립니다. 프로그램은 내 컴퓨터 밖으로 나가지 않습니다.",
			}),
		),
	)
}
