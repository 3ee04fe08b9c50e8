package stage

import (
	"cmp"
	"strings"
	"unicode/utf8"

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
