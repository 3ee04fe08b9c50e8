package lab

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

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
