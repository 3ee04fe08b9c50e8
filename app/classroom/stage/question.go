package stage

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	revealWords     = say.Text{EN: "Reveal the answer", KO: "정답 보기"}
	yourAnswerWords = say.Text{EN: "Your answer", KO: "내 답"}
)

// question is the screen of a stop that is no view: a question, or a text alone.
type question struct{ *Stage }

// sheet returns the page that questions are answered on.
func (s question) sheet() handin.Page {
	if s.presenting() {
		return s.presented
	}
	return s.page()
}

func (s question) answered() handin.Answer { return s.sheet().At(s.position) }

func (s question) covered() bool { return s.stop().Asks() && s.answered().Mark() == handin.Untried }

func (s question) typed() string { return s.sheet().Typed[s.position] }

func (s question) setTyped(text string) {
	s.problem = say.Text{}
	change := func(page *handin.Page) { page.Typed[s.position] = text }
	if s.presenting() {
		change(&s.presented)
	} else {
		s.write(change)
	}
}

// give takes the first answer.
func (s question) give() {
	q := s.stop().Question
	a := handin.Answer{Stop: s.position, Done: true}
	if a.Given, s.problem = read(q.Kind, s.typed()); !s.covered() || a.Given == "" {
		return
	}
	if right := s.solved.Right(q); right != "" {
		if a.Asked = 1; a.Given == right {
			a.Right = 1
		}
	}
	s.settle(a)
}

func (s question) reveal() { s.settle(handin.Answer{Stop: s.position, Shown: true}) }

// settle uncovers the question. Present does so in the notebook too, or it would be a way to peek.
func (s question) settle(a handin.Answer) {
	if s.presenting() {
		s.presented.Work = s.presented.With(a)
	}
	s.record(a)
	s.setTyped("")
	s.shell.FocusSoon(".question-verdict")
}

func read(kind lesson.Kind, typed string) (given string, problem say.Text) {
	given = strings.TrimSpace(typed)
	switch {
	case given == "" && kind == lesson.Choice:
		return "", say.Text{EN: "Choose one first.", KO: "먼저 하나를 고르세요."}
	case given == "":
		return "", say.Text{EN: "Write your answer first.", KO: "먼저 답을 적으세요."}
	case utf8.RuneCountInString(given) > handin.MaxAnswer:
		return "", say.Text{EN: "Keep it to {0} characters.", KO: "{0}자 이내로 적으세요."}.With(say.N(handin.MaxAnswer))
	case kind != lesson.Number:
		return given, say.Text{}
	}
	if number, ok := lesson.ReadNumber(given); ok {
		return number, say.Text{}
	}
	return "", say.Text{EN: "Write one number, in digits alone.", KO: "숫자 하나만 적으세요."}
}

func (s question) draw() *ui.Node {
	stop, picture := s.stop(), s.picture()
	return ui.Div("question",
		ui.Div("question-words", s.optionalTag(), prompt("h1", cmp.Or(stop.Prompt, s.title()))).ClassIf(len(stop.Prompt) > 240, "long"),
		picture,
		ui.If(stop.Asks(), s.answerForm()),
	).ClassIf(picture != nil, "with-picture").ClassIf(!stop.Asks(), "text-alone").Test("question")
}

// picture moves on once the answer is out: to the run's end if that was asked for, and otherwise by one step.
func (s question) picture() *ui.Node {
	stop, solved := s.stop(), &s.solved
	if solved.Run == nil || stop.Question.NoPicture {
		return nil
	}
	step := solved.Step(stop)
	switch {
	case s.covered():
	case stop.Question.Solver:
		step = solved.Run.Last()
	case step > 0:
		step++
	}
	return ui.Div("question-picture", widget.Stage(solved.Picture(s.shell, step, s.shell.Narrow()))).Attr("data-puzzle", stop.Path)
}

func (s question) answerForm() *ui.Node {
	problem := s.problem
	form := ui.El("form", "question-form", s.answerField(),
		ui.If(!problem.IsZero() && s.covered(), ui.P("error", problem).Attr("role", "alert").Test("error")),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		s.give()
	})
	if !s.covered() {
		return form.Add(nil, s.verdict(), s.storageWarning())
	}
	return form.Add(s.answerButtons(), nil, s.storageWarning())
}

func (s question) answerButtons() *ui.Node {
	submit := ui.El("button", "button large primary", ui.Say(say.Text{EN: "Answer", KO: "답하기"})).Attr("type", "submit").Test("question-answer")
	if !s.presenting() {
		return ui.Div("row", submit, ui.P("soft small", say.Text{EN: "Your first answer counts.", KO: "처음 낸 답이 기록됩니다."}))
	}
	q := s.stop().Question
	return ui.Div("row",
		ui.If(s.typed() != "", submit),
		ui.If(q.Why != "" || s.solved.Right(q) != "", ui.Button("button large", s.reveal, ui.Say(revealWords)).Test("question-reveal")),
	)
}

func (s question) answerField() *ui.Node {
	value, edited := s.typed(), s.setTyped
	if !s.covered() {
		value, edited = s.answered().Given, nil
	}
	switch kind := s.stop().Question.Kind; {
	case kind == lesson.Choice:
		return s.choices(value)
	case s.presenting():
		return nil
	case kind == lesson.Number:
		return ui.Input("field question-number").Attr("inputmode", "decimal").Label(yourAnswerWords).
			AttrSay("placeholder", yourAnswerWords).Field("question-field", value, edited).Test("question-field")
	}
	length := utf8.RuneCountInString(value)
	return ui.Div("question-free",
		ui.El("textarea", "field").Attr("rows", "3").Label(yourAnswerWords).
			AttrSay("placeholder", yourAnswerWords).Field("question-field", value, edited).Test("question-field"),
		ui.If(s.covered(), ui.Span("soft small", ui.Text(say.N(length)+" / "+say.N(handin.MaxAnswer))).ClassIf(length > handin.MaxAnswer, "bad")),
	)
}

// choices only select, so that a stray tap gives no first answer.
func (s question) choices(chosen string) *ui.Node {
	q, covered := s.stop().Question, s.covered()
	group, right := ui.Div("choices").Group(yourAnswerWords), ""
	if !covered {
		right = s.solved.Right(q)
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
		group.Add(ui.If(strings.TrimSpace(words) != "", ui.Button("choice", func() { s.setTyped(letter) }, ui.Span("choice-letter", sign), ui.Span("", ui.Text(words))).
			ClassIf(letter == right, "correct").ClassIf(missed, "incorrect").Pressed(letter == chosen).Disabled(!covered).Test("choice-"+letter)))
	}
	return group
}

func (s question) verdict() *ui.Node {
	q, a := s.stop().Question, s.answered()
	right := s.solved.Right(q)
	if q.Kind == lesson.Choice {
		right = q.Label(right)
	}
	isWords := say.Text{EN: "The answer is <b>{0}</>", KO: "정답: <b>{0}</>"}.With(say.Short(right, 80))
	var words say.Text
	switch {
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
