package stage

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// TeacherWords name the first screen's menu.
var TeacherWords = say.Text{EN: "Teacher's notes and results", KO: "교사용 메모와 결과"}

var projectWords = say.Text{EN: "Present to the class", KO: "교실 화면에 띄우기"}

// resumeAt is the stop that Start opens: the link's, or else the one that the student last worked at.
func (s *Stage) resumeAt() int {
	if answers := s.page().Answers; s.position == 0 && len(answers) > 0 && !s.presenting() {
		return min(answers[len(answers)-1].Stop, len(s.Lesson.Stops))
	}
	return max(s.position, 1)
}

func (s *Stage) start() { s.visit(s.resumeAt()) }

// present covers every question again, for the next class.
func (s *Stage) present() {
	s.startOver()
	s.shell.Replace(s.shell.State().WithFlag("present", true))
	browser.SetFullscreen(true)
}

// drawOpening is the "scan now" screen, which gives phones time to load while the teacher talks.
func (s *Stage) drawOpening() *ui.Node {
	startWords := say.Text{EN: "Start the lesson", KO: "수업 시작"}
	if s.resumeAt() > 1 {
		startWords = say.Text{EN: "Continue at stop {0}", KO: "활동 {0}부터 이어 하기"}.With(say.N(s.resumeAt()))
	}
	state := s.shell.State()
	url := s.shell.Href(stops.Path, link.Of("class", handin.Tidy(state.Get("class")), "lesson", s.name).Merge(state.In(link.Language)))
	return ui.Div("opening",
		ui.Div("opening-words",
			ui.P("soft", stops.Size(s.Lesson, s.Plan)),
			stops.Heading(s.title()).Test("lesson-title"),
			ui.P("opening-call", say.Text{
				EN: "<b>Scan the code to join.</> Answer as you go, and hand in at the end.",
				KO: "<b>QR 코드를 찍어 들어오세요.</> 질문에 답하며 따라온 뒤 마지막에 제출합니다.",
			}),
			ui.Div("row",
				ui.Button("button primary large", s.start, ui.Say(startWords), ui.Icon(ui.Next)).Test("lesson-start"),
				ui.If(!s.presenting(), ui.Button("button large opening-present", s.present, ui.Say(projectWords)).Test("lesson-present")),
			),
			ui.If(!s.presenting(), ui.Div("row opening-more",
				ui.Button("button quiet", s.teachersMenu, ui.Say(TeacherWords)).Test("for-teachers"),
			)),
		),
		ui.Div("card padded stack", s.classField(), s.code.Draw(s.shell, url)),
	)
}

// classField puts a class's name into the students' link, and so into their hand-ins.
func (s *Stage) classField() *ui.Node {
	class := s.shell.State().Get("class")
	if s.presenting() {
		return ui.If(class != "", ui.El("p", "opening-class", ui.Text(handin.Tidy(class))))
	}
	named := func(text string) { s.shell.Replace(s.shell.State().With("class", text)) }
	return ui.El("label", "row opening-class", ui.Say(stops.ClassWord),
		ui.Input("field").Attr("maxlength", say.N(handin.MaxName)).Field("lesson-class", class, named).Test("lesson-class").
			AttrSay("placeholder", say.Text{EN: "Optional: keeps results apart", KO: "적어 두면 결과가 반별로 모입니다"}),
	)
}
