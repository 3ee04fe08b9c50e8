package guide

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var newStudentWords = say.Text{EN: "Start as another student", KO: "다른 학생으로 시작"}

// start opens the link's stop, or else the first, for someone who has done nothing yet.
func (g *Guide) start() {
	g.seat(g.role, g.newAttemptName())
	g.choose()
	if position := g.stop.Position; position <= len(g.Stops) {
		g.visit(max(position, 1))
	} else {
		g.visit(1)
	}
}

// resume goes on with a stored attempt: where the link stands, or else at the stop last worked at.
func (g *Guide) resume(name string) {
	a, position, inPlace := g.stored(name), g.stop.Position, g.screen == choosing
	if position == 0 && len(a.Answers) > 0 {
		position = min(a.Answers[len(a.Answers)-1].Stop, len(g.Stops))
	}
	if a.Lesson != g.id { // It is an earlier edition's.
		g.shell.Replace(g.shell.State().With("lesson", a.Lesson))
	}
	g.seat(learner, name)
	if g.choose(); a.Attempt == "" {
		g.takeOver()
	}
	if inPlace {
		g.shell.FocusSoon("#lesson-prompt, .classroom h1")
	} else {
		g.visit(max(position, 1))
	}
}

// startButtons offer each student who has worked here their own attempt, and show nothing of what is in it.
func (g *Guide) startButtons() *ui.Node {
	forStudent := g.screen != teaching
	if len(g.earlier) == 0 {
		words := say.Text{EN: "Start the lesson", KO: "수업 시작"}
		if g.stop.Position > 1 {
			words = say.Text{EN: "Continue at stop {0}", KO: "활동 {0}부터 이어 하기"}.With(say.N(g.stop.Position))
		}
		return ui.Div("row", ui.Button("button", g.start, ui.Say(words), ui.Icon(ui.Next)).ClassIf(forStudent, "primary large").Test("lesson-start"))
	}
	list := ui.Div("students")
	for i, name := range g.earlier {
		a, hook := g.stored(name), "continue-"+say.N(i+1)
		words := say.Text{EN: "Continue as <b>{0}</>", KO: "<b>{0}</> 학생으로 이어 하기"}.With(handin.Tidy(a.Name))
		if handin.Tidy(a.Name) == "" {
			words = say.Text{EN: "Continue the work with no name yet", KO: "아직 이름을 적지 않은 기록 이어 하기"}
		}
		if i == 0 {
			hook = "lesson-start"
		}
		list.Add(ui.Button("button", func() { g.resume(name) }, ui.Span("", ui.Say(words)), ui.Span("soft small", ui.Text(a.Class+" "+stops.LocalTime(a.Time)))).Test(hook))
	}
	return ui.Div("stack",
		ui.P("", say.Text{EN: "Someone has worked on this lesson here. Was it you?", KO: "이 기기에 이 수업의 기록이 있습니다. 본인의 기록인가요?"}),
		list,
		ui.Div("row", ui.Button("button", g.start, ui.Icon(ui.Plus), ui.Say(newStudentWords)).ClassIf(forStudent, "primary large").Test("new-student")),
	)
}

// drawOpening is the "scan now" screen, which gives phones time to load while the teacher talks.
func (g *Guide) drawOpening() *ui.Node {
	state := g.shell.State()
	forStudents := link.Of("class", g.class()).Merge(state.Only("hold")).With("lesson", g.value).Merge(state.In(link.Language))
	words := ui.Div("opening-words", ui.P("soft", stops.Size(len(g.Stops), g.plan)), stops.Heading(g.Title).Test("lesson-title"))
	url, call := g.shell.Href(stops.Path, forStudents), say.Text{
		EN: "<b>Scan the code to join.</> Answer as you go, and hand in at the end.",
		KO: "<b>QR 코드를 찍어 들어오세요.</> 질문에 답하며 따라온 뒤 마지막에 제출합니다.",
	}
	if len(url) > qrcode.MaxLength {
		call = say.Text{
			EN: "<b>Open the link that you are sent.</> Answer as you go, and hand in at the end.",
			KO: "<b>받은 링크를 여세요.</> 차례로 답하고, 마지막에 제출하세요.",
		}
	}
	if g.screen == teaching {
		words.Add(g.teachersTools(forStudents)...)
	} else {
		words.Add(
			ui.P("opening-call", call),
			g.startButtons(),
			ui.If(g.role != presenter, ui.Div("row opening-more opening-present", g.presentButton("button quiet"))),
		)
	}
	return ui.Div("opening", words, ui.Div("card padded stack",
		ui.If(g.class() != "", ui.El("p", "opening-class", ui.Text(g.class()))),
		g.code.Draw(g.shell, url),
	))
}

// presentButton leads back to the teacher's screen when Present ends.
func (g *Guide) presentButton(class string) *ui.Node {
	present := func() {
		g.shell.Replace(g.shell.State().Without("preview").With("view", "teach").WithFlag("present", true))
		browser.SetFullscreen(true)
	}
	return ui.Button(class, present, ui.Say(say.Text{EN: "Present to the class", KO: "교실 화면에 띄우기"})).Test("lesson-present")
}

func (g *Guide) teachersTools(forStudents link.State) []*ui.Node {
	state := g.shell.State()
	hold := func() { g.shell.Replace(state.WithFlag("hold", !state.Flag("hold"))) }
	class := stops.NameField("lesson-class", state.Get("class"), func(name string) { g.shell.Replace(state.With("class", name)) })
	return []*ui.Node{
		ui.El("label", "row class-field", ui.Say(stops.ClassWord),
			class.AttrSay("placeholder", say.Text{EN: "Optional: keeps results apart", KO: "적어 두면 결과가 반별로 모입니다"})),
		widget.Switch(say.Text{EN: "Hold the right answers back until hand-in", KO: "제출할 때까지 정답 숨기기"}, state.Flag("hold"), hold).Test("lesson-hold"),
		ui.Div("row",
			g.presentButton("button primary large"),
			stops.ShowButton(g.shell, "button large", stops.PreviewWords, forStudents.WithFlag("preview", true)).Test("lesson-preview"),
		),
		g.startButtons(),
		ui.Div("row opening-more",
			g.editor.CopyButton("button quiet", g.written),
			stops.ShowButton(g.shell, "button quiet", stops.ResultsWord, link.Of("view", "results")).Test("go-results"),
			stops.ShowButton(g.shell, "button quiet", stops.AllLessons, link.State{}).Test("all-lessons"),
		),
	}
}
