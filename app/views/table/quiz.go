package table

import (
	"maps"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/paste"
)

const mostQuestions = 6

// quiz asks about writes from all through a run: by turns for the value, and for the cells that it comes from.
type quiz struct {
	right, asked int
	over         bool

	step     int // that the question is about
	reason   trace.Reason
	place    trace.Place
	sources  map[trace.Place]bool // nil if the question asks for the value
	chosen   map[trace.Place]bool
	cursor   trace.Place
	typed    string
	answered bool
	correct  bool
}

// StartQuiz begins a new round of questions.
func (w *Widget) StartQuiz() {
	if w.table != nil {
		w.Rest()
		w.quiz, w.ancestry = &quiz{}, nil
		w.nextQuestion()
	}
}

// Quizzing reports whether the quiz has taken the player's place.
func (w *Widget) Quizzing() bool { return w.quiz != nil }

// QuizScore counts the right answers and the answered questions of this round.
func (w *Widget) QuizScore() (right, asked int) {
	if w.quiz == nil {
		return 0, 0
	}
	return w.quiz.right, w.quiz.asked
}

func (w *Widget) asking() bool { return w.quiz != nil && !w.quiz.answered && !w.quiz.over }

// nextQuestion passes over writes that come from no cell, such as base cases, since nothing on show predicts them.
func (w *Widget) nextQuestion() {
	const mostTried = 500
	q, last := w.quiz, w.table.Last()
	first := q.step + max((last-q.step)/(mostQuestions-min(q.asked, mostQuestions-1)), 1)
	for step := first; step <= min(last, first+mostTried) && q.asked < mostQuestions; step++ {
		moment := w.trace.At(w.table, step)
		reason, sources := moment.Why(moment.Write), map[trace.Place]bool{}
		for _, o := range reason.Origins {
			if !o.Earlier {
				sources[o.Place] = true
			}
		}
		if len(sources) == 0 || reason.Loose {
			continue
		}
		w.goTo(step - 1)
		w.window.follow(w.table, moment.Write, reason.Origins)
		place, _ := w.table.Place(moment.Write)
		*q = quiz{right: q.right, asked: q.asked, step: step, reason: reason, place: place, cursor: place, chosen: map[trace.Place]bool{}}
		inSight := true
		for at := range sources {
			inSight = inSight && w.window.holds(at)
		}
		if inSight && (q.asked%2 == 1 || strings.ContainsAny(moment.Write.Text, "…≈<")) {
			q.sources = sources
		}
		if q.sources != nil || w.host.Narrow() { // A phone's keyboard would hide the table.
			w.host.FocusSoon(".trace-grid")
		} else {
			w.host.FocusSoon(".trace-quiz input")
		}
		return
	}
	q.over = true
	w.host.FocusSoon(".trace-quiz button")
}

func (q *quiz) toggle(at trace.Place) {
	if q.cursor = at; q.chosen[at] {
		delete(q.chosen, at)
	} else if q.sources != nil && at != q.place {
		q.chosen[at] = true
	}
}

func (q *quiz) blank() bool { return len(q.chosen) == 0 && strings.TrimSpace(q.typed) == "" }

var unspelt = strings.NewReplacer(" ", "", "'", "", `"`, "")

func (w *Widget) checkAnswer() {
	q := w.quiz
	if q.blank() || !w.asking() {
		return
	}
	if q.correct = strings.EqualFold(unspelt.Replace(paste.Plain(q.typed)), unspelt.Replace(paste.Plain(q.reason.Value))); q.sources != nil {
		q.correct = maps.Equal(q.chosen, q.sources)
	}
	if q.answered, q.asked = true, q.asked+1; q.correct {
		q.right++
	}
	w.goTo(q.step)
	w.host.FocusSoon(".trace-quiz .primary")
}

func (w *Widget) drawQuestion() []*ui.Node {
	r := &w.quiz.reason
	name, line := r.Subject.Name, say.N(r.Line)
	if w.quiz.sources != nil {
		words := say.Text{EN: "Line {0} is about to fill <write>{1}</>. Pick every other cell that it reads.", KO: "{0}번째 줄이 <write>{1}</> 칸을 채울 차례입니다. 이때 읽는 다른 칸을 모두 고르세요."}
		return []*ui.Node{ui.P("trace-question", words.With(line, name)).Test("trace-question")}
	}
	// The cells that can be seen are given by name, and all else by value.
	text := ""
	for _, piece := range r.Filled {
		for _, o := range r.Origins {
			if o.Same(piece.Value) && w.window.holds(o.Place) && w.moment.Cell(o.Place).Text == piece.Value.Text {
				piece.Text = o.Name
			}
		}
		text += piece.Text
	}
	formula := ui.El("p", "trace-formula", ui.Span("say-write", ui.Text(name)), ui.Text(" = "+text))
	words := say.Text{EN: "What does line {0} put in <write>{1}</>?", KO: "{0}번째 줄은 <write>{1}</> 칸에 어떤 값을 쓸까요?"}
	return []*ui.Node{ui.P("trace-question", words.With(line, name)).Test("trace-question"), ui.If(text != r.Value, formula)}
}

func (w *Widget) drawQuizControls() *ui.Node {
	q := w.quiz
	score := say.Text{EN: "{0} of {1} right.", KO: "{1}문제 중 {0}문제 정답."}.With(say.N(q.right), say.N(q.asked))
	var news say.Text
	var field, action *ui.Node
	button := func(words say.Text, run func()) *ui.Node { return drill.Button("button", run, ui.Say(words)) }
	switch {
	case q.over && q.asked == 0:
		news = say.Text{EN: "No cell of this table is made from another, so there is nothing to ask.", KO: "이 테이블에는 다른 칸으로 계산하는 칸이 없어서 낼 문제가 없습니다."}
	case q.over:
		news = say.Join(say.Text{EN: "<b>That was the last.</>", KO: "<b>퀴즈가 끝났습니다.</>"}, score)
	case q.answered:
		if news = (say.Text{EN: "<bad>Not quite.</>", KO: "<bad>틀렸습니다.</>"}); q.correct {
			news = say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}
		}
		news, action = say.Join(news, score), button(say.Text{EN: "Go on", KO: "계속"}, w.nextQuestion).ClassIf(true, "primary").Test("trace-go-on")
	default:
		news, action = say.Text{EN: "Question {0}", KO: "{0}번 문제"}.With(say.N(q.asked+1)), button(say.Text{EN: "Check", KO: "확인"}, w.checkAnswer).ClassIf(true, "primary").Disabled(q.blank()).Test("trace-check")
		field = ui.If(q.sources == nil, ui.Input("field").Field("trace-guess", q.typed, func(text string) { q.typed = text }).
			Label(say.Text{EN: "Your answer", KO: "내 답"}).Test("trace-guess").On("keydown", func(e browser.Event) {
			if e.Key() == "Enter" && !e.Composing() {
				e.PreventDefault()
				w.checkAnswer()
			}
		}))
	}
	stop := button(say.Text{EN: "End quiz", KO: "퀴즈 끝내기"}, func() { w.quiz = nil }).Test("trace-end-quiz")
	return ui.Div("code-actions trace-quiz", ui.P("", news).Attr("role", "status").Test("trace-news"), field, action, stop)
}
