package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var sendWords = say.Text{EN: "Send to students", KO: "학생에게 보내기"}

// forStudents is the same input in Predict, from its start. A view with inputs of its own, such as a
// challenge, is sent as it is.
func (p *Page) forStudents() link.State {
	state := p.Shared().Without("present", "program", "embed", "hide").Without(p.site.Carried...)
	if !p.currentView().Lead.IsZero() {
		return state
	}
	about := p.route.puzzle.About()
	return state.Only(slices.Concat(about.InputKeys, about.Options, []string{"lang"})...).With("view", "predict")
}

func (p *Page) sendToStudents() {
	url := p.Href(p.route.Path, p.forStudents())
	p.OpenDialog(sendWords, func() *ui.Node { return p.ScanCard(url) })
}

// ScanCard shows a URL as a large QR code and in writing, and says when phones cannot use it.
func (p *Page) ScanCard(url string) *ui.Node {
	return ui.Div("scan-card",
		ui.El("p", "scan-url", ui.Text(say.Short(url, 120))).Test("scan-url"),
		ui.Button("button", func() { p.CopyLink(url) }, ui.Say(say.Text{EN: "Copy the link", KO: "링크 복사"})).Test("copy-scan-url"),
		LoopbackWarning(url),
	)
}

func (p *Page) pictureRow() *ui.Node { return nil }
