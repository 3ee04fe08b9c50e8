package player

import (
	"math"
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/widget"
)

func TestScrubberReachesBothEndsOfAnyRun(t *testing.T) {
	for _, last := range []uint64{1, 5, notches, notches + 1, math.MaxUint64} {
		top := min(last, notches)
		if scale(0, top, last) != 0 || scale(top, top, last) != last || scale(last, last, top) != top {
			t.Errorf("a run of %d steps", last)
		}
	}
}

func TestLineByLineVisitsEachBeatBothWays(t *testing.T) {
	type place struct {
		step uint64
		beat int
	}
	places := []place{{0, 0}, {1, 1}, {1, 2}, {1, 0}, {2, 1}, {2, 2}, {2, 0}}
	position := func(p place) Position {
		return Position{Step: p.step, Last: 2, Beat: p.beat, Beats: []int{1, 3, 3}[p.step], ByBeat: true}
	}
	for i := 1; i < len(places); i++ {
		if k, beat := position(places[i-1]).following(); (place{k, beat % 3}) != places[i] {
			t.Errorf("after %v comes step %d, beat %d", places[i-1], k, beat)
		}
		if k, beat := position(places[i]).preceding(); (place{k, beat}) != places[i-1] {
			t.Errorf("before %v comes step %d, beat %d", places[i], k, beat)
		}
	}
}

func TestClickerIsLeftToALessonBeforeAWithheldAnswer(t *testing.T) {
	for _, c := range []struct {
		at    Position
		bound bool
	}{
		{Position{Step: 4, Last: 5}, true},
		{Position{Step: 5, Last: 5}, false},
		{Position{Step: 5, Last: 5, Beat: 1, Beats: 2, ByBeat: true}, true},
		{Position{Step: 3, Last: 5, LastWithheld: true}, true},
		{Position{Step: 4, Last: 5, LastWithheld: true}, false},
		{Position{Step: 4, Last: 5, Beat: 1, Beats: 2, ByBeat: true, LastWithheld: true}, true},
		{Position{Step: 5, Last: 5, Beat: 1, Beats: 2, ByBeat: true, LastWithheld: true}, false},
	} {
		forward := (&Player{at: c.at}).Keys()[0].Names
		if slices.Contains(forward, "PageDown") != c.bound || !slices.Contains(forward, "ArrowRight") {
			t.Errorf("at %+v, Next has the keys %v", c.at, forward)
		}
	}
}

func TestInALessonTheClickerCrossesAnyRunInFourPressesAndBack(t *testing.T) {
	for _, last := range []uint64{6, 7, 27, 1e18, math.MaxUint64} {
		p := &Player{host: stillHost{}, inLesson: true, at: Position{Last: last, LastWithheld: true}}
		p.goTo = func(k uint64, _ int) { p.at.Step = k }
		for _, way := range []struct {
			key string
			end uint64
		}{{"PageDown", last - 1}, {"PageUp", 0}} {
			for range 4 {
				if i := slices.IndexFunc(p.Keys(), func(key widget.Key) bool { return slices.Contains(key.Names, way.key) }); i >= 0 {
					p.Keys()[i].Run()
				}
			}
			if p.at.Step != way.end {
				t.Errorf("%s gets to step %d of %d", way.key, p.at.Step, last)
			}
		}
	}
}

type stillHost struct{ lab.Host }

func (stillHost) Refresh() {}
