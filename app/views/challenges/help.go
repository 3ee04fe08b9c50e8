package challenges

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var solutionWords = say.Text{EN: "Worked solution", KO: "풀이"}

// help gives the hints one at a time, and then the solution in their place.
func (v *view) help() *ui.Node {
	c := v.challenge
	told := ui.Div("stack").Attr("aria-live", "polite")
	if v.explained {
		told.Add(ui.El("h3", "", ui.Say(solutionWords)).Attr("tabindex", "-1"), lines(c.Solution).Test("solution"))
	} else if v.hints > 0 {
		told.Add(ui.El("h3", "", ui.Say(say.Text{EN: "Hints", KO: "힌트"})), lines(c.Hints[:v.hints]).Test("hints"))
	}
	return ui.Div("card challenge-help stack", told, v.helpButtons(), v.storage())
}

func lines(all []say.Text) *ui.Node {
	list := ui.El("ol", "challenge-lines")
	for _, line := range all {
		list.Add(ui.El("li", "", ui.Say(line)))
	}
	return list
}

func (v *view) helpButtons() *ui.Node {
	if v.explained {
		return ui.If(v.gaveUp, ui.Div("row", ui.P("soft small", say.Text{
			EN: "You have seen the solution, so this one is not counted. Try the next on your own.",
			KO: "풀이를 본 문제는 기록에 넣지 않습니다. 다음 문제는 혼자 풀어 보세요.",
		}), ui.Button("button", v.next, ui.Say(nextWords)).Test("try-next")))
	}
	all, solved := len(v.challenge.Hints), v.challenge.Board.Solved()
	hint := func() { v.hints = min(v.hints+1, all) }
	explain := func() {
		v.explained, v.gaveUp = true, !solved
		v.page.FocusSoon(".challenge-help h3")
	}
	hintWords := say.Text{EN: "Hint {0} of {1}", KO: "힌트 {0} / {1}"}.With(say.N(min(v.hints+1, all)), say.N(all))
	return ui.Div("row",
		ui.Button("button", hint, ui.Say(hintWords)).Disabled(v.hints == all).Test("hint"),
		ui.If(v.hints > 0 || solved, ui.Button("button", explain, ui.Say(solutionWords)).Test("show-solution")),
	)
}
