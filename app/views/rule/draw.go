package rule

import (
	"cmp"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

func (s *session) Draw() *ui.Node {
	q, index := s.play.Question, s.play.index
	hand := s.play.Hand()
	hand.Draft, hand.move, hand.fill = &s.draft, s.move, s.fill
	return ui.Div("card rule",
		ui.H2("rule-head", s.play.stage.Point),
		ui.Div("rule-body",
			ui.Div("rule-picture", ui.Div("rule-scene", s.play.Picture(hand)).Key(say.N(index))),
			ui.If(q.Solved() && index == len(s.course.Stages)-1, s.summary()),
		),
		ui.Div("rule-talk", s.reply(), ui.If(!q.Solved(), s.ask(hand))),
		s.foot(),
	).Test("rule").Attr("data-stage", say.N(index+1)).Attr("data-work", s.play.Work().mark()).AttrIf(q.Solved(), "data-solved", "1")
}

func (s *session) reply() *ui.Node {
	fault := cmp.Or(s.typingFault, s.play.Reason)
	words := cmp.Or(fault, s.play.Question.Said)
	remark := ui.P("remark", words).ClassIf(!fault.IsZero(), "bad-news").ClassIf(s.play.Question.Solved(), "good-news")
	return ui.Div("rule-reply", ui.If(!words.IsZero(), remark.Test("rule-reply"))).Attr("role", "status").Attr("tabindex", "-1")
}

func (s *session) ask(hand Hand) *ui.Node {
	q, answers := s.play.Question, ui.Div("rule-answers")
	for _, choice := range q.Choices {
		answers.Add(hand.Button("button mono", choice, ui.Text(choice)))
	}
	switch {
	case q.trial != nil:
		words := say.Text{EN: "Run it", KO: "실행"}
		if q.trial.onAllInputs {
			words = Test.Name
		}
		answers.Add(drill.Action("rule-run", words, func() { s.move(q.trial.written) }).Class("primary").Disabled(q.trial.filling == nil))
	case q.wantsNumber():
		answers = ui.Form("rule-answers", s.submit,
			drill.NumberField("rule-number", &s.typed).Attr("aria-labelledby", "rule-prompt"),
			ui.Submit("button primary", drill.CheckWord).Test("rule-check"),
		)
	}
	return ui.Div("rule-ask", ui.P("rule-prompt", q.Prompt).Attr("id", "rule-prompt").Attr("tabindex", "-1"), ui.If(q.Moves == nil, answers)).
		ClassIf(q.trial != nil, "brief")
}

const restartShape ui.Shape = "M4 4v6h6M4.5 10a8 8 0 1 1 .6 5.5"

func (s *session) foot() *ui.Node {
	solved, next := s.play.Question.Solved(), s.play.index+1
	restart := say.Text{EN: "Start again", KO: "다시 풀기"}
	foot := ui.Div("card-foot rule-foot",
		drill.Action("rule-show", drill.ShowWord, s.show).Disabled(solved),
		ui.If(s.play.Begun(), drill.Button("button quiet rule-restart", s.restart, ui.Icon(restartShape), ui.Span("", ui.Say(restart))).
			Label(restart).Test("rule-restart")),
	)
	switch {
	case s.host.State().InLesson():
		return foot
	case next < len(s.course.Stages):
		return foot.Add(s.stageList(), drill.Action("rule-next", drill.NextWord, func() { s.goTo(next) }).ClassIf(solved, "primary"))
	}
	return foot.Add(s.stageList(), ui.If(solved, lab.Onward(s.host)))
}

// mark is "found", "shown" or, until the stage has been finished, "open".
func (w Work) mark() string {
	switch {
	case w.Found():
		return "found"
	case w.Solved:
		return "shown"
	}
	return "open"
}

func (s *session) stageList() *ui.Node {
	list := ui.Div("rule-stages").Group(say.Text{EN: "Stages", KO: "단계"})
	for i, stage := range s.course.Stages {
		work, sign := s.play.Record.Stages[i], ui.Text(say.N(i+1))
		name := say.Join(say.Same(say.N(i+1)), stage.Name)
		if work.Found() {
			sign, name = ui.Icon(ui.Check), say.Join(name, say.Text{EN: "(found)", KO: "(직접 해결)"})
		} else if work.Solved {
			name = say.Join(name, say.Text{EN: "(shown)", KO: "(답을 봄)"})
		}
		list.Add(ui.Button("chip", func() { s.goTo(i) }, sign, ui.Text(" "), ui.Span("rule-name", ui.Say(stage.Name))).
			Tip(name).Attr("data-work", work.mark()).AttrIf(i == s.play.index, "aria-current", "step").Test("rule-stage-" + say.N(i+1)))
	}
	return list
}

func (s *session) summary() *ui.Node {
	summary := s.course.Summary
	lead := func(view string, words say.Text) *ui.Node {
		return drill.Action("rule-to-"+view, words, func() { s.host.Push(s.host.State().Outside(link.View|link.Step).With("view", view)) })
	}
	return ui.Div("rule-summary",
		ui.H3("", summary.Name), ui.P("rule-form", summary.Form), ui.P("", summary.Idea), ui.P("rule-cost", summary.Cost),
		ui.If(!s.host.State().InLesson(), ui.Div("row",
			lead("watch", say.Text{EN: "Watch it run", KO: "풀이 과정 보기"}),
			lead("code", say.Text{EN: "Write it in My code", KO: "내 코드로 작성하기"}).Class("primary"),
		)),
	).Test("rule-summary")
}
