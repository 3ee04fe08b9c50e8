package predict

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	stepWords = say.Text{EN: "Step {0}", KO: "{0}단계"}
	nextWord  = say.Text{EN: "Next", KO: "다음"}
)

// panel is the question, the way to answer it, and the reply.
func (v *view) panel(sentence say.Text) *ui.Node {
	q := v.question()
	var answer *ui.Node
	if q.Choices == nil {
		answer = v.field()
	} else {
		answer = v.choices(q)
	}
	return ui.Div("predict-panel",
		ui.El("h2", "predict-prompt", ui.Say(q.Prompt)).Attr("id", "prompt").Attr("tabindex", "-1").Attr("aria-live", "polite").Test("prompt"),
		answer,
		v.reply(sentence),
		v.help(),
		v.foot(),
	)
}

func (v *view) field() *ui.Node {
	typed := func(text string) {
		if v.phase == asking {
			v.attempt.typed = text
		}
	}
	word, submit := say.Text{EN: "Check", KO: "확인"}, v.act(v.check)
	if v.phase == reviewing {
		word = v.onwardWord()
	}
	return ui.El("form", "predict-answer",
		ui.Input("field").Field("guess", v.attempt.typed, typed).Test("guess").ClassIf(v.phase == reviewing, "right").
			Attr("inputmode", "numeric").Attr("enterkeyhint", "go").Attr("aria-labelledby", "prompt"),
		ui.El("button", "button primary predict-go", ui.Say(word)).Attr("type", "submit").Test("go"),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		submit()
	})
}

func (v *view) check() {
	if v.phase != asking {
		v.forward()
		return
	}
	if v.submit(); v.said.tone != lab.Good {
		browser.SelectRange("#guess", 0, len(v.attempt.typed))
	}
}

func (v *view) onwardWord() say.Text {
	if v.done == v.run.Last() && len(v.marks) > 0 {
		return say.Text{EN: "See the score", KO: "점수 보기"}
	}
	return nextWord
}

func (v *view) choices(q Question) *ui.Node {
	row := ui.Div("predict-choices").Attr("role", "group").Attr("aria-labelledby", "prompt")
	for _, choice := range q.Choices {
		button := ui.Button("button", v.pick(choice), ui.Text(choice.Key))
		if !choice.Label.IsZero() {
			button = ui.Button("button worded", v.pick(choice), ui.El("kbd", "", ui.Text(choice.Key)).Decorative(), ui.Span("", ui.Say(choice.Label)))
		}
		wrong, right := slices.Contains(v.attempt.wrong, choice.Key), v.phase == reviewing && choice.Key == q.Answer
		row.Add(button.ClassIf(wrong, "wrong").ClassIf(right, "right").Disabled(wrong || v.phase == reviewing).
			Attr("aria-keyshortcuts", choice.Key).Test("choice-" + choice.Key))
	}
	return row
}

func (v *view) reply(sentence say.Text) *ui.Node {
	words := v.said.words
	if v.phase == reviewing && v.question().Reason.IsZero() {
		words = say.Join(words, sentence)
	}
	return ui.Div("predict-reply",
		ui.If(!words.IsZero(), ui.P("remark "+string(v.said.tone)+"-news", words).Test("feedback")),
		ui.If(v.phase == asking && v.attempt.hinted, ui.P("remark hint", v.question().Hint).Test("hint-text")),
	).Attr("aria-live", "polite")
}

// help offers the answer only to a learner who has tried, or has read the hint.
func (v *view) help() *ui.Node {
	row := ui.Div("row predict-help")
	if v.phase == reviewing {
		return row.Add(ui.If(v.question().Choices != nil,
			ui.Button("button primary predict-go", v.act(v.forward), ui.Say(v.onwardWord())).Test("go")))
	}
	tried := v.attempt.hinted || len(v.attempt.wrong) > 0 || v.page.Presenting()
	return row.Add(
		ui.Button("button", v.hint, ui.Say(hintWord)).Disabled(v.attempt.hinted).Test("hint"),
		ui.If(tried, ui.Button("button", v.act(v.reveal), ui.Say(say.Text{EN: "Show me", KO: "답 보기"})).Test("show-me")),
	)
}

// foot never says how many steps there are, since that is a repunit's answer.
func (v *view) foot() *ui.Node {
	right, asked := v.score()
	finish := func() { v.phase = ended }
	skip := func() { v.goTo(v.step()) }
	return ui.Div("predict-foot",
		ui.Button("button icon-only quiet", v.act(v.back), ui.Icon(ui.Previous)).Tip(backWords).Disabled(v.done == 0).Test("back"),
		ui.Span("", ui.Say(stepWords.With(say.Short(say.N(v.step()), 9)))),
		ui.Button("button icon-only quiet", v.act(skip), ui.Icon(ui.Next)).Tip(say.Text{EN: "Skip this step", KO: "이 단계 건너뛰기"}).Test("skip"),
		ui.Span("predict-tally soft", ui.If(asked > 0,
			ui.Say(say.Text{EN: "{0} of {1} right", KO: "{1}개 중 {0}개 정답"}.With(say.N(right), say.N(asked))))),
		ui.If(asked > 0, ui.Button("button quiet", v.act(finish), ui.Say(finishWords)).Test("finish")),
	)
}
