package share

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var sendWords = say.Text{EN: "Send to students", KO: "학생에게 보내기"}

// forStudents is the same input in the view that asks, or else with its answer covered. A view with
// inputs of its own, such as a challenge, is sent as its task.
func forStudents(p lab.Shell) link.State {
	if view, _ := p.Current(); !view.Lead.IsZero() || p.Problem().Puzzle == nil {
		if view.Scored {
			return p.Site().RouteAt(p.Path()).TaskIn(p.State()).Merge(p.State().In(link.Language))
		}
		return p.Shared().Outside(link.Display | link.Cover | link.Lesson)
	}
	state := p.Shared().In(link.Input | link.Option | link.Language)
	for _, view := range p.Site().RouteAt(p.Path()).Views {
		if view.Asks {
			return state.With("view", view.Key)
		}
	}
	return state.WithFlag("hide", true)
}

func (s *sharing) sendToStudents() {
	p, card := s.page, &ScanCard{}
	url := p.Href(p.Path(), forStudents(p))
	p.Overlay().OpenDialog(sendWords, func() *ui.Node { return card.Draw(p, url) })
}

// ScanCard shows a URL as a large QR code and in writing. It keeps the latest code, since encoding one is slow.
type ScanCard struct {
	url  string
	code *ui.Node
}

// Draw also says when phones cannot use the URL.
func (c *ScanCard) Draw(p lab.Screen, url string) *ui.Node {
	if c.url != url {
		code, fits := qrcode.Picture(url, say.Text{EN: "QR code of the link below", KO: "아래 링크의 QR 코드"})
		if !fits {
			code = ui.P("notice", say.Text{
				EN: "This link has {0} characters, but a QR code that phones can read holds only {1}. Copy the link and send that instead.",
				KO: "이 링크는 {0}자인데, 휴대폰으로 읽을 수 있는 QR 코드에는 {1}자까지만 들어갑니다. 링크를 복사해서 보내세요.",
			}.With(say.Grouped(len(url)), say.Grouped(qrcode.MaxLength))).Test("too-long")
		}
		*c = ScanCard{url, code}
	}
	return ui.Div("scan-card",
		c.code,
		ui.El("p", "scan-url", ui.Text(say.Short(url, 120))).Test("scan-url"),
		ui.Button("button", func() { CopyLink(p, url) }, ui.Say(say.Text{EN: "Copy the link", KO: "링크 복사"})).Test("copy-scan-url"),
		LoopbackWarning(url),
	)
}
