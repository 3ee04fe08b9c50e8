package predict

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// panel is the question, the way to answer it, and the reply.
func (s *session) panel(sentence say.Text) *ui.Node {
	q := s.question()
	return ui.Div("predict-panel",
		ui.H2("predict-prompt", q.Prompt).Attr("id", "prompt").Attr("tabindex", "-1").Attr("aria-live", "polite").Test("prompt"),
		cmp.Or(s.choices(q), s.field(q)),
		s.reply(sentence),
		s.help(),
		s.foot(),
	)
}

func (s *session) field(q Question) *ui.Node {
	typed := &s.current.typed
	if s.phase == reviewing {
		typed = new(q.Answer) // a copy, so that typing changes nothing
	}
	field := drill.NumberField("guess", typed).ClassIf(s.phase == reviewing, "right").Attr("aria-labelledby", "prompt")
	return ui.Form("field-row large predict-answer", s.act(s.check), field, s.goButton())
}

// goButton checks a typed answer, or goes on from a step's result.
func (s *session) goButton() *ui.Node {
	words := drill.NextWord
	if s.phase == asking {
		words = drill.CheckWord
	} else if s.done == s.last && s.scorecard.answered() {
		words = say.Text{EN: "See the score", KO: "점수 보기"}
	}
	return drill.Action("go", words, s.act(s.check)).Class("primary predict-go")
}

func (s *session) check() {
	if s.phase != asking {
		s.forward()
		return
	}
	if s.submit(); s.said.tone != lab.Good {
		browser.SelectRange("#guess", 0, len(s.current.typed))
	}
}

func (s *session) choices(q Question) *ui.Node {
	row := ui.Div("predict-choices").Attr("role", "group").Attr("aria-labelledby", "prompt")
	for _, choice := range q.Choices {
		tapped := func() {
			if !s.taps.Again(choice.Key) {
				s.pick(choice)()
			}
		}
		button := drill.Button("button", tapped, ui.Text(choice.Key))
		if !choice.Label.IsZero() {
			button = drill.Button("button worded", tapped, ui.El("kbd", "", ui.Text(choice.Key)).Decorative(), ui.Span("", ui.Say(choice.Label)))
		}
		refuted, found := slices.Contains(s.current.wrong, choice.Key), s.phase == reviewing && choice.Key == q.Answer
		row.Add(button.ClassIf(refuted, "wrong").ClassIf(found, "right").Disabled(refuted || s.phase == reviewing).
			Attr("aria-keyshortcuts", choice.Key).Test("choice-" + choice.Key))
	}
	return ui.If(q.Choices != nil, row)
}

func (s *session) reply(sentence say.Text) *ui.Node {
	words := s.said.words
	if s.phase == reviewing && s.question().Reason.IsZero() {
		words = say.Join(words, sentence)
	}
	return ui.Div("predict-reply",
		ui.If(!words.IsZero(), ui.P("remark "+string(s.said.tone)+"-news", words).Test("feedback")),
		ui.If(s.phase == asking && s.current.hinted, ui.P("remark hint", s.question().Hint).Test("hint-text")),
	).Attr("aria-live", "polite")
}

// help offers the answer only to a learner who has tried, or has read the hint.
func (s *session) help() *ui.Node {
	row := ui.Div("row predict-help")
	if s.phase == reviewing {
		return row.Add(ui.If(s.question().Choices != nil, s.goButton()))
	}
	tried := s.current.hinted || len(s.current.wrong) > 0 || s.presenting()
	return row.Add(
		drill.Action("hint", drill.HintWord, s.hint).Disabled(s.current.hinted),
		ui.If(tried, drill.Action("show-me", drill.ShowWord, s.act(s.forward))),
	)
}

// foot never says how many steps there are, since that is a repunit's answer.
func (s *session) foot() *ui.Node {
	correct, asked := s.scorecard.score()
	scored := s.scorecard.answered() && !s.presenting()
	tally := say.Text{EN: "Score {0} / {1}", KO: "점수 {0} / {1}"}.With(say.N(correct), say.N(asked))
	return ui.Div("predict-foot",
		ui.Button("button icon-only quiet", s.act(func() { s.goTo(max(s.done, 1) - 1) }), ui.Icon(ui.Previous)).
			Tip(say.Text{EN: "Back one step", KO: "이전 단계로"}).Disabled(s.done == 0).Test("back"),
		ui.Span("", ui.Say(stepName(s.step()))),
		drill.Button("button icon-only quiet", s.act(s.skip), ui.Icon(ui.Next)).Tip(say.Text{EN: "Skip this step", KO: "이 단계 건너뛰기"}).Test("skip"),
		ui.If(scored, drill.Action("finish", tally, s.act(func() { s.phase = ended })).Class("quiet predict-tally")),
	)
}
