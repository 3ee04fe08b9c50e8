package rule

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

var (
	nextWords    = say.Text{EN: "Next stage", KO: "다음 단계"}
	restartWords = say.Text{EN: "Start again", KO: "다시 풀기"}
)

const restartShape ui.Shape = "M4 4v6h6M4.5 10a8 8 0 1 1 .6 5.5"

func (s *session) Draw() *ui.Node {
	q, index := s.play.Question, s.play.index
	hand := Hand{
		Wrong: s.play.Work().Wrong, Draft: s.draft, SetDraft: func(draft string) { s.draft = draft },
		question: q, move: s.move, fill: s.fill,
	}
	var summary *ui.Node
	if q.Solved() && index == len(s.course.Stages)-1 {
		summary = s.summary()
	}
	place := say.Text{EN: "{0} of {1}", KO: "{0} / {1}단계"}.With(say.N(index+1), say.N(len(s.course.Stages)))
	return ui.Div("card rule",
		ui.Div("rule-head", ui.El("h2", "", ui.Say(s.play.stage().Point)), ui.If(!s.host.State().InLesson(), ui.P("", place))),
		ui.Div("rule-body", ui.Div("rule-picture", Fresh(index, q.Picture(hand))), summary),
		ui.Div("rule-talk", s.reply(), ui.If(!q.Solved(), s.ask(hand))),
		s.foot(),
	).Test("rule").Attr("data-stage", say.N(index+1)).Attr("data-work", s.play.Work().mark()).AttrIf(q.Solved(), "data-solved", "1")
}

func (s *session) reply() *ui.Node {
	words, tone := s.play.Question.Said, ""
	switch {
	case s.notANumber:
		words, tone = say.Text{EN: "Type a whole number of at most 9 digits, such as 12.", KO: "12처럼 아홉 자리 이하의 정수를 입력하세요."}, "bad-news"
	case !s.play.Reason.IsZero():
		words, tone = s.play.Reason, "bad-news"
	case s.play.Question.Solved():
		tone = "good-news"
	}
	return ui.Div("rule-reply",
		ui.If(!words.IsZero(), ui.P(tone, words).Test("rule-reply")),
	).Attr("role", "status").Attr("tabindex", "-1")
}

func (s *session) ask(hand Hand) *ui.Node {
	q, answers := s.play.Question, ui.Div("rule-answers")
	for _, choice := range q.Choices {
		answers.Add(hand.Button("button rule-choice", choice, ui.Text(choice)))
	}
	switch {
	case q.rule != nil:
		words := testWords
		if s.play.stage().use == onExample {
			words = say.Text{EN: "Run it", KO: "실행"}
		}
		written := s.play.Record.Written
		answers.Add(drill.Button("button primary", func() { s.move(written) }, ui.Say(words)).Disabled(strings.Contains(written, "-")).Test("rule-run"))
	case q.wantsNumber():
		answers = ui.El("form", "rule-answers",
			ui.Input("field").Field("rule-number", s.typed, func(text string) { s.typed = text }).Test("rule-number").
				Attr("inputmode", "numeric").Attr("aria-labelledby", "rule-prompt"),
			ui.El("button", "button primary", ui.Say(say.Text{EN: "Check", KO: "확인"})).Test("rule-check"),
		).On("submit", func(e browser.Event) {
			e.PreventDefault()
			s.submit()
		})
	}
	return ui.Div("rule-ask", ui.P("rule-prompt", q.Prompt).Attr("id", "rule-prompt").Attr("tabindex", "-1"), ui.If(q.Moves == nil, answers)).
		ClassIf(q.rule != nil, "brief")
}

func (s *session) foot() *ui.Node {
	solved, next := s.play.Question.Solved(), s.play.index+1
	foot := ui.Div("rule-foot",
		drill.Button("button", s.show, ui.Say(showWords)).Disabled(solved).Test("rule-show"),
		ui.If(s.play.Begun(), drill.Button("button quiet rule-restart", s.restart, ui.Icon(restartShape), ui.Span("", ui.Say(restartWords))).
			Label(restartWords).Test("rule-restart")),
	)
	if s.host.State().InLesson() {
		return foot
	}
	foot.Add(s.stageList())
	switch {
	case next < len(s.course.Stages):
		foot.Add(drill.Button("button", func() { s.goTo(next) }, ui.Say(say.Text{EN: "Next", KO: "다음"})).ClassIf(solved, "primary").Test("rule-next"))
	case solved:
		foot.Add(lab.Onward(s.host))
	}
	return foot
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
		list.Add(ui.Button("", func() { s.goTo(i) }, ui.Span("rule-mark", sign), ui.Text(" "), ui.Span("rule-name", ui.Say(stage.Name))).
			Tip(name).Attr("data-work", work.mark()).AttrIf(i == s.play.index, "aria-current", "step").Test("rule-stage-" + say.N(i+1)))
	}
	return list
}

func (s *session) summary() *ui.Node {
	summary, form := s.course.Summary, ui.Div("rule-form")
	for _, line := range summary.Form {
		form.Add(ui.P("", line))
	}
	lead := func(class, view string, words say.Text) *ui.Node {
		state := s.host.State().Outside(link.View|link.Step).With("view", view)
		return drill.Button(class, func() { s.host.Push(state) }, ui.Say(words)).Test("rule-to-" + view)
	}
	return ui.Div("rule-summary",
		ui.El("h3", "", ui.Say(summary.Name)), form, ui.P("", summary.Idea), ui.P("rule-cost", summary.Cost),
		ui.If(!s.host.State().InLesson(), ui.Div("row",
			lead("button", "watch", say.Text{EN: "Watch it run", KO: "풀이 과정 보기"}),
			lead("button primary", "code", say.Text{EN: "Write it in My code", KO: "내 코드로 작성하기"}),
		)),
	).Test("rule-summary")
}
