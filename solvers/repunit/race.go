package repunit

import (
	"math"
	"time"
)

// Race runs every method on one n, a slice at a time, and measures them.
type Race struct {
	N      uint32
	Length int
	Laps   [Methods]Lap

	finished int // methods, in the order of running
	trials   int // of the current method
	trial    trial
}

// trial is one timing. A search of less than a slice is repeated for an average, since a browser's
// clock is coarse.
type trial struct {
	search   *search
	searches int
	effort   uint64
	elapsed  time.Duration
}

// Lap is what one search costs. Its Work is 0 until it has been measured.
type Lap struct {
	Work    uint64
	Seconds float64
}

// runOrder puts the quick methods first, so that their results show while the others work.
var runOrder = [Methods]Method{KeepRemainder, AddPowers, Formula, ConvertText}

// Effort is counted operations, plus a fixed amount for each search and each repunit tried.
// sliceEffort takes a millisecond or two. A search under longWork is timed mostTrials times and the
// best time counts, since one pause of the browser can spoil a short timing.
const (
	sliceEffort = 200_000
	mostTrials  = 3
	longWork    = 50 * sliceEffort
	startEffort = 50
	tryEffort   = 5
)

// NewRace prepares a race. There is none for an n past JudgeMax, or without a repunit.
func NewRace(n uint64) (*Race, bool) {
	length, exists := Length(n)
	if n > JudgeMax || !exists {
		return nil, false
	}
	return &Race{N: uint32(n), Length: int(length)}, true
}

// Advance runs for a few milliseconds at most, and returns the share of the race that is over.
func (r *Race) Advance() (share float64, done bool) {
	if r.finished == len(runOrder) {
		return 1, true
	}
	start := time.Now()
	work := r.slice()
	if r.trial.elapsed += time.Since(start); work > 0 {
		r.record(Lap{work, r.trial.elapsed.Seconds() / float64(r.trial.searches)})
	}
	return r.share(), r.finished == len(runOrder)
}

// slice goes on with the trial. If that ends it, it returns the work of one search.
func (r *Race) slice() (work uint64) {
	t := &r.trial
	for end := t.effort + sliceEffort; t.effort < end; {
		if t.search == nil || t.search.found {
			t.search = newSearch(runOrder[r.finished], r.N)
			t.searches, t.effort = t.searches+1, t.effort+startEffort
		}
		before := t.search.work
		t.search.next()
		t.effort += t.search.work - before + tryEffort
		if t.search.found && t.effort >= sliceEffort {
			return t.search.work
		}
	}
	return 0
}

func (r *Race) record(lap Lap) {
	if best := &r.Laps[runOrder[r.finished]]; r.trials == 0 || lap.Seconds < best.Seconds {
		*best = lap
	}
	r.trial, r.trials = trial{}, r.trials+1
	if r.trials == mostTrials || lap.Work > longWork {
		r.finished, r.trials = r.finished+1, 0
	}
}

// share counts only the last two methods, which take nearly all the time and grow with the cube.
func (r *Race) share() float64 {
	laps := float64(r.finished - 2)
	if search := r.trial.search; search != nil && search.work > longWork {
		laps += math.Pow(float64(search.ones)/float64(r.Length), 3)
	}
	return max(laps, 0) / 2
}
