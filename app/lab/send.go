package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var sendWords = say.Text{EN: "Send to students", KO: "학생에게 보내기"}

// forStudents is the same input in Predict, or else with its answer covered. A view with inputs of its own, such as a
// challenge, is sent as it is.
func (p *Page) forStudents() link.State {
	state := p.Shared().Without("present", "program", "embed", "hide").Without(p.site.Carried...)
	if !p.currentView().Lead.IsZero() {
		return state
	}
	about := p.route.puzzle.About()
	state = state.Only(slices.Concat(about.InputKeys, about.Options, []string{"lang"})...)
	if slices.ContainsFunc(p.site.viewsOf(p.route.puzzle), func(v View) bool { return v.Key == "predict" }) {
		return state.With("view", "predict")
	}
	return state.WithFlag("hide", true)
}

func (p *Page) sendToStudents() {
	url := p.Href(p.route.Path, p.forStudents())
	p.OpenDialog(sendWords, func() *ui.Node { return p.ScanCard(url) })
}

// scanned is the latest QR code, kept because encoding one is slow.
type scanned struct {
	url  string
	code *ui.Node
}

// ScanCard shows a URL as a large QR code and in writing, and says when phones cannot use it.
func (p *Page) ScanCard(url string) *ui.Node {
	if p.scanned.url != url {
		code, fits := qrcode.Picture(url, say.Text{EN: "QR code of the link below", KO: "아래 링크의 QR 코드"})
		if !fits {
			code = ui.P("notice", say.Text{
				EN: "This link has {0} characters, but a QR code that phones can read holds only {1}. Copy the link and send that instead.",
				KO: "이 링크는 {0}자인데, 휴대폰으로 읽을 수 있는 QR 코드에는 {1}자까지만 들어갑니다. 링크를 복사해서 보내세요.",
			}.With(say.Grouped(len(url)), say.Grouped(qrcode.MaxLength))).Test("too-long")
		}
		p.scanned = scanned{url, code}
	}
	return ui.Div("scan-card",
		p.scanned.code,
		ui.El("p", "scan-url", ui.Text(say.Short(url, 120))).Test("scan-url"),
		ui.Button("button", func() { p.CopyLink(url) }, ui.Say(say.Text{EN: "Copy the link", KO: "링크 복사"})).Test("copy-scan-url"),
		LoopbackWarning(url),
	)
}
