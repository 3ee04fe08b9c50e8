package editor

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	noneWord   = say.Text{EN: "None", KO: "없음"}
	puzzleWord = say.Text{EN: "Puzzle", KO: "퍼즐"}
)

// editStop changes the selected stop, unless another tab has removed it.
func (e *Editor) editStop(field string, change func(stop *lesson.Stop)) {
	if field != "" {
		field += say.N(e.selected)
	}
	e.edit(field, func(l *lesson.Lesson) {
		if e.selected < len(l.Stops) {
			change(&l.Stops[e.selected])
		}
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

func (e *Editor) proseLine(id string, label, hint say.Text, value string, set func(stop *lesson.Stop, text string)) *ui.Node {
	return line(label, e.field(ui.El("textarea", "field").Attr("rows", "2").Label(label).AttrSay("placeholder", hint), id, value, set))
}

// form shows the selected stop, to be changed in place.
func (e *Editor) form() *ui.Node {
	if len(e.Stops) == 0 {
		return ui.El("section", "card padded stack editor-form editor-begin",
			ui.H2("", say.Text{EN: "Add the first stop", KO: "첫 활동을 추가하세요"}),
			ui.P("", say.Text{EN: "A <b>question</> takes a number, a choice or a sentence, and you see each student's first answer.", KO: "<b>질문</>은 숫자, 객관식, 서술형으로 낼 수 있고, 학생이 처음 낸 답이 제출됩니다."}),
			ui.P("", say.Text{EN: "A <b>puzzle</> is any view of the site. Those in which students practise report a score.", KO: "<b>퍼즐</>은 사이트의 어느 화면이든 됩니다. 학생이 직접 푸는 화면은 점수가 제출됩니다."}),
			ui.P("", say.Text{EN: "A <b>text</> has the screen to itself.", KO: "<b>안내 글</>은 글만 화면에 크게 띄웁니다."}),
		)
	}
	stop := e.At(e.selected + 1)
	promptHint := say.Text{EN: "What should students do or answer?", KO: "학생이 할 일이나 답할 질문을 적으세요"}
	whyHint := say.Text{EN: "Shown once the student has answered", KO: "학생이 답한 뒤에 보여 줍니다"}
	notesHint := say.Text{EN: "For you alone. Notes stay out of the students' link.", KO: "학생용 링크에는 들어가지 않습니다"}
	return ui.El("section", "card padded stack editor-form",
		e.formHead(stop),
		e.proseLine("stop-prompt", say.Text{EN: "Prompt", KO: "질문·안내"}, promptHint, stop.Prompt, func(s *lesson.Stop, text string) { s.Prompt = text }),
		e.puzzleLine(stop),
		ui.If(stop.Path != "", e.viewLine(stop)),
		e.headStartLine(stop),
		ui.If(stop.Path == "" || stop.Route.Puzzle != nil, e.typeLine(stop.Question)),
		e.rightLine(stop),
		ui.If(stop.Asks(), e.proseLine("stop-why", say.Text{EN: "Explanation", KO: "해설"}, whyHint, stop.Question.Why, func(s *lesson.Stop, text string) { s.Question.Why = text })),
		e.proseLine("stop-notes", stops.NotesWords, notesHint, stop.Notes, func(s *lesson.Stop, text string) { s.Notes = text }),
		ui.If(!flaw(stop).IsZero(), ui.P("notice", flaw(stop)).Test("stop-flaw")),
	).Label(say.Text{EN: "The selected stop", KO: "선택한 활동"})
}

func (e *Editor) formHead(stop stops.Stop) *ui.Node {
	from := e.selected
	mover := func(id string, to int, icon ui.Shape, tip say.Text) *ui.Node {
		swap := func(l *lesson.Lesson) {
			if max(from, to) < len(l.Stops) {
				l.Stops[from], l.Stops[to], e.selected = l.Stops[to], l.Stops[from], to
			}
		}
		return ui.Button("button icon-only quiet", func() { e.edit("", swap) }, ui.Icon(icon)).Tip(tip).Disabled(to < 0 || to >= len(e.Stops)).Test(id)
	}
	remove := func(l *lesson.Lesson) {
		l.Stops = slices.Delete(l.Stops, min(from, len(l.Stops)), min(from+1, len(l.Stops)))
	}
	return ui.Div("editor-form-head",
		ui.H2("", stops.StopWords.With(say.N(stop.Position))),
		e.toggle("stop-optional", stops.OptionalWord, stop.Optional, func(s *lesson.Stop, on bool) { s.Optional = on }),
		mover("stop-up", from-1, ui.Up, say.Text{EN: "Move up", KO: "위로 옮기기"}),
		mover("stop-down", from+1, ui.Down, say.Text{EN: "Move down", KO: "아래로 옮기기"}),
		drill.Button("button quiet", func() { e.edit("", remove) }, ui.Say(say.Text{EN: "Remove", KO: "삭제"})).Test("stop-remove"),
	)
}

// puzzleLine moves the stop to a puzzle's usual input, in the same view, and takes another input.
func (e *Editor) puzzleLine(stop stops.Stop) *ui.Node {
	row := ui.Div("segmented", e.option("puzzle-none", noneWord, stop.Path == "", func(s *lesson.Stop) { s.Path, s.State, s.Question.Solver = "", link.State{}, false }))
	for _, route := range e.shell.Site().Puzzles() {
		state := route.Puzzle.Default
		if stop.Route.Puzzle != nil {
			state = state.Merge(stop.State.Only("view"))
		}
		row.Add(e.option("puzzle-"+route.Puzzle.Key(), route.Name, stop.Path == route.Path, func(s *lesson.Stop) { s.Path, s.State = route.Path, state }))
	}
	if !stop.TakesInput() {
		return line(puzzleWord, row)
	}
	puzzle := stop.Route.Puzzle
	setInput := func(s *lesson.Stop, text string) {
		s.State = s.State.WithInput(link.State{}.WithText(puzzle.InputKeys[0], text))
	}
	return line(puzzleWord, row, e.field(ui.Input("field editor-input").Label(puzzle.Field), "stop-input", lab.FieldText(puzzle, puzzle.InputIn(stop.State)), setInput))
}

// viewLine says how the stop's page is shown.
func (e *Editor) viewLine(stop stops.Stop) *ui.Node {
	label, onPage := say.Text{EN: "Shown as", KO: "화면"}, ui.Button("button", e.setUp, ui.Say(say.Text{EN: "Set it up on its page", KO: "해당 화면에서 고치기"})).Test("stop-stage")
	if stop.Route.Puzzle == nil {
		return line(label, ui.Text(stop.Describe()), onPage)
	}
	if stop.Asks() {
		picture := e.toggle("stop-picture", say.Text{EN: "Show the picture", KO: "그림 보여 주기"}, !stop.Question.NoPicture, func(s *lesson.Stop, on bool) { s.Question.NoPicture = !on })
		return line(label, picture, ui.If(!stop.Question.NoPicture, onPage))
	}
	views, byID := ui.El("select", "field").Label(label), map[string]lab.View{}
	for _, view := range stop.Route.Views {
		byID[view.ID()] = view
		views.Add(ui.Option(view.ID(), ui.Say(view.Name)))
	}
	setView := func(s *lesson.Stop, id string) {
		s.State = lab.InView(s.State.Outside(link.Step|link.Cover), byID[id].Key).With(byID[id].Mark[0], byID[id].Mark[1])
	}
	cover := e.toggle("stop-cover", say.Text{EN: "Cover the answer", KO: "정답 가리기"}, stop.State.Flag("hide"), func(s *lesson.Stop, on bool) { s.State = s.State.WithFlag("hide", on) })
	return line(label, e.field(views, "stop-view", stop.View.ID(), setView), onPage, ui.If(stop.TakesInput() && !stop.HasResult(), cover))
}

// headStartLine tells the teacher when a stop holds more than its task, as starter code does.
func (e *Editor) headStartLine(stop stops.Stop) *ui.Node {
	task := unanswered(stop.Route, stop.State)
	if !stop.IsView() || stop.State.In(link.View|link.Step).Without(task.Names()...).IsZero() {
		return nil
	}
	remove := func() { e.editStop("", func(s *lesson.Stop) { s.State = task }) }
	return line(say.Text{EN: "Head start", KO: "미리 채운 내용"},
		ui.P("", say.Text{EN: "Students begin with code or answers of yours.", KO: "선생님의 코드나 답이 들어 있는 상태로 시작합니다."}),
		ui.Button("button", remove, ui.Say(say.Text{EN: "Take them out", KO: "빼기"})).Test("stop-unanswer"),
	)
}
