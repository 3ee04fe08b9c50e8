package editor

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// editStop changes the selected stop.
func (e *Editor) editStop(field string, change func(stop *lesson.Stop)) {
	if field != "" {
		field += say.N(e.selected)
	}
	e.edit(field, func(l lesson.Lesson) lesson.Lesson {
		if e.selected >= len(l.Stops) {
			return l
		}
		stop := l.Stops[e.selected]
		change(&stop)
		return l.Splice(e.selected, 1, stop)
	})
}

// field binds a field to a part of the selected stop.
func (e *Editor) field(node *ui.Node, id, value string, set func(stop *lesson.Stop, text string)) *ui.Node {
	return node.Field(id, value, func(text string) { e.editStop(id, func(stop *lesson.Stop) { set(stop, text) }) }).Test(id)
}

// option is one button of a row that sets a part of the selected stop.
func (e *Editor) option(id string, name say.Text, chosen bool, set func(stop *lesson.Stop)) *ui.Node {
	choose := func() {
		if !chosen {
			e.editStop("", set)
		}
	}
	return ui.Button("button", choose, ui.Say(name)).Pressed(chosen).Test(id)
}

func (e *Editor) toggle(id string, name say.Text, on bool, set func(stop *lesson.Stop, on bool)) *ui.Node {
	return widget.Switch(name, on, func() { e.editStop("", func(stop *lesson.Stop) { set(stop, !on) }) }).Test(id)
}

// line is a labelled line of the form.
func line(label say.Text, controls ...*ui.Node) *ui.Node {
	return ui.Div("editor-line", ui.Span("editor-label", ui.Say(label)), ui.Div("row", controls...)).Group(label)
}

func prose(label, hint say.Text) *ui.Node {
	return ui.El("textarea", "field").Attr("rows", "2").Label(label).AttrSay("placeholder", hint)
}

// form shows the selected stop, to be changed in place.
func (e *Editor) form(l lesson.Lesson) *ui.Node {
	if len(l.Stops) == 0 {
		return e.howToBegin()
	}
	stop := l.Stops[e.selected]
	promptWord, flaw := say.Text{EN: "Prompt", KO: "질문·안내"}, e.flaw(e.selected, stop)
	promptHint := say.Text{EN: "What should students do or answer?", KO: "학생이 할 일이나 답할 질문을 적으세요"}
	notesHint := say.Text{EN: "For you alone. Notes stay out of the students' link.", KO: "학생용 링크에는 들어가지 않습니다"}
	return ui.El("section", "card padded stack editor-form",
		e.formHead(l, stop),
		line(promptWord, e.field(prose(promptWord, promptHint), "stop-prompt", stop.Prompt, func(s *lesson.Stop, text string) { s.Prompt = text })),
		e.puzzleLine(stop),
		ui.If(stop.Path != "", e.viewLine(stop)),
		e.headStartLine(stop),
		ui.If(stop.Path == "" || e.shell.Site().PuzzleAt(stop.Path) != nil, e.typeLine(stop)),
		e.rightLine(stop),
		e.whyLine(stop),
		line(stops.NotesWords, e.field(prose(stops.NotesWords, notesHint), "stop-notes", stop.Notes, func(s *lesson.Stop, text string) { s.Notes = text })),
		ui.If(!flaw.IsZero(), ui.P("notice", flaw).Test("stop-flaw")),
	).Label(say.Text{EN: "The selected stop", KO: "선택한 활동"})
}

func (e *Editor) howToBegin() *ui.Node {
	return ui.El("section", "card padded stack editor-form editor-begin",
		ui.El("h2", "", ui.Say(say.Text{EN: "Add the first stop", KO: "첫 활동을 추가하세요"})),
		ui.P("", say.Text{EN: "A <b>question</> takes a number, a choice or a sentence, and you see each student's first answer.", KO: "<b>질문</>은 숫자, 객관식, 서술형으로 낼 수 있고, 학생이 처음 낸 답이 제출됩니다."}),
		ui.P("", say.Text{EN: "A <b>puzzle</> is any view of the site. Those in which students practise report a score.", KO: "<b>퍼즐</>은 사이트의 어느 화면이든 됩니다. 학생이 직접 푸는 화면은 점수가 제출됩니다."}),
		ui.P("", say.Text{EN: "A <b>text</> has the screen to itself.", KO: "<b>안내 글</>은 글만 화면에 크게 띄웁니다."}),
	)
}

