// Package player steps through anything that has steps: by buttons, keys, a scrubber or by itself.
package player

import (
	"cmp"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/widget"
)

// Player is the controls of one run. No link restores its playing or its speed.
type Player struct {
	host   lab.Host
	goTo   func(k uint64, beat int)
	at     Position
	motion motion

	inLesson bool

	speed int    // an index into speeds
	stop  func() // cancels the next move; nil while paused
}

// Position is where a player stands.
type Position struct {
	Step, Last uint64
	// Beat is the beat that the step stands at, from 1, or 0 if the step is whole, as it is at its
	// last beat. Beats is how many the step has, or 0 in a run without beats.
	Beat, Beats int
	// ByBeat makes Next, Back and Play move one beat.
	ByBeat bool
	// LengthHidden leaves out the scrubber and the number of steps, which would give an answer away.
	LengthHidden bool
	// LastWithheld leaves the clicker to a lesson one step early, so that it goes on without the answer.
	LastWithheld bool
}

func (at Position) atEnd() bool { return at.Step == at.Last && at.Beat == 0 }

// reached is how many of the step's beats are on show.
func (at Position) reached() int { return cmp.Or(at.Beat, at.Beats) }

func (at Position) following() (k uint64, beat int) {
	switch {
	case !at.ByBeat:
		return at.Step + 1, 0
	case at.Beat == 0:
		return at.Step + 1, 1
	}
	return at.Step, at.Beat + 1
}

func (at Position) preceding() (k uint64, beat int) {
	if at.ByBeat && at.reached() > 1 {
		return at.Step, at.reached() - 1
	}
	return max(at.Step, 1) - 1, 0
}

// New returns a player that moves by calling goTo, and learns where it is from Sync.
func New(host lab.Host, goTo func(k uint64)) *Player {
	return NewWithBeats(host, func(k uint64, _ int) { goTo(k) })
}

// NewWithBeats is New for a run whose steps have beats. To goTo, both 0 and the last beat mean the whole step.
func NewWithBeats(host lab.Host, goTo func(k uint64, beat int)) *Player {
	return &Player{host: host, goTo: goTo}
}

// Sync comes to rest if anything but the player has moved the run, or a dialog has opened.
func (p *Player) Sync(at Position) {
	if at.Step != p.at.Step || at.Beat != p.at.Beat || at.Last != p.at.Last || p.host.Overlay().DialogOpen() {
		p.Rest()
	}
	p.at, p.inLesson = at, p.host.State().InLesson()
}

// A step with beats gets the time for its animation, which beats.css sets, and a moment to be seen.
const (
	plainStepTime    = 1200 * time.Millisecond
	animatedStepTime = 2400 * time.Millisecond
)

// tooFastToSee is the index of the speed at which no step is animated.
const tooFastToSee = 3

// speeds are in halves of the usual one.
var speeds = []struct {
	name   string
	halves time.Duration
}{{"1×", 2}, {"2×", 4}, {"4×", 8}, {"32×", 64}, {"½×", 1}}

// Playing reports whether it moves on by itself.
func (p *Player) Playing() bool { return p.stop != nil }

func (p *Player) Pause() {
	if p.Playing() {
		p.stop()
		p.stop = nil
	}
}

// Rest pauses, and ends the step's animation.
func (p *Player) Rest() {
	p.Pause()
	p.motion.running = false
}

// jump shows a place at once, with no animation.
func (p *Player) jump(k uint64, beat int) {
	p.Rest()
	p.goTo(k, beat)
	p.host.Refresh()
}

// PlayStep goes to the whole of step k, and plays its beats.
func (p *Player) PlayStep(k uint64) {
	p.jump(k, 0)
	p.motion.start(0, p.at.Beats, 0)
}

func (p *Player) advance(speed int) {
	if p.at.atEnd() {
		return
	}
	k, beat := p.at.following()
	p.jump(k, beat)
	p.motion.start(max(beat-1, 0), p.at.reached(), speed)
}

func (p *Player) togglePlay() {
	switch {
	case p.Playing():
		p.Pause()
	case p.at.atEnd():
		p.first()
		p.playOn()
	default:
		p.playNext()
	}
}

func (p *Player) playNext() {
	p.advance(p.speed)
	p.playOn()
}

func (p *Player) playOn() {
	delay := plainStepTime
	if p.at.Beats > 1 {
		delay = animatedStepTime
	}
	if p.Pause(); !p.at.atEnd() {
		p.stop = browser.After(delay*2/speeds[p.speed].halves, p.playNext)
	}
}

func (p *Player) changeSpeed() {
	if p.speed = (p.speed + 1) % len(speeds); p.Playing() {
		p.playOn()
	}
}

func (p *Player) first() { p.jump(0, 0) }
func (p *Player) last()  { p.jump(p.at.Last, 0) }
func (p *Player) back()  { p.jump(p.at.preceding()) }
func (p *Player) next()  { p.advance(0) }

var (
	firstWords = say.Text{EN: "First step", KO: "처음으로"}
	backWords  = say.Text{EN: "Back", KO: "이전"}
	nextWords  = say.Text{EN: "Next", KO: "다음"}
	lastWords  = say.Text{EN: "Last step", KO: "마지막으로"}
)

// Keys lists the player's shortcuts.
func (p *Player) Keys() []widget.Key {
	coming, _ := p.at.following()
	backward, forward := widget.StepKeys(p.at.Step == 0, p.at.atEnd() || p.at.LastWithheld && coming == p.at.Last)
	return append(p.strideKeys(),
		widget.Bind(nextWords, p.next, forward...),
		widget.Bind(backWords, p.back, backward...),
		widget.Bind(say.Text{EN: "Play or pause", KO: "재생, 멈춤"}, p.togglePlay, " "),
		widget.Bind(firstWords, p.first, "Home"),
		widget.Bind(lastWords, p.last, "End"),
	)
}

// strideKeys take a clicker through a lesson's stop in a few presses, however long its run is.
func (p *Player) strideKeys() (keys []widget.Key) {
	const presses = 4
	step, end := p.at.Step, p.at.Last
	if p.at.LastWithheld {
		end = max(end, 1) - 1
	}
	if !p.inLesson || end <= presses && !p.at.ByBeat {
		return nil
	}
	stride := (max(end, 1)-1)/presses + 1
	if step < end {
		keys = append(keys, widget.Bind(say.Text{}, func() { p.jump(step+min(stride-step%stride, end-step), 0) }, "PageDown"))
	}
	if step > 0 {
		keys = append(keys, widget.Bind(say.Text{}, func() { p.jump((step-1)/stride*stride, 0) }, "PageUp"))
	}
	return keys
}
