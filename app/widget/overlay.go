// Package widget holds the controls that several views use: dialogs, toasts, switches, keys and
// program listings. It knows nothing of links or puzzles.
package widget

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	CloseWord  = say.Text{EN: "Close", KO: "닫기"}
	CopyWord   = say.Text{EN: "Copy", KO: "복사"}
	InputWord  = say.Text{EN: "Input", KO: "입력"}
	OutputWord = say.Text{EN: "Output", KO: "출력"}
)

// Overlay is what lies over a page: one dialog and one toast.
type Overlay struct {
	redraw func()

	title say.Text
	body  func() *ui.Node // nil while no dialog is open

	toast     say.Text
	stopToast func()
}

// NewOverlay returns an overlay that calls redraw when it has changed.
func NewOverlay(redraw func()) *Overlay { return &Overlay{redraw: redraw, stopToast: func() {}} }

// OpenDialog shows a modal dialog, whose body is drawn anew with the page.
func (o *Overlay) OpenDialog(title say.Text, body func() *ui.Node) {
	o.title, o.body = title, body
	o.redraw()
}

// DialogOpen reports whether a dialog has the reader's attention.
func (o *Overlay) DialogOpen() bool { return o.body != nil }

// CloseDialog closes the dialog, if one is open.
func (o *Overlay) CloseDialog() {
	if o.DialogOpen() {
		browser.CloseModal()
	}
	o.body = nil
}

const toastTime = 4 * time.Second

// Toast confirms something in a line that soon goes away.
func (o *Overlay) Toast(words say.Text) {
	o.stopToast()
	o.toast, o.stopToast = words, browser.After(toastTime, func() {
		o.toast = say.Text{}
		o.redraw()
	})
	o.redraw()
}

// Copy puts text on the clipboard and confirms it. Where the browser refuses, it shows the text for
// copying by hand. Call it from a click.
func (o *Overlay) Copy(text string, confirmation say.Text) {
	browser.Copy(text, func(ok bool) {
		if ok {
			o.Toast(confirmation)
			return
		}
		o.OpenDialog(say.Text{EN: "Copy it from here", KO: "여기에서 복사하세요"}, func() *ui.Node {
			return ui.Div("stack",
				ui.P("soft", say.Text{
					EN: "This browser blocks automatic copying. Select the text and copy it.",
					KO: "이 브라우저에서는 자동으로 복사할 수 없습니다. 아래 내용을 선택해서 복사하세요.",
				}),
				ui.TextArea("field", 5).Field("copy-text", text, nil).Test("copy-text").
					Label(say.Text{EN: "Text to copy", KO: "복사할 내용"}),
			)
		})
	})
}

// Draw returns the dialog and the toast. An open dialog holds the toast, since nothing behind it is
// seen or heard.
func (o *Overlay) Draw() (dialog, toast *ui.Node) {
	toast = ui.Div("toast", ui.If(!o.toast.IsZero(), ui.P("", o.toast).Test("toast"))).Attr("role", "status")
	if !o.DialogOpen() {
		return nil, toast
	}
	return ui.El("dialog", "dialog",
		ui.Div("dialog-body",
			ui.Div("dialog-head",
				ui.El("h2", "", ui.Say(o.title)).Attr("id", "dialog-title"),
				ui.Button("button icon-only quiet", o.CloseDialog, ui.Icon(ui.Close)).Tip(CloseWord).Test("close"),
			),
			o.body(),
			toast,
		),
	).Attr("aria-labelledby", "dialog-title").
		On("close", func(browser.Event) { o.body = nil }).
		On("mousedown", func(e browser.Event) {
			if e.Direct() { // a press on the backdrop, since the body covers the rest
				o.CloseDialog()
			}
		}), nil
}
