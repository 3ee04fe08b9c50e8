package table

import (
	"maps"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/paste"
)

const mostQuestions = 6

// quiz asks about writes from all through a run: by turns for the value, and for the cells that it comes from.
type quiz struct {
	score lab.Score
	over  bool

	step     int                  // that the question is about
	sources  map[trace.Place]bool // nil if the question asks for the value
	chosen   map[trace.Place]bool
	cursor   trace.Place
	typed    string
	feedback say.Text // once it is answered
}

func (w *Widget) startQuiz() {
	if w.hasTable() {
		w.Rest()
		w.quiz, w.ancestry = &quiz{}, nil
		w.nextQuestion()
	}
}

func (w *Widget) endQuiz() {
	w.quiz = nil
	w.goTo(w.moment.Step)
}

// asking reports whether the Widget's reason is that of a write still to come, which must not be shown.
func (w *Widget) asking() bool { return w.quiz != nil && w.quiz.feedback.IsZero() && !w.quiz.over }

// nextQuestion passes over writes that come from no cell, such as base cases, since nothing on show predicts them,
// and over those whose value is shortened and whose cells are out of sight.
func (w *Widget) nextQuestion() {
	const mostTried = 500
	q, before, last := w.quiz, w.moment.Step, w.moment.Last()
	first := q.step + max((last-q.step)/(mostQuestions-min(q.score.Asked, mostQuestions-1)), 1)
	for step := first; step <= min(last, first+mostTried) && q.score.Asked < mostQuestions; step++ {
		w.goTo(step - 1)
		w.explain(w.moment.At(step).Write)
		sources, inSight := map[trace.Place]bool{}, true
		for _, o := range w.reason.Origins {
			if !o.Earlier {
				sources[o.Place], inSight = true, inSight && w.window.holds(o.Place)
			}
		}
		shortened := strings.ContainsAny(w.reason.Text, "…≈<")
		if len(sources) == 0 || w.reason.Loose || shortened && !inSight {
			continue
		}
		*q = quiz{score: q.score, step: step, cursor: w.reason.Place, chosen: map[trace.Place]bool{}}
		if inSight && (q.score.Asked%2 == 1 || shortened) {
			q.sources = sources
		}
		if q.sources != nil || w.host.Narrow() { // A phone's keyboard would hide the table.
			w.host.FocusSoon(".trace-grid")
		} else {
			w.host.FocusSoon(".trace-quiz input")
		}
		return
	}
	w.goTo(before)
	q.over, q.score.Done = true, q.score.Asked > 0
	w.host.FocusSoon(".trace-quiz button")
}

func (w *Widget) toggle(at trace.Place) {
	q := w.quiz
	if q.cursor = at; q.chosen[at] {
		delete(q.chosen, at)
	} else if q.sources != nil && at != w.reason.Place {
		q.chosen[at] = true
	}
}

func (q *quiz) blank() bool { return len(q.chosen) == 0 && strings.TrimSpace(q.typed) == "" }

func unspelt(text string) string {
	return strings.NewReplacer(" ", "", "'", "", `"`, "").Replace(paste.Plain(text))
}

func (w *Widget) checkAnswer() {
	q := w.quiz
	if q.blank() || !w.asking() {
		return
	}
	q.score.Asked, q.feedback = q.score.Asked+1, drill.WrongWord
	if q.sources != nil && maps.Equal(q.chosen, q.sources) || q.sources == nil && strings.EqualFold(unspelt(q.typed), unspelt(w.reason.Text)) {
		q.score.Right, q.feedback = q.score.Right+1, drill.RightWord
	}
	w.goTo(q.step)
	w.host.FocusSoon(".trace-quiz .primary")
}

func (w *Widget) drawQuestion() []*ui.Node {
	r := &w.reason
	name, line := r.Name, say.N(r.Line)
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
	return []*ui.Node{ui.P("trace-question", words.With(line, name)).Test("trace-question"), ui.If(text != r.Text, formula)}
}

func (w *Widget) drawQuizControls() *ui.Node {
	q := w.quiz
	score := say.Text{EN: "{0} of {1} right.", KO: "{1}문제 중 {0}문제 정답."}.With(say.N(q.score.Right), say.N(q.score.Asked))
	var news say.Text
	var field, action *ui.Node
	switch {
	case q.over && !q.score.Done:
		news = say.Text{EN: "No cell of this table is made from another, so there is nothing to ask.", KO: "이 테이블에는 다른 칸으로 계산하는 칸이 없어서 낼 문제가 없습니다."}
	case q.over:
		news = say.Join(say.Text{EN: "<b>That was the last.</>", KO: "<b>퀴즈가 끝났습니다.</>"}, score)
	case w.asking():
		news = say.Text{EN: "Question {0}", KO: "{0}번 문제"}.With(say.N(q.score.Asked + 1))
		field = ui.If(q.sources == nil, drill.Field("trace-guess", &q.typed).Label(say.Text{EN: "Your answer", KO: "내 답"}).OnEnter(w.checkAnswer))
		action = drill.Action("trace-check", drill.CheckWord, w.checkAnswer).Class("primary").Disabled(q.blank())
	default:
		news, action = say.Join(q.feedback, score), drill.Action("trace-go-on", say.Text{EN: "Go on", KO: "계속"}, w.nextQuestion).Class("primary")
	}
	stop := drill.Action("trace-end-quiz", say.Text{EN: "End quiz", KO: "퀴즈 끝내기"}, w.endQuiz)
	return ui.Div("card-foot code-actions trace-quiz", ui.P("", news).Attr("role", "status").Test("trace-news"), field, action, stop)
}
