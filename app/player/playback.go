// Package player steps through anything that has steps: by buttons, keys, a scrubber or by itself.
package player

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/widget"
)

// Player is the controls of one run. No link restores its playing or its speed.
type Player struct {
	screen lab.Screen
	goTo   func(k uint64)
	at     Position

	speed int    // an index into speeds
	stop  func() // cancels the next move; nil while paused
}

// Position is where a player stands.
type Position struct {
	Step, Last uint64
	// LengthHidden leaves out the scrubber and the number of steps, which would give an answer away.
	LengthHidden bool
}

// New returns a player that moves by calling goTo, and learns where it is from Sync.
func New(screen lab.Screen, goTo func(k uint64)) *Player { return &Player{screen: screen, goTo: goTo} }

// Sync pauses if anything but the player has moved the run, or a dialog has opened.
func (p *Player) Sync(at Position) {
	if at.Step != p.at.Step || at.Last != p.at.Last || p.screen.Overlay().DialogOpen() {
		p.Pause()
	}
	p.at = at
}

const stepTime = 1200 * time.Millisecond

var speeds = []struct {
	name  string
	delay time.Duration
}{{"1×", stepTime}, {"2×", stepTime / 2}, {"4×", stepTime / 4}, {"32×", stepTime / 32}, {"½×", stepTime * 2}}

// Playing reports whether it moves on by itself.
func (p *Player) Playing() bool { return p.stop != nil }

// Pause stops playing.
func (p *Player) Pause() {
	if p.Playing() {
		p.stop()
		p.stop = nil
	}
}

func (p *Player) move(k uint64) {
	p.Pause()
	p.goTo(k)
	p.screen.Refresh()
}

func (p *Player) togglePlay() {
	switch {
	case p.Playing():
		p.Pause()
	case p.at.Step == p.at.Last:
		p.playFrom(0)
	default:
		p.playFrom(p.at.Step + 1)
	}
}

func (p *Player) playFrom(k uint64) {
	if p.move(k); k < p.at.Last {
		p.stop = browser.After(speeds[p.speed].delay, func() { p.playFrom(k + 1) })
	}
}

func (p *Player) changeSpeed() {
	if p.speed = (p.speed + 1) % len(speeds); p.Playing() {
		p.playFrom(p.at.Step)
	}
}

func (p *Player) first() { p.move(0) }
func (p *Player) last()  { p.move(p.at.Last) }
func (p *Player) back()  { p.move(max(p.at.Step, 1) - 1) }

func (p *Player) next() {
	if p.at.Step < p.at.Last {
		p.move(p.at.Step + 1)
	}
}

var (
	firstWords = say.Text{EN: "First step", KO: "처음으로"}
	backWords  = say.Text{EN: "Previous step", KO: "이전 단계"}
	nextWords  = say.Text{EN: "Next step", KO: "다음 단계"}
	lastWords  = say.Text{EN: "Last step", KO: "마지막으로"}
)

// Keys lists the player's shortcuts.
func (p *Player) Keys() []widget.Key {
	backward, forward := widget.StepKeys(p.at.Step == 0, p.at.Step == p.at.Last)
	return []widget.Key{
		widget.Bind(nextWords, p.next, forward...),
		widget.Bind(backWords, p.back, backward...),
		widget.Bind(say.Text{EN: "Play or pause", KO: "재생, 멈춤"}, p.togglePlay, " "),
		widget.Bind(firstWords, p.first, "Home"),
		widget.Bind(lastWords, p.last, "End"),
	}
}
