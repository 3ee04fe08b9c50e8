package stage

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var makeLinkWords = say.Text{EN: "Make my link", KO: "제출 링크 만들기"}

// handIn is the memory of the last screen.
type handIn struct {
	withProgram bool

	work string // what the link was made from; it is offered only while the work is still that
	url  string
	code *ui.Node // nil if the link is too long for one
}

// lastScreen shows a student their work, and makes the hand-in of it.
type lastScreen struct{ *Stage }

// work returns all that a hand-in would hold of the student's.
func (s lastScreen) work() handin.Work {
	work := s.page().Work
	if work.Name = handin.Tidy(work.Name); !s.handIn.withProgram {
		return work.WithoutPrograms()
	}
	return work
}

func (s lastScreen) outline() lesson.Lesson {
	if s.Plan != nil {
		return s.Plan.Outline(s.lang)
	}
	return s.Lesson.Outline()
}

func (s lastScreen) makeLink() {
	s.write(func(*handin.Page) {}) // takes in the link's class, and what other tabs have answered
	h := handin.HandIn{Work: s.work()}
	if h.Name == "" {
		s.problem = say.Text{EN: "Write your number or nickname first.", KO: "먼저 번호나 별명을 적으세요."}
		s.shell.FocusSoon("#student-name")
		return
	}
	if s.Plan == nil {
		h.Outline = s.outline()
	}
	packed, err := h.Pack()
	if err != nil {
		s.problem = say.Text{EN: "With the programs, this is too long to hand in. Leave them out.", KO: "코드까지 넣으면 너무 길어 제출할 수 없습니다. 코드를 빼고 제출하세요."}
		return
	}
	url := s.shell.Href(stops.Path, link.Of("result", packed))
	code, _ := qrcode.Picture(url, say.Text{EN: "QR code of your hand-in", KO: "제출 링크의 QR 코드"})
	s.handIn = handIn{withProgram: s.handIn.withProgram, work: h.String(), url: url, code: code}
	s.shell.FocusSoon(".hand-in-ready")
}

func (s lastScreen) draw() *ui.Node {
	back := ui.Button("button", s.back, ui.Icon(ui.Previous), ui.Say(backWords)).Test("lesson-back")
	if s.presenting() {
		return s.callToHandIn(back)
	}
	work := s.work()
	return ui.Div("hand-in",
		ui.Div("hand-in-head", ui.Div("", ui.El("p", "soft", ui.Text(s.title())), stops.Heading(s.progress(work).In(s.lang)).Test("lesson-progress")), back),
		ui.Div("card padded stack hand-in-form", s.nameForm(), ui.If(s.handIn.work == work.String(), s.readyLink()), s.storageWarning()),
		ui.El("section", "card padded stack hand-in-work",
			ui.El("h2", "", ui.Say(say.Text{EN: "What you hand in", KO: "제출되는 내용"})),
			stops.Summary(s.shell, s.outline(), work, s.visit),
			ui.P("soft small", s.besides(work)),
			ui.Div("row", ui.Button("text-button", s.leave, ui.Say(leaveWords)).Test("lesson-leave")),
		),
	).Test("lesson-end")
}

// progress counts the stops that ask for something and are not optional.
func (s lastScreen) progress(work handin.Work) say.Text {
	done, all := 0, 0
	for i, stop := range s.Lesson.Stops {
		if stops.HasResult(s.shell.Site(), stop) && !stop.Optional {
			if a := work.At(i + 1); a.Mark() > handin.Unfinished || a.Shown {
				done++
			}
			all++
		}
	}
	if all == 0 {
		return say.Text{EN: "That is the whole lesson", KO: "수업을 모두 마쳤습니다"}
	}
	if done == all {
		return say.Text{EN: "Nothing is left but to hand in", KO: "이제 제출만 남았습니다"}
	}
	return say.Text{EN: "{0} done, {1} still to do", KO: "{0}개 완료, {1}개 남음"}.With(say.N(done), say.N(all-done))
}

