package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	notesWords  = say.Text{EN: "Teacher's notes", KO: "교사용 지도안"}
	openWords   = say.Text{EN: "Open the lesson", KO: "수업 열기"}
	allLessons  = say.Text{EN: "All lessons", KO: "수업안 목록"}
	stopsWords  = say.Text{EN: "{0} {0|stop|stops}", KO: "활동 {0}개"}
	minuteWords = say.Text{EN: "{0} min", KO: "{0}분"}
)

// lessonPage is the classroom's page inside a lesson: its opening, its notes or its end.
func (c *classroom) lessonPage(p lab.Shell, o *opened, notes bool) *ui.Node {
	switch position := o.position; {
	case notes:
		return o.plan.notes(p, o)
	case position > len(o.Stops):
		return o.ending(p)
	default:
		return c.opening(p, o, position)
	}
}

func heading(text string) *ui.Node { return ui.El("h1", "", ui.Text(text)).Attr("tabindex", "-1") }

// show changes what the classroom's page shows, and starts reading it from the top.
func show(p lab.Shell, state link.State) {
	p.Push(p.State().In(link.Preferences).Merge(state))
	browser.ScrollToTop()
	p.FocusSoon(".classroom h1")
}

func lessonURL(p lab.Shell, name string) string {
	return p.Href(path, link.Of(lessonKey, name).Merge(p.State().In(link.Language)))
}

// opening is the "scan now" screen, which gives phones time to load while the teacher talks.
func (c *classroom) opening(p lab.Shell, o *opened, position int) *ui.Node {
	startWords := say.Text{EN: "Start", KO: "시작"}
	if position > 1 {
		startWords = say.Text{EN: "Continue at stop {0}", KO: "활동 {0}부터 이어 하기"}.With(say.N(position))
	}
	start := func() { o.visit(p, max(position, 1)) }
	present := func() {
		p.Replace(p.State().WithFlag("present", true))
		browser.SetFullscreen(true)
		start()
	}
	size := stopsWords.With(say.N(len(o.Stops)))
	var notes *ui.Node
	if o.plan != nil {
		size, notes = o.plan.size(), o.plan.notesButton(p)
	}
	return ui.Div("opening",
		ui.Div("opening-words",
			ui.P("soft", size),
			heading(o.title()).Test("lesson-title"),
			ui.P("opening-call", say.Text{
				EN: "<b>Scan now.</> Your phone loads the lesson while we begin.",
				KO: "<b>지금 스캔하세요.</> 설명을 듣는 동안 휴대폰에 수업이 열립니다.",
			}),
			ui.Div("row",
				ui.Button("button primary large", start, ui.Say(startWords), ui.Icon(ui.Next)).Test("lesson-start"),
				ui.Button("button large opening-present", present, ui.Say(say.Text{EN: "Present", KO: "발표로 시작"})).Test("lesson-present"),
			),
			ui.Div("row opening-more",
				notes,
				ui.Button("button quiet", func() { c.edit(p, o.Lesson) }, ui.Say(say.Text{EN: "Edit a copy", KO: "사본 편집"})).Test("lesson-edit"),
				allLessonsButton(p),
			),
		),
		ui.Div("card padded", o.scanCard.Draw(p, lessonURL(p, o.name))),
	)
}

func allLessonsButton(p lab.Shell) *ui.Node {
	return ui.Button("button quiet", func() { show(p, link.State{}) }, ui.Say(allLessons)).Test("all-lessons")
}

func (o *opened) ending(p lab.Shell) *ui.Node {
	back := func() { o.visit(p, len(o.Stops)) }
	return ui.Div("ending",
		ui.Span("ending-mark", ui.Icon(ui.Check)),
		heading(say.Text{EN: "That is the whole lesson", KO: "수업을 모두 마쳤습니다"}.In(p.Lang())),
		ui.El("p", "soft", ui.Text(o.title())),
		ui.Div("row",
			ui.Button("button", back, ui.Icon(ui.Previous), ui.Say(backWord)).Test("lesson-back"),
			ui.Button("button", func() { o.visit(p, 1) }, ui.Say(say.Text{EN: "Go through it again", KO: "처음부터 다시"})),
			allLessonsButton(p),
		),
	).Test("lesson-end")
}
