package share

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var sendWords = say.Text{EN: "Send to students", KO: "학생에게 보내기"}

// unanswered is the page's task, with none of the work on it. A view that only shows the answer gives
// way to the one that asks, or else to the page's first view with the answer covered.
func unanswered(p lab.Shell) link.State {
	route, state := p.Site().RouteAt(p.Path()), p.Shared().Outside(link.Step)
	if view, _ := p.Current(); view.Lead.IsZero() && !view.Scored {
		state = state.Without("view")
		if i := slices.IndexFunc(route.Views, func(v lab.View) bool { return v.Asks }); i >= 0 {
			state = state.With("view", route.Views[i].Key)
		}
	}
	task := route.TaskIn(state)
	return task.Outside(link.View).Merge(state.In(link.Language)).Merge(task).WithFlag("hide", route.ViewIn(state).HasProgram)
}

func (s *sharing) sendToStudents() {
	p, card := s.page, &ScanCard{}
	url := p.Href(p.Path(), unanswered(p))
	p.Overlay().OpenDialog(sendWords, func() *ui.Node { return card.Draw(p, url) })
}

// ScanCard shows a URL as a large QR code and in writing. It keeps the latest code, since encoding one is slow.
type ScanCard struct {
	url  string
	code *ui.Node
}

// Draw also says when phones cannot use the URL.
func (c *ScanCard) Draw(p lab.Host, url string) *ui.Node {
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
