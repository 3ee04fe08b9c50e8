package lab

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
)

// playback moves the step on by itself. No link restores it: a link opens paused.
type playback struct {
	speed int    // an index into speeds
	stop  func() // cancels the next move; nil while paused
}

const stepTime = 1200 * time.Millisecond

var speeds = []struct {
	name  string
	delay time.Duration
}{{"1×", stepTime}, {"2×", stepTime / 2}, {"4×", stepTime / 4}, {"32×", stepTime / 32}, {"½×", stepTime * 2}}

func (b playback) playing() bool { return b.stop != nil }

func (p *Page) pause() {
	if p.playback.playing() {
		p.playback.stop()
		p.playback.stop = nil
	}
}

func (p *Page) togglePlay() {
	switch {
	case p.playback.playing():
		p.pause()
	case p.atLastStep():
		p.playFrom(0)
	default:
		p.playFrom(p.Step() + 1)
	}
}

func (p *Page) playFrom(k uint64) {
	p.SetStep(k)
	if k < p.Run().Last() {
		p.playback.stop = browser.After(speeds[p.playback.speed].delay, func() {
			p.playback.stop = nil
			if p.Run() != nil {
				p.playFrom(min(p.Step()+1, p.Run().Last()))
			}
		})
	}
}

func (p *Page) changeSpeed() {
	p.playback.speed = (p.playback.speed + 1) % len(speeds)
	if p.playback.playing() {
		p.playFrom(p.Step())
	}
}

func (p *Page) first() { p.SetStep(0) }
func (p *Page) last()  { p.SetStep(p.Run().Last()) }
func (p *Page) back()  { p.SetStep(max(p.Step(), 1) - 1) }

func (p *Page) next() {
	if !p.atLastStep() {
		p.SetStep(p.Step() + 1)
	}
}

var (
	firstWords = say.Text{EN: "First step", KO: "처음으로"}
	backWords  = say.Text{EN: "Previous step", KO: "이전 단계"}
	nextWords  = say.Text{EN: "Next step", KO: "다음 단계"}
	lastWords  = say.Text{EN: "Last step", KO: "마지막으로"}
)

func (p *Page) bindPlayerKeys() {
	backward, forward := p.StepKeys(p.Step() == 0, p.atLastStep())
	p.Bind(nextWords, p.next, forward...)
	p.Bind(backWords, p.back, backward...)
	p.Bind(say.Text{EN: "Play or pause", KO: "재생, 멈춤"}, p.togglePlay, " ")
	p.Bind(firstWords, p.first, "Home")
	p.Bind(lastWords, p.last, "End")
}
