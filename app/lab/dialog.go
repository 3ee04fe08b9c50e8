package lab

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var closeWord = say.Text{EN: "Close", KO: "닫기"}

type dialog struct {
	title say.Text
	draw  func() *ui.Node
}

// OpenDialog shows a modal dialog, whose body is drawn anew with the page.
func (p *Page) OpenDialog(title say.Text, draw func() *ui.Node) {
	p.pause()
	p.dialog = dialog{title, draw}
	p.Refresh()
}

// CloseDialog closes the dialog, if one is open.
func (p *Page) CloseDialog() {
	if p.dialog.draw != nil && p.Mounted() {
		browser.CloseModal()
	}
	p.dialog = dialog{}
}

func (p *Page) drawDialog() *ui.Node {
	if p.dialog.draw == nil {
		return nil
	}
	browser.AfterRender(func() { browser.ShowModal("dialog") })
	return ui.El("dialog", "dialog",
		ui.Div("dialog-body",
			ui.Div("dialog-head",
				ui.El("h2", "", ui.Say(p.dialog.title)).Attr("id", "dialog-title"),
				ui.Button("button icon-only quiet", p.CloseDialog, ui.Icon(ui.Close)).Tip(closeWord).Test("close"),
			),
			p.dialog.draw(),
			p.toastLine(),
		),
	).Attr("aria-labelledby", "dialog-title").
		On("close", func(browser.Event) { p.dialog = dialog{} }).
		On("mousedown", func(e browser.Event) {
			if e.Direct() { // only the backdrop is the dialog's own
				p.CloseDialog()
			}
		})
}
