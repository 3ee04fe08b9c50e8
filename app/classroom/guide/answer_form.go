package guide

import (
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (g question) answerForm() *ui.Node {
	problem := g.problem
	form := ui.El("form", "question-form", g.answerField(),
		ui.If(g.covered(), ui.Error(problem)),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		g.give()
	})
	if !g.covered() {
		return form.Add(nil, g.verdict())
	}
	return form.Add(g.answerButtons(), nil)
}

func (g question) answerButtons() *ui.Node {
	submit := ui.El("button", "button large primary", ui.Say(say.Text{EN: "Answer", KO: "답하기"})).Attr("type", "submit").Test("question-answer")
	if !g.presenting() {
		return ui.Div("row", submit, ui.P("soft small", say.Text{EN: "Your first answer counts.", KO: "처음 낸 답이 기록됩니다."}))
	}
	q := g.stop().Question
	return ui.Div("row",
		ui.If(g.typed() != "", submit),
		ui.If(q.Why != "" || g.solved.Right(q) != "", ui.Button("button large", g.reveal, ui.Say(revealWords)).Test("question-reveal")),
	)
}

func (g question) answerField() *ui.Node {
	value, edited := g.typed(), g.setTyped
	if !g.covered() {
		value, edited = g.answered().Given, nil
	}
	switch answerType := g.stop().Question.Type; {
	case answerType == lesson.Choice:
		return g.choices(value)
	case g.presenting():
		return nil
	case answerType == lesson.Number:
		return ui.Input("field question-number").Attr("inputmode", "decimal").Label(yourAnswerWords).
			AttrSay("placeholder", yourAnswerWords).Field("question-field", value, edited).Test("question-field")
	}
	length := utf8.RuneCountInString(value)
	return ui.Div("question-free",
		ui.El("textarea", "field").Attr("rows", "3").Label(yourAnswerWords).
			AttrSay("placeholder", yourAnswerWords).Field("question-field", value, edited).Test("question-field"),
		ui.If(g.covered(), ui.Span("soft small", ui.Text(say.N(length)+" / "+say.N(handin.MaxAnswer))).ClassIf(length > handin.MaxAnswer, "bad")),
	)
}

// choices only select, so that a stray tap gives no first answer.
func (g question) choices(chosen string) *ui.Node {
	q, covered := g.stop().Question, g.covered()
	group, right := ui.Div("choices").Group(yourAnswerWords), ""
	if g.told() {
		right = g.solved.Right(q)
	}
	for i, words := range q.Choices {
		letter := lesson.Letter(i)
		sign := ui.Text(letter)
		missed := right != "" && letter == chosen && letter != right
		if letter == right {
			sign = ui.Icon(ui.Check)
		} else if missed {
			sign = ui.Icon(ui.Close)
		}
		group.Add(ui.If(strings.TrimSpace(words) != "", ui.Button("choice", func() { g.setTyped(letter) }, ui.Span("choice-letter", sign), ui.Span("", ui.Text(words))).
			ClassIf(letter == right, "correct").ClassIf(missed, "incorrect").Pressed(letter == chosen).Disabled(!covered).Test("choice-"+letter)))
	}
	return group
}

func (g question) verdict() *ui.Node {
	q, a := g.stop().Question, g.answered()
	right := g.solved.Right(q)
	if q.Type == lesson.Choice {
		right = q.Label(right)
	}
	isWords := say.Text{EN: "The answer is <b>{0}</>", KO: "정답: <b>{0}</>"}.With(say.Short(right, 80))
	var words say.Text
	switch {
	case !g.told():
		words = say.Text{EN: "Your answer is noted. You will see how you did once you hand in.", KO: "답을 기록했습니다. 정답은 제출한 뒤에 볼 수 있습니다."}
		a, q.Why = handin.Answer{}, ""
	case a.Mark() == handin.Correct:
		words = say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}
	case a.Mark() == handin.Incorrect:
		words = say.Join(say.Text{EN: "<bad>Not quite.</>", KO: "<bad>틀렸습니다.</>"}, isWords)
	case right != "":
		words = isWords
	case q.Why != "":
		words = say.Text{EN: "<b>One good answer</>", KO: "<b>예시 답안</>"}
	default:
		words = say.Text{EN: "Your answer is noted for the hand-in.", KO: "답을 기록했습니다. 마지막 화면에서 제출하세요."}
	}
	return ui.Div("question-verdict", ui.P("", words), ui.If(q.Why != "", ui.El("p", "question-why", ui.Text(q.Why)))).
		ClassIf(a.Mark() == handin.Correct, "correct").ClassIf(a.Mark() == handin.Incorrect, "incorrect").
		Attr("tabindex", "-1").Test("question-verdict")
}
