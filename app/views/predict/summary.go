package predict

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// mostLinks keeps the list of missed steps within the card.
const mostLinks = 12

func (s *session) summary() *ui.Node {
	again := s.act(func() {
		s.marks = nil
		s.goTo(0)
	})
	return ui.Div("predict-panel",
		s.scoreCard().Attr("tabindex", "-1"),
		s.missedSteps(),
		ui.Div("row predict-help",
			ui.Button("button primary", s.act(s.another), ui.Say(say.Text{EN: "Another like this", KO: "비슷한 문제 풀기"})).Test("another"),
			ui.Button("button", again, ui.Say(say.Text{EN: "From the start", KO: "처음부터 풀기"})).Test("again"),
			ui.If(s.done < s.run.Last(), ui.Button("button", s.act(func() { s.goTo(s.done) }),
				ui.Say(say.Text{EN: "Continue", KO: "이어서 풀기"})).Test("carry-on")),
		),
	)
}

func (s *session) scoreCard() *ui.Node {
	right, asked := s.score()
	if asked == 0 {
		return ui.Div("predict-score", ui.El("h2", "", ui.Say(say.Text{
			EN: "This is the last step, so nothing is left to predict.", KO: "마지막 단계여서 더 예측할 것이 없습니다.",
		})))
	}
	words := say.Text{EN: "correct on the first try", KO: "한 번에 맞힌 문제"}
	if right == asked {
		words = say.Text{EN: "All correct on the first try.", KO: "모두 한 번에 맞혔습니다."}
	}
	return ui.Div("predict-score",
		ui.El("h2", "mono", ui.Text(say.N(right)+" / "+say.N(asked))).ClassIf(right == asked, "good").Test("score"),
		ui.P("soft", words),
	)
}

func (s *session) missedSteps() *ui.Node {
	missed := s.missed()
	if len(missed) == 0 {
		return nil
	}
	links := ui.Div("chips")
	for _, k := range missed[:min(len(missed), mostLinks)] {
		watch := lab.InView(s.host.State(), "").AtStep(k)
		links.Add(lab.Link(s.host, "chip", s.host.Path(), watch, ui.Say(stepWords.With(say.N(k)))).Test("missed"))
	}
	if more := len(missed) - mostLinks; more > 0 {
		links.Add(ui.Span("soft small", ui.Say(say.Text{EN: "and {0} more", KO: "외 {0}개"}.With(say.N(more)))))
	}
	return ui.Div("stack", ui.P("", say.Text{EN: "Watch the steps that you missed:", KO: "맞히지 못한 단계를 다시 보세요."}), links)
}

func (s *session) another() {
	s.others++
	s.host.Push(s.host.State().WithInput(s.puzzle.Another(s.run, s.others)))
}
