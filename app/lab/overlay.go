package lab

import (
	"time"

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

type toast struct {
	words  say.Text
	cancel func()
}

const toastTime = 4 * time.Second

// Toast confirms something in a line that soon goes away.
func (p *Page) Toast(words say.Text) {
	if p.toast.cancel != nil {
		p.toast.cancel()
	}
	p.toast = toast{words, browser.After(toastTime, func() {
		p.toast = toast{}
		p.Refresh()
	})}
	p.Refresh()
}

// drawToast leaves the toast to an open dialog, behind which nothing is seen or heard.
func (p *Page) drawToast() *ui.Node { return ui.If(p.dialog.draw == nil, p.toastLine()) }

func (p *Page) toastLine() *ui.Node {
	return ui.Div("toast", ui.If(!p.toast.words.IsZero(), ui.P("", p.toast.words).Test("toast"))).Attr("role", "status")
}

// Copy puts text on the clipboard and confirms it. Where the browser refuses, it shows the text for
// copying by hand. Call it from a click.
func (p *Page) Copy(text string, confirmation say.Text) {
	browser.Copy(text, func(ok bool) {
		if ok {
			p.Toast(confirmation)
			return
		}
		p.OpenDialog(say.Text{EN: "Copy it from here", KO: "여기에서 복사하세요"}, func() *ui.Node {
			return ui.Div("stack",
				ui.P("soft", say.Text{
					EN: "This browser lets no page copy for you. Select the text and copy it.",
					KO: "이 브라우저에서는 자동으로 복사할 수 없습니다. 아래 내용을 선택해서 복사하세요.",
				}),
				ui.TextArea("field", 5).Field("copy-text", text, nil).Test("copy-text").
					Label(say.Text{EN: "Text to copy", KO: "복사할 내용"}),
			)
		})
	})
}
