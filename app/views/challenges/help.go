package challenges

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var solutionWords = say.Text{EN: "Worked solution", KO: "풀이"}

// help gives the hints one at a time, and then the solution in their place.
func (s *session) help() *ui.Node {
	c := s.challenge
	told := ui.Div("stack").Attr("aria-live", "polite")
	if s.explained {
		told.Add(ui.El("h3", "", ui.Say(solutionWords)).Attr("tabindex", "-1"), lines(c.Solution).Test("solution"))
	} else if s.hints > 0 {
		told.Add(ui.El("h3", "", ui.Say(say.Text{EN: "Hints", KO: "힌트"})), lines(c.Hints[:s.hints]).Test("hints"))
	}
	return ui.Div("card challenge-help stack", told, s.helpButtons(), s.storage())
}

func lines(all []say.Text) *ui.Node {
	list := ui.El("ol", "challenge-lines")
	for _, line := range all {
		list.Add(ui.El("li", "", ui.Say(line)))
	}
	return list
}

func (s *session) helpButtons() *ui.Node {
	if s.explained {
		return ui.If(s.gaveUp, ui.Div("row", ui.P("soft small", say.Text{
			EN: "You have seen the solution, so this one is not counted. Try the next on your own.",
			KO: "풀이를 본 문제는 기록에 넣지 않습니다. 다음 문제는 혼자 풀어 보세요.",
		}), ui.Button("button", s.next, ui.Say(nextWords)).Test("try-next")))
	}
	all, solved := len(s.challenge.Hints), s.challenge.Board.Solved()
	hint := func() { s.hints = min(s.hints+1, all) }
	explain := func() {
		s.explained, s.gaveUp = true, !solved
		s.host.FocusSoon(".challenge-help h3")
	}
	hintWords := say.Text{EN: "Hint {0} of {1}", KO: "힌트 {0} / {1}"}.With(say.N(min(s.hints+1, all)), say.N(all))
	return ui.Div("row",
		ui.Button("button", hint, ui.Say(hintWords)).Disabled(s.hints == all).Test("hint"),
		ui.If(s.hints > 0 || solved, ui.Button("button", explain, ui.Say(solutionWords)).Test("show-solution")),
	)
}
