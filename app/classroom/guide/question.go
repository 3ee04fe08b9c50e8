package guide

import (
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/paste"
)

var (
	revealWords     = say.Text{EN: "Reveal the answer", KO: "정답 보기"}
	yourAnswerWords = say.Text{EN: "Your answer", KO: "내 답"}
)

// unanswered reports whether a stop is a question that still waits for its first answer.
func (g *Guide) unanswered(stop stops.Stop) bool {
	return stop.Asks() && g.attempt().At(stop.Position).Mark() == handin.Untried
}

func (g *Guide) typed(stop stops.Stop) string { return g.attempt().Typed[stop.Position] }

func (g *Guide) setTyped(text string) {
	g.problem = say.Text{}
	g.write(func(a *handin.Attempt) { a.Typed[g.stop.Position] = text })
}

// give makes what is typed at a stop its first answer, or else says what is wrong with it.
func (g *Guide) give(stop stops.Stop) (problem say.Text) {
	given, answerType := strings.TrimSpace(g.typed(stop)), stop.Question.Type
	number, isNumber := paste.Number(given)
	switch {
	case given == "" && answerType == lesson.Choice:
		return say.Text{EN: "Choose one first.", KO: "먼저 하나를 고르세요."}
	case given == "":
		return say.Text{EN: "Write your answer first.", KO: "먼저 답을 적으세요."}
	case utf8.RuneCountInString(given) > handin.MaxAnswer:
		return say.Text{EN: "Keep it to {0} characters.", KO: "{0}자 이내로 적으세요."}.With(say.N(handin.MaxAnswer))
	case answerType == lesson.Number && !isNumber:
		return say.Text{EN: "Write one number, in digits alone.", KO: "숫자 하나만 적으세요."}
	case answerType == lesson.Number:
		given = number
	}
	answer := handin.Answer{Stop: stop.Position, Given: given, Done: true}
	if stop.Right() != "" {
		answer.Asked = 1
	}
	if stop.Right() == given {
		answer.Right = 1
	}
	g.settle(answer)
	return problem
}

func (g *Guide) settle(answer handin.Answer) {
	g.write(func(a *handin.Attempt) { a.Work, a.Typed[answer.Stop] = a.With(answer), "" })
}

func (g *Guide) reveal() {
	g.settle(handin.Answer{Stop: g.stop.Position, Shown: true})
	g.shell.FocusSoon(".question-verdict")
}

// takeTyped is give for a student who moves on, and so may have left the question alone.
func (g *Guide) takeTyped(stop stops.Stop) (problem say.Text) {
	if g.unanswered(stop) && strings.TrimSpace(g.typed(stop)) != "" {
		return g.give(stop)
	}
	return problem
}

// takeAllTyped is takeTyped at every stop. Of the problems it returns the last.
func (g *Guide) takeAllTyped() (problem say.Text) {
	for _, stop := range g.Stops {
		if why := g.takeTyped(stop); !why.IsZero() {
			problem = say.Join(say.Text{EN: "Mend or clear what you typed at stop {0}.", KO: "활동 {0}에 적은 답을 고치거나 지우세요."}.With(say.N(stop.Position)), why)
		}
	}
	return problem
}

// question is the screen of a stop that is no view: a question, or a text alone.
type question struct{ *Guide }

// told reports whether the stop's right answer is on show.
func (g question) told() bool { return !g.stop.Asks() || !g.unanswered(g.stop) && !g.holding() }

func (g question) draw() *ui.Node {
	stop, q, picture := g.stop, g.stop.Question, g.picture()
	crowded := q.Type == lesson.Choice && (len(q.Choices) > 4 || utf8.RuneCountInString(stop.Prompt+strings.Join(q.Choices, "")) > 240)
	return ui.Div("question", g.prompt("question-words", "h1").ClassIf(len(stop.Prompt) > 240, "long"), picture, ui.If(stop.Asks(), g.answerForm())).
		ClassIf(picture != nil, "with-picture").ClassIf(!stop.Asks(), "text-alone").ClassIf(crowded, "crowded").Test("question")
}

// picture moves on once the answer is out: to the run's end if that was asked for, and otherwise by one step.
func (g question) picture() *ui.Node {
	run, _ := g.stop.Run()
	if run == nil || g.stop.Question.NoPicture {
		return nil
	}
	step := g.stop.Step(run)
	if g.told() && g.stop.Question.Solver {
		step = run.Last()
	} else if g.told() && step > 0 {
		step++
	}
	return ui.Div("question-picture", stops.Picture(g.shell, run, step, g.shell.Narrow())).Attr("data-puzzle", g.stop.Path)
}

