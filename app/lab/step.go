package lab

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Step returns the current step. One past the end means the end.
func (p *Page) Step() uint64 {
	run := p.Run()
	if run == nil {
		return 0
	}
	k, _ := parseStep(p.state.Get("step"))
	return min(k, run.Last())
}

func parseStep(text string) (k uint64, ok bool) {
	if strings.Trim(text, "0123456789") != "" {
		return 0, false
	}
	k, _ = strconv.ParseUint(text, 10, 64) // 0 when empty, and the largest value when out of range
	return k, true
}

// AtStep returns the state at step k.
func AtStep(state link.State, k uint64) link.State {
	if k == 0 {
		return state.Without("step")
	}
	return state.With("step", say.N(k))
}

// SetStep stops playing and goes to step k.
func (p *Page) SetStep(k uint64) {
	p.pause()
	p.Replace(AtStep(p.state, k))
}

func (p *Page) atLastStep() bool { return p.Run() != nil && p.Step() == p.Run().Last() }
