package player

import (
	"math/bits"
	"strconv"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Draw draws the buttons and the scrubber.
func (p *Player) Draw() *ui.Node {
	k, last := p.at.Step, p.at.Last
	move := func(id string, shape ui.Shape, words say.Text, run func(), atEnd bool) *ui.Node {
		return ui.Button("button icon-only to-"+id, run, ui.Icon(shape)).Tip(words).Disabled(atEnd).Test(id)
	}
	playWord := say.Text{EN: "Play", KO: "재생"}
	if p.Playing() {
		playWord = say.Text{EN: "Pause", KO: "멈춤"}
	}
	return ui.Div("card-foot player",
		move("first", ui.First, firstWords, p.first, k == 0),
		move("prev", ui.Previous, backWords, p.back, k == 0),
		ui.Button("button primary to-next", p.next, ui.Say(nextWords), ui.Icon(ui.Next)).Disabled(p.at.atEnd()).Test("next"),
		move("last", ui.Last, lastWords, p.last, p.at.atEnd()),
		ui.Button("button play", p.togglePlay, ui.Say(playWord)).Test("play"),
		p.speedButton(),
		p.scrubber(k, last),
		ui.Span("step-count", ui.Say(p.stepCount(k, last))).ClassIf(last >= 1e6 && !p.at.LengthHidden || k >= 1e6, "long"),
		p.beatDots(),
	).Group(say.Text{EN: "Player", KO: "재생 조작"}).
		Test("player").Attr("data-step", say.N(k)).Attr("data-steps", say.N(last)).AttrIf(p.at.ByBeat, "data-beat", say.N(p.at.reached()))
}

func (p *Player) speedButton() *ui.Node {
	if !p.Playing() {
		return nil
	}
	speed := speeds[p.speed].name
	return ui.Button("button speed", p.changeSpeed, ui.Text(speed)).Tip(say.Text{EN: "Speed: {0}", KO: "속도: {0}"}.With(speed)).Test("speed")
}

func (p *Player) beatDots() *ui.Node {
	if !p.at.ByBeat {
		return nil
	}
	dots := ui.Span("beat-dots")
	for beat := range p.at.Beats {
		dots.Add(ui.Span("").ClassIf(beat < p.at.reached(), "reached"))
	}
	return dots.Picture(say.Text{EN: "Part {0} of {1} of this step", KO: "이 단계의 {1}개 중 {0}번째 부분"}.With(say.N(p.at.reached()), say.N(p.at.Beats)))
}

func (p *Player) stepCount(k, last uint64) say.Text {
	words := say.Text{EN: "step {0} of {1}", KO: "{0} / {1}단계"}
	switch {
	case p.at.LengthHidden:
		words = say.Text{EN: "step {0}", KO: "{0}단계"}
	case last >= 1000:
		words = say.Same("{0} /\u00a0{1}")
	}
	return words.With(say.N(k), say.N(last))
}

// notches is the most places that the scrubber has. A browser holds its value in a float, which
// cannot count 10¹⁸ steps.
const notches = 100_000

func (p *Player) scrubber(k, last uint64) *ui.Node {
	if p.at.LengthHidden {
		return ui.Span("scrubber")
	}
	top := max(min(last, notches), 1)
	scrubbed := func(value string) {
		notch, _ := strconv.ParseUint(value, 10, 64)
		p.jump(scale(min(notch, top), top, last), 0)
	}
	return ui.El("input", "scrubber").Attr("type", "range").Attr("min", "0").Attr("max", say.N(top)).
		Field("scrubber", say.N(scale(k, max(last, 1), top)), scrubbed).Test("scrubber").
		Label(say.Text{EN: "Step", KO: "단계"}).AttrSay("aria-valuetext", p.stepCount(k, last))
}

// scale returns part/whole of size, for a part no greater than the whole.
func scale(part, whole, size uint64) uint64 {
	high, low := bits.Mul64(part, size)
	scaled, _ := bits.Div64(high, low, whole)
	return scaled
}

// Narration is the step's sentence. It is announced at each step, but not while playing, which would
// flood a screen reader. The offers, such as a button, stand beside it.
func (p *Player) Narration(sentence say.Text, offers ...*ui.Node) *ui.Node {
	live := "polite"
	if p.Playing() {
		live = "off"
	}
	return ui.Div("narration", offers...).Add(ui.P("", sentence).Test("narration")).Attr("aria-live", live).Attr("aria-atomic", "true")
}
