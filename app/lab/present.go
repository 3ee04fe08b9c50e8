package lab

import (
	"cmp"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// presenter is the controls of Present.
type presenter struct{ *Page }

var (
	leaveWords = say.Text{EN: "Leave Present", KO: "발표 끝내기"}
	fillWords  = say.Text{EN: "Full screen", KO: "전체 화면"}
)

func (p presenter) start() {
	p.Replace(p.state.WithFlag("present", true).WithFlag("hide", true))
	fillScreen()
}

// stop leaves the answer covered, so that a stray Esc gives nothing away.
func (p presenter) stop() {
	p.Replace(p.state.Outside(link.Display))
	browser.SetFullscreen(false)
}

func fillScreen() { browser.SetFullscreen(true) }

// followFullscreen leaves Present with the full screen, since the page never hears that Esc.
func (p presenter) followFullscreen(browser.Event) {
	if p.Mode() == Presenting && !browser.Fullscreen() {
		p.stop()
	}
	p.Refresh()
}

func (p presenter) toggleProgram() { p.Replace(p.state.WithFlag("program", !p.state.Flag("program"))) }

func (p presenter) keys() (keys []widget.Key) {
	if p.Mode() != Presenting {
		return append(keys, widget.Bind(say.Text{EN: "Present", KO: "발표하기"}, p.start, "KeyF"))
	}
	if p.view.HasProgram {
		keys = append(keys, widget.Bind(say.Text{EN: "Show or hide the code", KO: "코드 보이기, 감추기"}, p.toggleProgram, "KeyC"))
	}
	if browser.CanFillScreen() { // a link may not take the screen until a key is pressed
		return append(keys, widget.Bind(fillWords, fillScreen, "KeyF"), widget.Bind(leaveWords, p.stop, "Escape"))
	}
	return append(keys, widget.Bind(leaveWords, p.stop, "KeyF", "Escape"))
}

// caption stands where a lesson has its prompt.
func (p presenter) caption() *ui.Node {
	if p.state.InLesson() {
		return nil
	}
	return ui.Div("caption", ui.El("b", "", ui.Say(p.route.Name)), ui.P("soft", cmp.Or(p.view.Lead, p.route.Description)))
}

func (p presenter) tools() *ui.Node {
	program := ui.Button("button", p.toggleProgram, ui.Say(say.Text{EN: "Code", KO: "코드"})).Pressed(p.state.Flag("program"))
	return ui.Div("tools", ui.If(p.view.HasProgram, program.Test("program-toggle"))).Add(p.slot(PresenterTools)...).Add(
		ui.If(browser.CanFillScreen(), ui.Button("button icon-only", fillScreen, ui.Icon(ui.Expand)).Tip(fillWords)),
		ui.Button("button icon-only", p.stop, ui.Icon(ui.Close)).Tip(leaveWords).Test("leave-present"),
	)
}