func (g question) answerForm() *ui.Node {
	form := ui.Form("question-form", func() {
		if g.problem = g.give(g.stop); g.problem.IsZero() {
			g.shell.FocusSoon(".question-verdict")
		}
	})
	if answer := g.attempt().At(g.stop.Position); !g.unanswered(g.stop) {
		return form.Add(g.answerField(answer.Given, nil), nil, nil, g.verdict(answer.Mark()))
	}
	submit := ui.Submit("button large primary", say.Text{EN: "Answer", KO: "답하기"}).Test("question-answer")
	buttons := ui.Div("row", submit, ui.P("soft small", say.Text{EN: "Your first answer counts.", KO: "처음 낸 답이 기록됩니다."}))
	if g.role == presenter {
		reveal := ui.Button("button large", g.reveal, ui.Say(revealWords)).Test("question-reveal")
		buttons = ui.Div("row", ui.If(g.typed(g.stop) != "", submit), ui.If(g.stop.Question.Why+g.stop.Right() != "", reveal))
	}
	return form.Add(g.answerField(g.typed(g.stop), g.setTyped), ui.Error(g.problem), buttons, nil)
}

// answerField is read-only without edited.
func (g question) answerField(value string, edited func(string)) *ui.Node {
	filled := func(field *ui.Node) *ui.Node {
		return field.Label(yourAnswerWords).AttrSay("placeholder", yourAnswerWords).Field("question-field", value, edited).Test("question-field")
	}
	switch answerType := g.stop.Question.Type; {
	case answerType == lesson.Choice:
		return g.choices(value)
	case g.role == presenter:
		return nil
	case answerType == lesson.Number:
		return filled(ui.Input("field question-number").Attr("inputmode", "decimal"))
	}
	length := utf8.RuneCountInString(value)
	return ui.Div("question-free",
		filled(ui.El("textarea", "field").Attr("rows", "3")),
		ui.If(edited != nil, ui.Span("soft small", ui.Text(say.N(length)+" / "+say.N(handin.MaxAnswer))).ClassIf(length > handin.MaxAnswer, "bad")),
	)
}

// choices only select, so that a stray tap gives no first answer.
func (g question) choices(chosen string) *ui.Node {
	group, right := ui.Div("choices").Group(yourAnswerWords), ""
	if g.told() {
		right = g.stop.Right()
	}
	for i, words := range g.stop.Question.Choices {
		letter := lesson.Letter(i)
		class, sign := "choice", ui.Text(letter)
		if letter == right {
			class, sign = "choice correct", ui.Icon(ui.Check)
		} else if letter == chosen && right != "" {
			class, sign = "choice incorrect", ui.Icon(ui.Close)
		}
		button := ui.Button(class, func() { g.setTyped(letter) }, ui.Span("disc", sign), ui.Span("", ui.Text(words)))
		group.Add(ui.If(strings.TrimSpace(words) != "", button.Pressed(letter == chosen).Disabled(!g.unanswered(g.stop)).Test("choice-"+letter)))
	}
	return group
}

func (g question) verdict(mark handin.Mark) *ui.Node {
	q, right := g.stop.Question, g.stop.Right()
	if q.Type == lesson.Choice {
		right = q.Label(right)
	}
	box, words := ui.Div("question-verdict"), say.Text{EN: "The answer is <b>{0}</>", KO: "정답: <b>{0}</>"}.With(say.Short(right, 80))
	switch {
	case !g.told():
		words = say.Text{EN: "Your answer is noted. You will see how you did once you hand in.", KO: "답을 기록했습니다. 정답은 제출한 뒤에 볼 수 있습니다."}
	case mark == handin.Correct:
		box, words = box.Class("correct"), drill.RightWord
	case mark == handin.Incorrect:
		box, words = box.Class("incorrect"), say.Join(drill.WrongWord, words)
	case right == "" && q.Why != "":
		words = say.Text{EN: "<b>One good answer</>", KO: "<b>예시 답안</>"}
	case right == "":
		words = say.Text{EN: "Your answer is noted for the hand-in.", KO: "답을 기록했습니다. 마지막 화면에서 제출하세요."}
	}
	return box.Add(ui.P("", words), ui.If(g.told() && q.Why != "", ui.El("p", "question-why", ui.Text(q.Why)))).Attr("tabindex", "-1").Test("question-verdict")
}
