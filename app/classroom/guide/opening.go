package guide

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var newStudentWords = say.Text{EN: "Start as another student", KO: "다른 학생으로 시작"}

// start opens the link's stop, or else the first, for someone who has done nothing yet.
func (g *Guide) start() {
	if g.attempts.scratch == "" {
		g.workAs(g.id+"."+randomID(), true)
	} else {
		g.attempts.scratch = "" // The next Sync makes an empty one.
	}
	if g.sitting = (sitting{}); g.position > len(g.Lesson.Stops) {
		g.position = 0
	}
	g.visit(max(g.position, 1))
}

// resume goes on with a stored attempt: where the link stands, or else at the stop last worked at.
func (g *Guide) resume(name string) {
	a, position, inPlace := g.storedAs(name), g.position, g.screen == choosing
	if position == 0 {
		position = 1
		for _, answer := range a.Answers {
			position = min(answer.Stop, len(g.Lesson.Stops))
		}
	}
	if a.Lesson != g.id { // It is an earlier edition's.
		g.shell.Replace(g.shell.State().With("lesson", a.Lesson))
	}
	if g.workAs(name, true); a.Attempt == "" { // An earlier release kept the work in its views with the practice.
		store.CopyPractice(store.Work.Of("views", name))
		g.write(func(*handin.Attempt) {})
	}
	if inPlace {
		g.shell.FocusSoon("#lesson-prompt, .classroom h1")
	} else {
		g.visit(position)
	}
}

// startButtons offer each student who has worked here their own attempt, and show nothing of what is in it.
func (g *Guide) startButtons() *ui.Node {
	earlier, forStudent := g.earlier(), g.screen != teaching
	if len(earlier) == 0 {
		words := say.Text{EN: "Start the lesson", KO: "수업 시작"}
		if g.position > 1 {
			words = say.Text{EN: "Continue at stop {0}", KO: "활동 {0}부터 이어 하기"}.With(say.N(g.position))
		}
		return ui.Div("row", ui.Button("button", g.start, ui.Say(words), ui.Icon(ui.Next)).ClassIf(forStudent, "primary large").Test("lesson-start"))
	}
	list := ui.Div("students")
	for i, name := range earlier {
		a, hook := g.storedAs(name), "continue-"+say.N(i+1)
		words := say.Text{EN: "Continue as <b>{0}</>", KO: "<b>{0}</> 학생으로 이어 하기"}.With(handin.Tidy(a.Name))
		if handin.Tidy(a.Name) == "" {
			words = say.Text{EN: "Continue the work with no name yet", KO: "아직 이름을 적지 않은 기록 이어 하기"}
		}
		if i == 0 {
			hook = "lesson-start"
		}
		when := time.Unix(a.Time, 0).Format("2006-01-02 15:04")
		list.Add(ui.Button("button", func() { g.resume(name) }, ui.Span("", ui.Say(words)), ui.Span("soft small", ui.Text(a.Class+" "+when))).Test(hook))
	}
	return ui.Div("stack",
		ui.P("", say.Text{EN: "Someone has worked on this lesson here. Was it you?", KO: "이 기기에 이 수업의 기록이 있습니다. 본인의 기록인가요?"}),
		list,
		ui.Div("row", ui.Button("button", g.start, ui.Icon(ui.Plus), ui.Say(newStudentWords)).ClassIf(forStudent, "primary large").Test("new-student")),
	)
}

// drawChoice stands in for a screen in the middle of a lesson, until it is known whose work that is.
func (g *Guide) drawChoice() *ui.Node {
	return ui.Div("classroom choosing stack", stops.Heading(g.title()).Test("lesson-title"), g.startButtons())
}

// present leads back to the teacher's screen when it ends.
func (g *Guide) present() {
	g.shell.Replace(g.shell.State().Without("preview").With("view", "teach").WithFlag("present", true))
	browser.SetFullscreen(true)
}

// drawOpening is the "scan now" screen, which gives phones time to load while the teacher talks.
func (g *Guide) drawOpening() *ui.Node {
	state, teaches := g.shell.State(), g.screen == teaching
	forStudents := link.Of("class", handin.Tidy(state.Get("class"))).Merge(state.Only("hold")).With("lesson", g.name).Merge(state.In(link.Language))
	call := ui.P("opening-call", say.Text{
		EN: "<b>Scan the code to join.</> Answer as you go, and hand in at the end.",
		KO: "<b>QR 코드를 찍어 들어오세요.</> 질문에 답하며 따라온 뒤 마지막에 제출합니다.",
	})
	present := ui.Button("button", g.present, ui.Say(say.Text{EN: "Present to the class", KO: "교실 화면에 띄우기"})).Test("lesson-present")
	words := ui.Div("opening-words", ui.P("soft", stops.Size(g.Lesson, g.Plan)), stops.Heading(g.title()).Test("lesson-title"))
	if teaches {
		preview := func() { stops.Preview(g.shell, forStudents) }
		hold := func() { g.shell.Replace(state.WithFlag("hold", !state.Flag("hold"))) }
		words.Add(
			g.classField(),
			widget.Switch(say.Text{EN: "Hold the right answers back until hand-in", KO: "제출할 때까지 정답 숨기기"}, state.Flag("hold"), hold).Test("lesson-hold"),
			ui.Div("row", present.ClassIf(true, "primary large"), ui.Button("button large", preview, ui.Say(stops.PreviewWords)).Test("lesson-preview")),
			g.startButtons(),
			g.teacher.Tools(),
		)
	} else {
		words.Add(call, g.startButtons(), ui.If(!g.presenting(), ui.Div("row opening-more opening-present", present.ClassIf(true, "quiet"))))
	}
	class := handin.Tidy(state.Get("class"))
	return ui.Div("opening", words, ui.Div("card padded stack",
		ui.If(class != "", ui.El("p", "opening-class", ui.Text(class))),
		g.code.Draw(g.shell, g.shell.Href(stops.Path, forStudents)),
	))
}

// classField puts a class's name into the students' link, and so into their hand-ins.
func (g *Guide) classField() *ui.Node {
	named := func(text string) { g.shell.Replace(g.shell.State().With("class", text)) }
	return ui.El("label", "row class-field", ui.Say(stops.ClassWord),
		ui.Input("field").Attr("maxlength", say.N(handin.MaxName)).Field("lesson-class", g.shell.State().Get("class"), named).Test("lesson-class").
			AttrSay("placeholder", say.Text{EN: "Optional: keeps results apart", KO: "적어 두면 결과가 반별로 모입니다"}),
	)
}
