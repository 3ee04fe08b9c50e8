// Package share hands a page to others: as a link, a QR code, a frame or a saved picture.
package share

import (
	"html"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var shareWord = say.Text{EN: "Share", KO: "공유"}

// sharing is the Share buttons, and the choices made in their dialog.
type sharing struct {
	page                   lab.Shell
	step, answer, attached bool
}

// Companion puts Share on each page that has views.
func Companion(page lab.Shell) lab.Companion { return &sharing{page: page} }

func (*sharing) Sync(*link.Reader)  {}
func (*sharing) Keys() []widget.Key { return nil }

func (s *sharing) Draw(slot lab.Slot) *ui.Node {
	p := s.page
	switch slot {
	case lab.HeaderTools:
		return s.menu()
	case lab.PresenterTools:
		return ui.If(!p.State().InLesson(), ui.Button("button icon-only", s.sendToStudents, ui.Icon(ui.QRCode)).Tip(sendWords).Test("send"))
	}
	return nil
}

// menu offers first the link that leaves the thinking to whoever opens it.
func (s *sharing) menu() *ui.Node {
	p := s.page
	item := func(name, detail say.Text, choose func()) *ui.Node {
		return widget.MenuItem(name, choose).Add(ui.Span("soft", ui.Say(detail)))
	}
	return widget.Menu("share-menu",
		widget.MenuButton("button", ui.Say(shareWord)).Test("share"),
		item(say.Text{EN: "Copy the puzzle", KO: "문제 링크 복사"}, say.Text{EN: "With no answer in it, for someone to try", KO: "정답 없이, 받은 사람이 직접 풀도록"},
			func() { CopyLink(p, p.Href(p.Path(), unanswered(p))) }).Test("share-puzzle"),
		item(say.Text{EN: "Copy this exact view", KO: "지금 화면 링크 복사"}, say.Text{EN: "As you see it, with any answer or program", KO: "정답과 코드까지 지금 보이는 그대로"},
			s.copyLink).Test("share-view"),
		widget.MenuItem(say.Text{EN: "QR code, embed or picture", KO: "QR 코드, 퍼가기, 그림 저장"}, s.open).Test("share-more"),
	)
}

// CopyLink copies a URL, and says so if other devices cannot open it.
func CopyLink(p lab.Host, url string) {
	words := say.Text{EN: "Link copied.", KO: "링크를 복사했습니다."}
	if isLoopback(url) {
		words = say.Join(words, say.Text{EN: "It opens on this computer only.", KO: "이 컴퓨터에서만 열리는 주소입니다."})
	}
	p.Overlay().Copy(url, words)
}

func isLoopback(url string) bool {
	_, rest, _ := strings.Cut(url, "//")
	host, _, _ := strings.Cut(rest, "/")
	if strings.HasPrefix(host, "[") {
		return strings.HasPrefix(host, "[::1]") || strings.HasPrefix(host, "[::]")
	}
	host, _, _ = strings.Cut(host, ":")
	numeric := strings.Trim(host, "0123456789.") == ""
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || host == "0.0.0.0" || numeric && strings.HasPrefix(host, "127.")
}

func (s *sharing) open() {
	s.step, s.answer, s.attached = true, !s.page.State().Flag("hide"), true
	s.page.Overlay().OpenDialog(shareWord, s.dialog)
}

func (s *sharing) attachment() (keys link.State, offer say.Text) {
	if _, session := s.page.Current(); session != nil {
		return session.Attachment()
	}
	return keys, offer
}

func (s *sharing) copyLink() {
	url := s.page.Href(s.page.Path(), s.page.Shared())
	if keys, _ := s.attachment(); !keys.IsZero() {
		s.page.Overlay().Copy(url, say.Text{EN: "Link copied, with your program in it.", KO: "내 코드가 담긴 링크를 복사했습니다."})
		return
	}
	CopyLink(s.page, url)
}

// switches offers only the choices that would change the link.
func (s *sharing) switches() *ui.Node {
	view, _ := s.page.Current()
	keys, offer := s.attachment()
	toggle := func(name say.Text, on *bool) *ui.Node { return widget.Switch(name, *on, func() { *on = !*on }) }
	return ui.Div("row",
		ui.If(view.Lead.IsZero() && s.page.Instance().Step > 0, toggle(say.Text{EN: "At this step", KO: "지금 단계에서 열기"}, &s.step).Test("with-step")),
		ui.If(s.page.Instance().Run != nil && view.Lead.IsZero() && !view.Asks, toggle(say.Text{EN: "With the answer", KO: "정답 보이기"}, &s.answer).Test("with-answer")),
		ui.If(!keys.IsZero(), toggle(offer, &s.attached).Test("with-attachment")),
	)
}

func (s *sharing) state() link.State {
	state := s.page.Shared().WithFlag("hide", !s.answer)
	if keys, _ := s.attachment(); !s.attached {
		state = state.Without(keys.Names()...)
	}
	if !s.step || !s.answer && s.page.Instance().AtLastStep() { // the last step shows the answer
		return state.Outside(link.Step)
	}
	return state
}

func (s *sharing) dialog() *ui.Node {
	p := s.page
	url := p.Href(p.Path(), s.state())
	snippet := iframe(p, s.state())
	copySnippet := func() {
		p.Overlay().Copy(snippet, say.Text{EN: "Snippet copied.", KO: "퍼가기 코드를 복사했습니다."})
	}
	return ui.Div("sharing",
		shareRow(say.Text{EN: "Link", KO: "링크"},
			copyable("share-link", url, say.Text{EN: "Link", KO: "링크"}, func() { CopyLink(p, url) }),
			s.switches(),
			LoopbackWarning(url),
		),
		shareRow(say.Text{EN: "Class", KO: "수업"}, ui.Div("row",
			ui.Button("button", s.sendToStudents, ui.Icon(ui.QRCode), ui.Say(sendWords)).Test("send"),
			ui.P("soft small", say.Text{EN: "A large QR code, so students can try it themselves.", KO: "학생이 직접 풀어 보도록 큰 QR 코드를 띄웁니다."}),
		)),
		shareRow(say.Text{EN: "Embed", KO: "퍼가기"},
			copyable("share-embed", snippet, say.Text{EN: "HTML to embed", KO: "퍼가기용 HTML"}, copySnippet),
		),
		pictureRow(p),
	)
}

func shareRow(heading say.Text, parts ...*ui.Node) *ui.Node {
	return ui.Div("share-row", ui.H3("", heading), ui.Div("stack", parts...))
}

func copyable(id, text string, label say.Text, copyIt func()) *ui.Node {
	return ui.Div("field-row copyable",
		ui.Input("field").Field(id, text, nil).Label(label).Test(id),
		ui.Button("button", copyIt, ui.Say(widget.CopyWord)).Test("copy-"+id),
	)
}

func iframe(p lab.Shell, state link.State) string {
	url := p.Href(p.Path(), state.Outside(link.Display|link.Lesson).WithFlag("embed", true))
	title := "Digitlab: " + p.Site().RouteAt(p.Path()).Name.In(p.Lang())
	return `<iframe src="` + html.EscapeString(url) + `" title="` + html.EscapeString(title) +
		`" width="100%" height="600" frameborder="0" loading="lazy"></iframe>`
}

// LoopbackWarning says, if so, that phones cannot open a URL.
func LoopbackWarning(url string) *ui.Node {
	return ui.If(isLoopback(url), ui.P("notice", say.Text{
		EN: "Other devices cannot open this link: Digitlab is running only on this computer. Project it, or open Digitlab at its public or classroom address and share from there.",
		KO: "지금은 Digitlab이 이 컴퓨터에서만 열려, 다른 기기에서는 링크와 QR 코드를 쓸 수 없습니다. 화면으로 함께 보거나, 공개 주소나 교실용 주소로 접속한 뒤 공유하세요.",
	}).Test("loopback"))
}
