package challenges

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// help shows the latest hint, or the solution in its place.
func (s *session) help() *ui.Node {
	box := ui.Div("challenge-help").Attr("aria-live", "polite").Attr("tabindex", "-1")
	switch {
	case s.explained:
		box.Add(lines(s.challenge.Solution).Test("solution"))
	case s.hints > 0 && !s.standing.Solved:
		box.Add(ui.P("remark hint", s.challenge.Hints[s.hints-1]).Test("hints"))
	}
	var note say.Text
	switch {
	case s.progress.has(s.task) || s.presenting():
	case s.fate == told:
		note = say.Text{EN: "You have seen the solution, so this one does not count.", KO: "풀이를 본 문제는 기록에 넣지 않습니다."}
	case s.fate == lost && !s.standing.Lost:
		note = say.Text{EN: "You have missed this one before, so it does not count.", KO: "전에 틀린 문제여서 기록에 넣지 않습니다."}
	}
	return box.Add(ui.If(!note.IsZero(), ui.P("soft small", note).Test("not-counted")))
}

func lines(all []say.Text) *ui.Node {
	list := ui.El("ol", "challenge-lines")
	for _, line := range all {
		list.Add(ui.El("li", "", ui.Say(line)))
	}
	return list
}

// buttons offer the solution only to one who has had a hint or has finished, and to a teacher.
func (s *session) buttons() *ui.Node {
	all, finished := len(s.challenge.Hints), s.standing.Solved || s.standing.Over
	hint := func() { s.hints = min(s.hints+1, all) }
	explain := func() {
		s.explained = true
		s.host.FocusSoon(".challenge-help")
	}
	hintWords, explainWords := say.Text{EN: "Hint", KO: "힌트"}, say.Text{EN: "Show me", KO: "답 보기"}
	if s.hints > 0 {
		hintWords = say.Text{EN: "Next hint", KO: "다음 힌트"}
	}
	if finished {
		explainWords = say.Text{EN: "Our solution", KO: "풀이 보기"}
	}
	nextWords, ended := say.Text{EN: "Skip", KO: "건너뛰기"}, finished || s.explained
	if ended {
		nextWords = say.Text{EN: "Next challenge", KO: "다음 문제"}
	}
	row := ui.Div("row challenge-buttons",
		ui.If(!ended, drill.Button("button", hint, ui.Say(hintWords)).Disabled(s.hints == all).Test("hint")),
		ui.If(!s.explained && (s.hints > 0 || finished || s.presenting()), drill.Button("button", explain, ui.Say(explainWords)).Test("show-solution")),
		ui.If(!s.host.State().InLesson(), drill.Button("button challenge-next", s.next, ui.Say(nextWords)).
			ClassIf(ended, "primary").ClassIf(!ended, "quiet").Test("next-challenge")),
	)
	if ended {
		row.Add(lab.Onward(s.host), s.nextProblem())
	}
	return row
}
