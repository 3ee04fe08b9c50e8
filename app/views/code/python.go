package code

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

type pythonState int

const (
	unstarted pythonState = iota
	loading
	failed
	ready
)

// python is the download and start of the editor and the sandbox.
type python struct {
	state   pythonState
	percent int
	waiting func() // to be called when it is ready
	refresh func()
}

func (p *python) start() {
	p.state, p.percent = loading, 0
	browser.StartLanguage("python", p.progress, func(failure string) { p.started(failure == "") })
}

func (p *python) progress(percent int) {
	if percent != p.percent {
		p.percent = percent
		p.refresh()
	}
}

func (p *python) started(ok bool) {
	if p.state = failed; ok {
		p.state = ready
		p.whenReady(p.waiting)
	}
	p.refresh()
}

// whenReady calls f now or later, in place of whatever was waiting.
func (p *python) whenReady(f func()) {
	p.waiting = f
	switch {
	case f == nil:
	case p.state == ready:
		p.waiting = nil
		f()
	case p.state == failed:
		p.start()
	}
}

func (p *python) draw() *ui.Node {
	switch p.state {
	case ready:
		return ui.Div("code-python").Test("code-ready")
	case failed:
		return ui.Div("error code-python",
			ui.P("", say.Text{
				EN: "Python did not load. It needs a connection the first time, and a recent browser.",
				KO: "Python을 불러오지 못했습니다. 처음 한 번은 인터넷에 연결되어 있어야 하고, 최신 브라우저가 필요합니다.",
			}),
			ui.Button("button", p.start, ui.Say(say.Text{EN: "Retry", KO: "다시 시도"})).Test("code-retry"),
		).Attr("role", "alert")
	}
	words := say.Text{EN: "Downloading Python: {0}%", KO: "Python을 내려받는 중: {0}%"}.With(say.N(p.percent))
	if p.percent == 100 {
		words = say.Text{EN: "Starting Python…", KO: "Python을 시작하는 중…"}
	}
	return progress(words, p.percent, 100).Test("code-loading")
}

// progress is a bar under its words. With a total of 0 it only shows that something is going on.
func progress(words say.Text, done, total int) *ui.Node {
	bar := ui.El("progress", "").Label(words).AttrIf(total > 0, "max", say.N(total)).AttrIf(total > 0, "value", say.N(done))
	return ui.Div("code-progress", ui.P("", words), bar)
}
