package lab

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Watch is the view that steps through a run: picture, sentence and player beside the program.
func Watch() View {
	return View{Key: "watch", Name: say.Text{EN: "Watch", KO: "보기"}, Draw: (*Page).watch}
}

func (p *Page) watch() *ui.Node {
	frame := p.Run().Frame(p, p.Step(), Whole)
	p.bindPlayerKeys()
	stage := Stage(frame.Picture, p.narration(frame.Sentence), p.player())
	if !p.showsProgram() {
		return ui.Div("watch alone", stage)
	}
	return ui.Div("watch", stage, p.codePane(frame))
}

// Stage is the card that holds a Watch picture, with whatever goes under it. Its picture is the
// one that Share saves.
func Stage(picture *ui.Node, under ...*ui.Node) *ui.Node {
	return ui.Div("card stage", ui.Div("picture", picture).Attr("data-picture", "1")).Add(under...)
}

// narration is announced at each step, but not while playing, which would flood a screen reader.
func (p *Page) narration(sentence say.Text) *ui.Node {
	live := "polite"
	if p.playback.playing() {
		live = "off"
	}
	return ui.Div("narration", ui.P("", sentence).Test("narration")).Attr("aria-live", live).Attr("aria-atomic", "true")
}

func (p *Page) showsProgram() bool {
	return p.mode() == ordinary || p.Presenting() && p.state.Flag("program")
}
