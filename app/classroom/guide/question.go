package guide

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

var (
	revealWords     = say.Text{EN: "Reveal the answer", KO: "정답 보기"}
	yourAnswerWords = say.Text{EN: "Your answer", KO: "내 답"}
)

// question is the screen of a stop that is no view: a question, or a text alone.
type question struct{ *Guide }

func (g question) answered() handin.Answer { return g.attempt().At(g.position) }

func (g question) covered() bool { return g.stop().Asks() && g.answered().Mark() == handin.Untried }

// told reports whether the right answer is on show.
func (g question) told() bool { return !g.covered() && !(g.stop().Asks() && g.holding()) }

func (g question) typed() string { return g.attempt().Typed[g.position] }

func (g question) setTyped(text string) {
	g.problem = say.Text{}
	g.write(func(a *handin.Attempt) { a.Typed[g.position] = text })
}

func (g question) give() {
	if _, g.problem = read(g.stop().Question.Type, g.typed()); g.problem.IsZero() {
		g.takeTyped(g.position)
		g.shell.FocusSoon(".question-verdict")
	}
}

func (g question) reveal() {
	g.settle(handin.Answer{Stop: g.position, Shown: true})
	g.shell.FocusSoon(".question-verdict")
}

// takeTyped makes what is typed at a stop, if anything, its first answer. Otherwise it says what is wrong with it.
func (g *Guide) takeTyped(position int) (problem say.Text) {
	stop, typed := stops.At(g.Lesson, position), g.attempt().Typed[position]
	if strings.TrimSpace(typed) == "" || !stop.Asks() || g.attempt().At(position).Mark() != handin.Untried {
		return problem
	}
	answer := handin.Answer{Stop: position, Done: true}
	if answer.Given, problem = read(stop.Question.Type, typed); !problem.IsZero() {
		return problem
	}
	var solved stops.Solved
	solved.Sync(g.shell.Site(), stop)
	if right := solved.Right(stop.Question); right != "" {
		if answer.Asked = 1; answer.Given == right {
			answer.Right = 1
		}
	}
	g.settle(answer)
	return problem
}

// takeAllTyped is takeTyped at every stop. Of the problems it returns the last.
func (g *Guide) takeAllTyped() (problem say.Text) {
	for i := range g.Lesson.Stops {
		if why := g.takeTyped(i + 1); !why.IsZero() {
			problem = say.Join(say.Text{EN: "Mend or clear what you typed at stop {0}.", KO: "활동 {0}에 적은 답을 고치거나 지우세요."}.With(say.N(i+1)), why)
		}
	}
	return problem
}

func (g *Guide) settle(answer handin.Answer) {
	g.write(func(a *handin.Attempt) { a.Work, a.Typed[answer.Stop] = a.With(answer), "" })
}

func read(answerType lesson.AnswerType, typed string) (given string, problem say.Text) {
	given = strings.TrimSpace(typed)
	switch {
	case given == "" && answerType == lesson.Choice:
		return "", say.Text{EN: "Choose one first.", KO: "먼저 하나를 고르세요."}
	case given == "":
		return "", say.Text{EN: "Write your answer first.", KO: "먼저 답을 적으세요."}
	case utf8.RuneCountInString(given) > handin.MaxAnswer:
		return "", say.Text{EN: "Keep it to {0} characters.", KO: "{0}자 이내로 적으세요."}.With(say.N(handin.MaxAnswer))
	case answerType != lesson.Number:
		return given, say.Text{}
	}
	if number, ok := paste.Number(given); ok {
		return number, say.Text{}
	}
	return "", say.Text{EN: "Write one number, in digits alone.", KO: "숫자 하나만 적으세요."}
}

func (g question) draw() *ui.Node {
	stop, picture := g.stop(), g.picture()
	choices := stop.Question.Choices
	crowded := stop.Question.Type == lesson.Choice && (len(choices) > 4 || utf8.RuneCountInString(stop.Prompt+strings.Join(choices, "")) > 240)
	return ui.Div("question",
		ui.Div("question-words", g.optionalTag(), prompt("h1", cmp.Or(stop.Prompt, g.title()))).ClassIf(len(stop.Prompt) > 240, "long"),
		picture,
		ui.If(stop.Asks(), g.answerForm()),
	).ClassIf(picture != nil, "with-picture").ClassIf(!stop.Asks(), "text-alone").ClassIf(crowded, "crowded").Test("question")
}

// picture moves on once the answer is out: to the run's end if that was asked for, and otherwise by one step.
func (g question) picture() *ui.Node {
	stop, solved := g.stop(), &g.solved
	if solved.Run == nil || stop.Question.NoPicture {
		return nil
	}
	step := solved.Step(stop)
	switch {
	case !g.told():
	case stop.Question.Solver:
		step = solved.Run.Last()
	case step > 0:
		step++
	}
	return ui.Div("question-picture", widget.Stage(solved.Picture(g.shell, step, g.shell.Narrow()))).Attr("data-puzzle", stop.Path)
}
