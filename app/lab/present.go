package lab

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	leaveWords   = say.Text{EN: "Leave Present", KO: "발표 끝내기"}
	programWords = say.Text{EN: "Code", KO: "코드"}
)

func (p *Page) presentButton() *ui.Node {
	return ui.Button("button present", p.present, ui.Say(say.Text{EN: "Present", KO: "발표"})).Test("present")
}

func (p *Page) present() {
	p.Replace(p.state.WithFlag("present", true).WithFlag("hide", true))
	browser.SetFullscreen(true)
}

// stopPresenting leaves the answer covered, so that a stray Esc gives nothing away.
func (p *Page) stopPresenting() {
	p.Replace(p.state.Without("present", "program"))
	browser.SetFullscreen(false)
}

// followFullscreen leaves Present with the full screen, since a browser keeps that Esc to itself.
func (p *Page) followFullscreen() {
	if p.Presenting() && !browser.Fullscreen() {
		p.stopPresenting()
	}
	p.Refresh()
}

func (p *Page) toggleProgram() { p.Replace(p.state.WithFlag("program", !p.state.Flag("program"))) }

func (p *Page) watching() bool { return p.currentView().Key == Watch().Key }

func (p *Page) bindPresentKeys() {
	if !p.Presenting() {
		p.Bind(say.Text{EN: "Present", KO: "발표하기"}, p.present, "KeyF")
		return
	}
	if p.watching() {
		p.Bind(say.Text{EN: "Show or hide the code", KO: "코드 보이기, 감추기"}, p.toggleProgram, "KeyC")
	}
	if browser.CanFillScreen() { // as after opening a link, which may not take the screen unasked
		p.Bind(fillWords, fillScreen, "KeyF")
		p.Bind(leaveWords, p.stopPresenting, "Escape")
		return
	}
	p.Bind(leaveWords, p.stopPresenting, "KeyF", "Escape")
}

var fillWords = say.Text{EN: "Full screen", KO: "전체 화면"}

func fillScreen() { browser.SetFullscreen(true) }

func (p *Page) presenterTools() *ui.Node {
	return ui.Div("tools",
		ui.If(p.watching(), ui.Button("button", p.toggleProgram, ui.Say(programWords)).Pressed(p.state.Flag("program")).Test("program-toggle")),
		ui.Button("button icon-only", p.sendToStudents, ui.Icon(ui.QRCode)).Tip(sendWords).Test("send"),
		ui.If(browser.CanFillScreen(), ui.Button("button icon-only", fillScreen, ui.Icon(ui.Expand)).Tip(fillWords)),
		ui.Button("button icon-only", p.stopPresenting, ui.Icon(ui.Close)).Tip(leaveWords).Test("leave-present"),
	)
}