func (s lastScreen) besides(work handin.Work) say.Text {
	words := say.Text{
		EN: "With your answers go the name that you type, which lesson it is, and the time of your last change.",
		KO: "답과 함께 입력한 이름, 수업 정보, 마지막으로 고친 시각이 들어갑니다.",
	}
	if class := cmp.Or(handin.Tidy(s.shell.State().Get("class")), work.Class); class != "" {
		return say.Join(words, say.Text{EN: "Class: {0}", KO: "반: {0}"}.With(class))
	}
	return words
}

func (s lastScreen) nameForm() *ui.Node {
	h, page := &s.handIn, s.page()
	named := func(text string) {
		s.problem = say.Text{}
		s.write(func(page *handin.Page) { page.Name = text })
	}
	hasProgram := slices.ContainsFunc(page.Answers, func(a handin.Answer) bool { return a.Program != "" })
	include := widget.Switch(say.Text{EN: "Include my program", KO: "내 코드도 함께 제출"}, h.withProgram, func() { h.withProgram = !h.withProgram })
	return ui.El("form", "stack",
		ui.El("label", "hand-in-label", ui.Say(stops.NameWords)).Attr("for", "student-name"),
		ui.Div("hand-in-name",
			ui.Input("field").Attr("maxlength", say.N(handin.MaxName)).Field("student-name", page.Name, named).Test("student-name"),
			ui.El("button", "button large", ui.Say(makeLinkWords)).ClassIf(h.work != s.work().String(), "primary").Attr("type", "submit").Test("hand-in"),
		),
		ui.If(hasProgram, include.Test("include-program")),
		ui.If(!s.problem.IsZero(), ui.P("error", s.problem).Attr("role", "alert").Test("error")),
		ui.If(h.work != s.work().String(), ui.P("soft small", say.Text{
			EN: "You get a link, a QR code and a file. Give any one of them to your teacher.",
			KO: "링크, QR 코드, 파일이 만들어집니다. 그중 하나를 선생님께 전달하세요.",
		})),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		s.makeLink()
	})
}

func (s lastScreen) readyLink() *ui.Node {
	url, name := s.handIn.url, s.work().Name
	save := func() {
		browser.Download(stops.FileName(name+" "+s.title(), ".txt"), "text/plain", "\ufeff"+name+"\n"+url+"\n")
	}
	code := s.handIn.code
	if code == nil {
		code = ui.P("notice", say.Text{EN: "This is too long for a QR code. Send the link or the file.", KO: "내용이 길어 QR 코드에 담을 수 없습니다. 링크나 파일을 보내세요."})
	}
	return ui.Div("stack hand-in-ready",
		ui.P("", say.Text{
			EN: "<b>Now give this to your teacher.</> Nothing is sent by itself.",
			KO: "<b>이제 선생님께 전달하세요.</> 자동으로 전송되지 않습니다.",
		}),
		ui.Div("row",
			ui.Button("button primary", func() { share.CopyLink(s.shell, url) }, ui.Say(stops.CopyLinkWords)).Test("hand-in-copy"),
			ui.Button("button", save, ui.Say(stops.SaveWords)).Test("hand-in-file"),
		),
		code,
		ui.El("p", "hand-in-link mono", ui.Text(url)).Test("hand-in-link"),
	).Attr("tabindex", "-1")
}

// callToHandIn is the last screen for a projector, where the work on show would be the teacher's.
func (s lastScreen) callToHandIn(back *ui.Node) *ui.Node {
	steps := stops.Numbered([]say.Text{
		{EN: "Go on to the last screen.", KO: "마지막 화면으로 갑니다."},
		{EN: "Write your number or nickname, and press <b>Make my link</>.", KO: "번호나 별명을 적고 <b>제출 링크 만들기</>를 누릅니다."},
		{EN: "Send the link, or show your QR code.", KO: "링크를 보내거나 QR 코드를 보여 줍니다."},
	})
	results := func() {
		stops.Show(s.shell, link.Of("view", "results"))
		browser.SetFullscreen(false)
	}
	return ui.Div("ending",
		ui.El("p", "soft", ui.Text(s.title())),
		stops.Heading(say.Text{EN: "Time to hand in", KO: "이제 제출하세요"}.In(s.lang)),
		steps,
		ui.Div("row", back, ui.Button("button", results, ui.Say(stops.ResultsWord)).Test("go-results")),
	).Test("lesson-end")
}
