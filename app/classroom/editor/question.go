package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (e *Editor) typeLine(q lesson.Question) *ui.Node {
	option := func(answerType lesson.AnswerType, name say.Text) *ui.Node {
		return e.option("ask-"+cmp.Or(string(answerType), "none"), name, q.Type == answerType, func(s *lesson.Stop) {
			s.Question.Type, s.Question.Right = answerType, "" // A number is no letter.
		})
	}
	row := ui.Div("segmented", option(lesson.None, noneWord))
	for _, answerType := range []lesson.AnswerType{lesson.Number, lesson.Choice, lesson.Free} {
		row.Add(option(answerType, stops.AnswerTypeNames[answerType]))
	}
	return line(say.Text{EN: "Question", KO: "질문 유형"}, row)
}

// rightLine takes the right answer, or the choices with the right one among them.
func (e *Editor) rightLine(stop stops.Stop) *ui.Node {
	q, label := stop.Question, say.Text{EN: "Right answer", KO: "정답"}
	solver := ui.If(stop.Path != "", e.toggle("stop-solver", say.Text{EN: "Take it from the solver", KO: "정답 자동 계산"}, q.Solver, func(s *lesson.Stop, on bool) { s.Question.Solver = on }))
	switch {
	case q.Type == lesson.Choice:
		return line(say.Text{EN: "Choices", KO: "보기"}, e.choices(stop), solver)
	case q.Type != lesson.Number:
		return nil
	case q.Solver:
		return line(label, ui.Span("mono editor-solved", ui.Text(say.Short(stop.Output(), 24))).Test("stop-solved"), solver)
	}
	field := ui.Input("field editor-input").Label(label).AttrSay("placeholder", say.Text{EN: "None: not marked", KO: "비우면 채점 안 함"})
	return line(label, e.field(field, "stop-right", q.Right, func(s *lesson.Stop, text string) { s.Question.Right = text }), solver)
}

// choices always offers one empty field more, up to the limit.
func (e *Editor) choices(stop stops.Stop) *ui.Node {
	list, q, right := ui.Div("editor-choices"), stop.Question, stop.Question.Right
	if q.Solver {
		right = stop.Right()
	}
	for i := range min(max(len(q.Choices)+1, 2), lesson.MaxChoices) {
		letter := lesson.Letter(i)
		mark := func(s *lesson.Stop) {
			if s.Question.Right, s.Question.Solver = letter, false; letter == right {
				s.Question.Right = ""
			}
		}
		write := func(s *lesson.Stop, text string) {
			choices := slices.Concat(s.Question.Choices, make([]string, lesson.MaxChoices))
			for choices[i] = text; len(choices) > 0 && choices[len(choices)-1] == ""; {
				choices = choices[:len(choices)-1]
			}
			s.Question.Choices = choices
		}
		list.Add(ui.Div("field-row editor-choice",
			ui.Button("button", func() { e.editStop("", mark) }, ui.Text(letter), ui.If(letter == right, ui.Icon(ui.Check))).Pressed(letter == right).
				Tip(say.Text{EN: "{0} is the right answer", KO: "{0}{을/를} 정답으로"}.With(letter)).Test("right-"+letter),
			e.field(ui.El("input", "field").Label(say.Text{EN: "Choice {0}", KO: "보기 {0}"}.With(letter)), "stop-choice-"+letter, q.Label(letter), write),
		))
	}
	return list.Add(ui.If(right == "" && !q.Solver, ui.P("soft small", say.Text{
		EN: "Press the right choice's letter. With none, it is a poll.",
		KO: "정답인 보기의 글자를 누르세요. 고르지 않으면 채점하지 않습니다.",
	})))
}

// flaw says why a stop would not work for students, if it would not.
func flaw(stop stops.Stop) say.Text {
	q := stop.Question
	filled := slices.DeleteFunc(slices.Clone(q.Choices), func(choice string) bool { return strings.TrimSpace(choice) == "" })
	switch _, err := stop.Run(); {
	case err != nil && stop.TakesInput():
		return explain.Error(err)
	case !stop.IsView() && strings.TrimSpace(stop.Prompt) == "":
		return say.Text{EN: "Write the prompt.", KO: "질문이나 안내를 적으세요."}
	case q.Type == lesson.Choice && len(filled) < 2:
		return say.Text{EN: "Write at least two choices.", KO: "보기를 두 개 이상 적으세요."}
	case q.Type != lesson.Number && q.Type != lesson.Choice || stop.Right() != "":
	case q.Solver && q.Type == lesson.Number:
		return say.Text{EN: "The solver's answer, {0}, is no number. Ask for a choice instead.", KO: "계산한 정답 {0}{은/는} 숫자가 아닙니다. 객관식으로 바꾸세요."}.With(say.Short(stop.Output(), 24))
	case q.Solver:
		return say.Text{EN: "The solver's answer, {0}, is none of the choices.", KO: "계산한 정답 {0}{이/가} 보기에 없습니다."}.With(say.Short(stop.Output(), 24))
	case q.Type == lesson.Number && strings.TrimSpace(q.Right) != "":
		return say.Text{EN: "The right answer must be one number, in digits alone.", KO: "정답에는 숫자 하나만 적으세요."}
	case q.Type == lesson.Choice && q.Right != "":
		return say.Text{EN: "The choice that is marked as right is empty.", KO: "정답으로 고른 보기가 비어 있습니다."}
	}
	return say.Text{}
}
