package guide

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// lastScreen shows a student their work, and makes the hand-in of it.
type lastScreen struct{ *Guide }

// work returns all that a hand-in would hold of the student's.
func (s *student) work() handin.Work {
	work := s.attempt().Work
	if work.Name = handin.Tidy(work.Name); s.withProgram {
		return work
	}
	return work.WithEach(func(a *handin.Answer) { a.Program = "" })
}

// outline is the lesson as the teacher's table will name its stops.
func (g lastScreen) outline() lesson.Lesson {
	if g.plan != nil {
		return g.plan.Outline(g.lang)
	}
	outline := g.written.Outline(lesson.LongestHeading)
	for i, stop := range g.Stops {
		if !stop.HasResult() {
			outline.Stops[i] = lesson.Stop{}
		} else if stop.Route.Puzzle == nil && stop.View.Detail != nil { // Its link may hold a whole task, of which only the title fits.
			outline.Stops[i].Prompt = lesson.Clip(stop.View.Detail(stop.State).In(g.lang), lesson.LongestHeading)
		}
	}
	return outline
}

func (g lastScreen) makeLink() {
	if g.problem = g.takeAllTyped(); !g.problem.IsZero() {
		return
	}
	g.touch() // This also takes in what other tabs have answered.
	h := handin.HandIn{Work: g.work()}
	if g.plan == nil {
		h.Outline = g.outline()
	}
	switch packed, err := h.Pack(); {
	case h.Name == "":
		g.problem = say.Text{EN: "Write your number or nickname first.", KO: "먼저 번호나 별명을 적으세요."}
		g.shell.FocusSoon("#student-name")
	case err != nil:
		g.problem = say.Text{EN: "With the programs, this is too long to hand in. Leave them out.", KO: "코드까지 넣으면 너무 길어 제출할 수 없습니다. 코드를 빼고 제출하세요."}
	default:
		g.write(func(a *handin.Attempt) { a.HandedIn = true })
		g.handedIn, g.ready = h.Work, g.readyLink(g.shell.Href(stops.Path, link.Of("result", packed)), h.Name)
		g.shell.FocusSoon(".hand-in-ready")
	}
}

func (g lastScreen) backButton() *ui.Node {
	return ui.Button("button", g.back, ui.Icon(ui.Previous), ui.Say(backWords)).Test("lesson-back")
}

// drawHandIn offers a link only while the work is as it was when that was made.
func (g lastScreen) drawHandIn() *ui.Node {
	work := g.work()
	isReady := g.ready != nil && g.handedIn.String() == work.String()
	shown := work.WithEach(func(a *handin.Answer) {
		if g.holding() && g.At(a.Stop).Asks() {
			a.Right, a.Asked = 0, 0
		}
	})
	besides := say.Text{
		EN: "With your answers go the name that you type, which lesson it is, and the time of your last change.",
		KO: "답과 함께 입력한 이름, 수업 정보, 마지막으로 고친 시각이 들어갑니다.",
	}
	if class := cmp.Or(g.class(), work.Class); class != "" {
		besides = say.Join(besides, say.Text{EN: "Class: {0}", KO: "반: {0}"}.With(class))
	}
	return ui.Div("hand-in",
		ui.Div("hand-in-head", ui.Div("", ui.El("p", "soft", ui.Text(g.Title)), stops.Heading(g.progress(work).In(g.lang)).Test("lesson-progress")), g.backButton()),
		ui.Div("card padded stack hand-in-form", g.nameForm(isReady), ui.If(isReady, g.ready)),
		ui.El("section", "card padded stack hand-in-work",
			ui.H2("", say.Text{EN: "What you hand in", KO: "제출되는 내용"}),
			stops.Of(g.shell, g.outline()).Summary(shown, g.visit),
			ui.P("soft small", besides),
			ui.Div("row hand-in-ways",
				ui.Button("text-button", g.leave, ui.Say(leaveWords)).Test("lesson-leave"),
				ui.Button("text-button", g.start, ui.Say(newStudentWords)).Test("next-student"),
			),
		),
	).Test("lesson-end")
}

// progress counts the stops that ask for something and are not optional.
func (g lastScreen) progress(work handin.Work) say.Text {
	required := slices.DeleteFunc(slices.Clone(g.Stops), func(stop stops.Stop) bool { return !stop.HasResult() || stop.Optional })
	left := slices.DeleteFunc(slices.Clone(required), func(stop stops.Stop) bool { return g.isDone(stop) || work.At(stop.Position).Shown })
	switch {
	case len(required) == 0:
		return say.Text{EN: "That is the whole lesson", KO: "수업을 모두 마쳤습니다"}
	case len(left) == 0:
		return say.Text{EN: "Nothing is left but to hand in", KO: "이제 제출만 남았습니다"}
	}
	return say.Text{EN: "{0} done, {1} still to do", KO: "{0}개 완료, {1}개 남음"}.With(say.N(len(required)-len(left)), say.N(len(left)))
}