func (e *Editor) formHead(l lesson.Lesson, stop lesson.Stop) *ui.Node {
	i := e.selected
	mover := func(id string, to int, icon ui.Shape, tip say.Text) *ui.Node {
		move := func() {
			e.edit("", func(l lesson.Lesson) lesson.Lesson {
				if max(i, to) >= len(l.Stops) {
					return l
				}
				e.selected = to
				return l.Splice(i, 1).Splice(to, 0, l.Stops[i])
			})
		}
		return ui.Button("button icon-only quiet", move, ui.Icon(icon)).Tip(tip).Disabled(to < 0 || to >= len(l.Stops)).Test(id)
	}
	remove := func(event browser.Event) {
		if !event.Repeated() {
			e.edit("", func(l lesson.Lesson) lesson.Lesson {
				return l.Splice(min(i, len(l.Stops)), min(max(len(l.Stops)-i, 0), 1))
			})
		}
	}
	return ui.Div("editor-form-head",
		ui.El("h2", "", ui.Say(say.Text{EN: "Stop {0}", KO: "활동 {0}"}.With(say.N(i+1)))),
		e.toggle("stop-optional", stops.OptionalWord, stop.Optional, func(s *lesson.Stop, on bool) { s.Optional = on }),
		mover("stop-up", i-1, ui.Up, say.Text{EN: "Move up", KO: "위로 옮기기"}),
		mover("stop-down", i+1, ui.Down, say.Text{EN: "Move down", KO: "아래로 옮기기"}),
		ui.El("button", "button quiet", ui.Say(say.Text{EN: "Remove", KO: "삭제"})).Attr("type", "button").On("click", remove).Test("stop-remove"),
	)
}

var noneWord = say.Text{EN: "None", KO: "없음"}

func (e *Editor) puzzleLine(stop lesson.Stop) *ui.Node {
	option := func(id, path string, name say.Text) *ui.Node {
		return e.option("puzzle-"+id, name, stop.Path == path, func(s *lesson.Stop) { *s = e.onPuzzle(*s, path) })
	}
	row := ui.Div("segmented", option("none", "", noneWord))
	for _, route := range e.shell.Site().Puzzles() {
		puzzle := route.Puzzle
		row.Add(option(puzzle.Key(), puzzle.Path, puzzle.Name))
	}
	return line(say.Text{EN: "Puzzle", KO: "퍼즐"}, row, e.inputField(stop))
}

func (e *Editor) inputField(stop lesson.Stop) *ui.Node {
	puzzle := e.shell.Site().PuzzleAt(stop.Path)
	if puzzle == nil || !e.takesInput(stop) {
		return nil
	}
	text := lab.FieldText(puzzle, puzzle.InputIn(stop.State))
	return e.field(ui.Input("field editor-input").Label(puzzle.Field), "stop-input", text, func(s *lesson.Stop, text string) {
		s.State = s.State.WithInput(link.State{}.WithText(puzzle.InputKeys[0], text))
	})
}

