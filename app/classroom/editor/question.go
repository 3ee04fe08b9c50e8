package editor

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (e *Editor) typeLine(stop lesson.Stop) *ui.Node {
	row := ui.Div("segmented")
	for _, answerType := range []lesson.AnswerType{lesson.None, lesson.Number, lesson.Choice, lesson.Free} {
		name := stops.AnswerTypeName(answerType)
		if answerType == lesson.None {
			name = noneWord
		}
		row.Add(e.option("ask-"+cmp.Or(string(answerType), "none"), name, stop.Question.Type == answerType, func(s *lesson.Stop) {
			s.Question.Type, s.Question.Right = answerType, "" // a number is no letter
		}))
	}
	return line(say.Text{EN: "Question", KO: "질문 유형"}, row)
}

var rightWords = say.Text{EN: "Right answer", KO: "정답"}

// rightLine takes the right answer, or the choices with the right one among them.
func (e *Editor) rightLine(stop lesson.Stop) *ui.Node {
	q := stop.Question
	solver := ui.If(stop.Path != "", e.toggle("stop-solver", say.Text{EN: "Take it from the solver", KO: "정답 자동 계산"}, q.Solver, func(s *lesson.Stop, on bool) { s.Question.Solver = on }))
	switch {
	case q.Type == lesson.Choice:
		return line(say.Text{EN: "Choices", KO: "보기"}, e.choices(q), solver)
	case q.Type != lesson.Number:
		return nil
	case q.Solver:
		return line(rightWords, ui.Span("mono editor-solved", ui.Text(say.Short(e.solved[e.selected].Output(), 24))).Test("stop-solved"), solver)
	}
	field := ui.Input("field editor-input").Label(rightWords).AttrSay("placeholder", say.Text{EN: "None: not marked", KO: "비우면 채점 안 함"})
	return line(rightWords, e.field(field, "stop-right", q.Right, func(s *lesson.Stop, text string) { s.Question.Right = text }), solver)
}

// choices always offers one empty field more, up to the limit.
func (e *Editor) choices(q lesson.Question) *ui.Node {
	list, right := ui.Div("editor-choices"), q.Right
	if q.Solver {
		right = e.solved[e.selected].Right(q)
	}
	for i := range min(max(len(q.Choices)+1, 2), lesson.MaxChoices) {
		letter := lesson.Letter(i)
		mark := func() {
			e.editStop("", func(s *lesson.Stop) {
				if s.Question.Right, s.Question.Solver = letter, false; letter == right {
					s.Question.Right = ""
				}
			})
		}
		write := func(s *lesson.Stop, text string) {
			choices := slices.Concat(s.Question.Choices, make([]string, lesson.MaxChoices))[:lesson.MaxChoices]
			for choices[i] = text; len(choices) > 0 && choices[len(choices)-1] == ""; {
				choices = choices[:len(choices)-1]
			}
			s.Question.Choices = choices
		}
		list.Add(ui.Div("editor-choice",
			ui.Button("button", mark, ui.Text(letter), ui.If(letter == right, ui.Icon(ui.Check))).Pressed(letter == right).
				Tip(say.Text{EN: "{0} is the right answer", KO: "{0}{을/를} 정답으로"}.With(letter)).Test("right-"+letter),
			e.field(ui.El("input", "field").Attr("type", "text").Label(say.Text{EN: "Choice {0}", KO: "보기 {0}"}.With(letter)), "stop-choice-"+letter, q.Label(letter), write),
		))
	}
	return list.Add(ui.If(right == "" && !q.Solver, ui.P("soft small", say.Text{
		EN: "Press the right choice's letter. With none, it is a poll.",
		KO: "정답인 보기의 글자를 누르세요. 고르지 않으면 채점하지 않습니다.",
	})))
}

func (e *Editor) whyLine(stop lesson.Stop) *ui.Node {
	label, hint := say.Text{EN: "Explanation", KO: "해설"}, say.Text{EN: "Shown once the student has answered", KO: "학생이 답한 뒤에 보여 줍니다"}
	return ui.If(stop.Asks(), line(label, e.field(prose(label, hint), "stop-why", stop.Question.Why, func(s *lesson.Stop, text string) { s.Question.Why = text })))
}
