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
	search   *Search
	runs     int
	effort   uint64
	elapsed  time.Duration
}

// Lap is what one search costs. Its Work is 0 until it has been measured.
type Lap struct {
	Work    uint64
	Seconds float64
}

// running puts the quick methods first, so that their results show while the others work.
var running = [Methods]Method{KeepRemainder, AddPowers, Formula, ConvertText}

// Effort is work, with an allowance for what starting a search and trying a repunit cost besides.
// A slice of it takes about a millisecond. A search that takes less is repeated for an average,
// since a browser's clock is coarse.
const (
	sliceEffort = 200_000
	lapEffort   = 3 * sliceEffort
	startEffort = 50
	tryEffort   = 5
)

// NewRace prepares a race. There is none for an n past JudgeMax, or without a repunit.
func NewRace(n uint64) (*Race, bool) {
	if n > JudgeMax {
		return nil, false
	}
	length, exists := Length(n)
	if !exists {
		return nil, false
	}
	return &Race{N: uint32(n), Length: int(length)}, true
}

// Advance runs for a few milliseconds at most, and returns the share of the race that is over.
func (r *Race) Advance() (share float64, done bool) {
	if r.finished == len(running) {
		return 1, true
	}
	method, start := running[r.finished], time.Now()
	for end := r.effort + sliceEffort; r.effort < end; {
		if r.search == nil {
			r.search, r.effort = NewSearch(method, r.N), r.effort+startEffort
		}
		before := r.search.Work()
		r.search.Next()
		r.effort += r.search.Work() - before + tryEffort
		if !r.search.Found {
			continue
		}
		if r.runs++; r.effort >= lapEffort {
			r.Laps[method] = Lap{r.search.Work(), (r.elapsed + time.Since(start)).Seconds() / float64(r.runs)}
			r.finished, r.search, r.runs, r.effort, r.elapsed = r.finished+1, nil, 0, 0, 0
			return r.share(), r.finished == len(running)
		}
		r.search = nil
	}
	r.elapsed += time.Since(start)
	return r.share(), false
}

// share counts only the last two methods, which take nearly all the time and grow with the cube.
func (r *Race) share() float64 {
	laps := float64(r.finished - 2)
	if r.search != nil && r.runs == 0 {
		laps += math.Pow(float64(r.search.Ones)/float64(r.Length), 3)
	}
	return max(laps, 0) / 2
}