func (g lastScreen) nameForm(isReady bool) *ui.Node {
	named := func(name string) {
		g.problem = say.Text{}
		g.write(func(a *handin.Attempt) { a.Name = name })
	}
	hasProgram := slices.ContainsFunc(g.attempt().Answers, func(a handin.Answer) bool { return a.Program != "" })
	include := widget.Switch(say.Text{EN: "Include my program", KO: "내 코드도 함께 제출"}, g.withProgram, func() { g.withProgram = !g.withProgram })
	return ui.Form("stack", g.makeLink,
		ui.El("label", "hand-in-label", ui.Say(stops.NameWords)).Attr("for", "student-name"),
		ui.Div("field-row large",
			stops.NameField("student-name", g.attempt().Name, named),
			ui.Submit("button large", say.Text{EN: "Make my link", KO: "제출 링크 만들기"}).ClassIf(!isReady, "primary").Test("hand-in"),
		),
		ui.If(hasProgram, include.Test("include-program")),
		ui.Error(g.problem),
		ui.If(!isReady, ui.P("soft small", say.Text{
			EN: "You get a link, a QR code and a file. Give any one of them to your teacher.",
			KO: "링크, QR 코드, 파일이 만들어집니다. 그중 하나를 선생님께 전달하세요.",
		})),
	)
}

func (g lastScreen) readyLink(url, name string) *ui.Node {
	save := func() {
		browser.Download(stops.FileName(name+" "+g.Title, ".txt"), "text/plain", "\ufeff"+name+"\n"+url+"\n")
	}
	code, fits := qrcode.Picture(url, say.Text{EN: "QR code of your hand-in", KO: "제출 링크의 QR 코드"})
	switch {
	case len(url) > handin.MaxLink:
		code = ui.P("notice", say.Text{
			EN: "What you wrote makes this link {0} characters long, and some chat apps cut a message at {1}. Send the file instead.",
			KO: "작성한 내용이 많아 링크가 {0}자입니다. {1}자가 넘으면 잘리는 메신저가 있으니 파일로 보내세요.",
		}.With(say.Grouped(len(url)), say.Grouped(handin.MaxLink))).Test("hand-in-long")
	case !fits:
		code = ui.P("notice", say.Text{EN: "This is too long for a QR code. Send the link or the file.", KO: "내용이 길어 QR 코드에 담을 수 없습니다. 링크나 파일을 보내세요."})
	}
	return ui.Div("stack hand-in-ready",
		NotSent(g.shell, url, ui.Button("button", save, ui.Say(stops.SaveWords)).Test("hand-in-file")),
		code,
		ui.El("p", "hand-in-link mono", ui.Text(url)).Test("hand-in-link"),
	).Attr("tabindex", "-1")
}

// NotSent tells a student to send their hand-in, and offers the ways to do that and one more button.
func NotSent(shell lab.Shell, url string, more *ui.Node) *ui.Node {
	copyLink, shares := func() { share.CopyLink(shell, url) }, browser.CanShare()
	send := ui.Button("button primary", func() { browser.Share(url, copyLink) }, ui.Say(say.Text{EN: "Send…", KO: "보내기…"}))
	return ui.Div("stack",
		ui.P("notice", say.Text{
			EN: "<b>Not sent yet:</> send this to your teacher.",
			KO: "<b>아직 전송되지 않았습니다.</> 선생님께 직접 보내세요.",
		}).Test("not-sent"),
		ui.Div("row",
			ui.If(shares, send.Test("hand-in-share")),
			ui.Button("button", copyLink, ui.Say(stops.CopyLinkWords)).ClassIf(!shares, "primary").Test("hand-in-copy"),
			more,
		),
	)
}

// drawCallToHandIn is the last screen for a projector, where the work on show would be the teacher's.
func (g lastScreen) drawCallToHandIn() *ui.Node {
	results := func() {
		stops.Show(g.shell, link.Of("view", "results"))
		browser.SetFullscreen(false)
	}
	return ui.Div("ending",
		ui.El("p", "soft", ui.Text(g.Title)),
		stops.Heading(say.Text{EN: "Time to hand in", KO: "이제 제출하세요"}.In(g.lang)),
		stops.Numbered([]say.Text{
			{EN: "Go on to the last screen.", KO: "마지막 화면으로 갑니다."},
			{EN: "Write your number or nickname, and press <b>Make my link</>.", KO: "번호나 별명을 적고 <b>제출 링크 만들기</>를 누릅니다."},
			{EN: "Send the link, or show your QR code.", KO: "링크를 보내거나 QR 코드를 보여 줍니다."},
		}),
		ui.Div("row", g.backButton(), ui.Button("button", results, ui.Say(stops.ResultsWord)).Test("go-results")),
	).Test("lesson-end")
}