// viewLine says how the stop's page is shown.
func (e *Editor) viewLine(stop lesson.Stop) *ui.Node {
	route := e.shell.Site().RouteAt(stop.Path)
	label, onPage := say.Text{EN: "Shown as", KO: "화면"}, ui.Button("button", e.setUp, ui.Say(say.Text{EN: "Set it up on its page", KO: "해당 화면에서 고치기"})).Test("stop-stage")
	if route.Puzzle == nil {
		return line(label, ui.Text(stops.Describe(e.shell, stop)), onPage)
	}
	if stop.Asks() {
		picture := e.toggle("stop-picture", say.Text{EN: "Show the picture", KO: "그림 보여 주기"}, !stop.Question.NoPicture, func(s *lesson.Stop, on bool) { s.Question.NoPicture = !on })
		return line(label, picture, ui.If(!stop.Question.NoPicture, onPage))
	}
	views, current := ui.El("select", "field").Label(label), stops.ViewOf(e.shell.Site(), stop)
	for _, view := range route.Views {
		views.Add(ui.El("option", "", ui.Say(view.Name)).Attr("value", view.ID()))
	}
	views.Field("stop-view", current.ID(), func(id string) {
		for _, view := range route.Views {
			if view.ID() == id {
				e.editStop("", func(s *lesson.Stop) {
					s.State = lab.InView(s.State.Outside(link.Step|link.Cover), view.Key).With(view.Mark[0], view.Mark[1])
				})
			}
		}
	})
	cover := e.toggle("stop-cover", say.Text{EN: "Cover the answer", KO: "정답 가리기"}, stop.State.Flag("hide"), func(s *lesson.Stop, on bool) { s.State = s.State.WithFlag("hide", on) })
	return line(label, views.Test("stop-view"), onPage, ui.If(e.takesInput(stop) && !stops.HasResult(e.shell.Site(), stop), cover))
}

// headStartLine tells the teacher when a stop holds more than its task, as starter code does.
func (e *Editor) headStartLine(stop lesson.Stop) *ui.Node {
	task := e.unanswered(stop.Path, stop.State)
	if !stop.IsView() || stop.State.In(link.View|link.Step).Without(task.Names()...).IsZero() {
		return nil
	}
	remove := func() { e.editStop("", func(s *lesson.Stop) { s.State = task }) }
	return line(say.Text{EN: "Head start", KO: "미리 채운 내용"},
		ui.P("", say.Text{EN: "Students begin with code or answers of yours.", KO: "선생님의 코드나 답이 들어 있는 상태로 시작합니다."}),
		ui.Button("button", remove, ui.Say(say.Text{EN: "Take them out", KO: "빼기"})).Test("stop-unanswer"),
	)
}

// flaw says why a stop would not work for students, if it would not.
func (e *Editor) flaw(i int, stop lesson.Stop) say.Text {
	q, solved := stop.Question, &e.solved[i]
	filled := 0
	for _, choice := range q.Choices {
		if strings.TrimSpace(choice) != "" {
			filled++
		}
	}
	switch {
	case solved.Err != nil && e.takesInput(stop):
		return explain.Error(solved.Err)
	case !stop.IsView() && strings.TrimSpace(stop.Prompt) == "":
		return say.Text{EN: "Write the prompt.", KO: "질문이나 안내를 적으세요."}
	case q.Type == lesson.Choice && filled < 2:
		return say.Text{EN: "Write at least two choices.", KO: "보기를 두 개 이상 적으세요."}
	case q.Type != lesson.Number && q.Type != lesson.Choice || solved.Right(q) != "":
	case q.Solver && q.Type == lesson.Number:
		return say.Text{EN: "The solver's answer, {0}, is no number. Ask for a choice instead.", KO: "계산한 정답 {0}{은/는} 숫자가 아닙니다. 객관식으로 바꾸세요."}.With(say.Short(solved.Output(), 24))
	case q.Solver:
		return say.Text{EN: "The solver's answer, {0}, is none of the choices.", KO: "계산한 정답 {0}{이/가} 보기에 없습니다."}.With(say.Short(solved.Output(), 24))
	case q.Type == lesson.Number && strings.TrimSpace(q.Right) != "":
		return say.Text{EN: "The right answer must be one number, in digits alone.", KO: "정답에는 숫자 하나만 적으세요."}
	case q.Type == lesson.Choice && q.Right != "":
		return say.Text{EN: "The choice that is marked as right is empty.", KO: "정답으로 고른 보기가 비어 있습니다."}
	}
	return say.Text{}
}
