package player

import (
	"math"
	"testing"
)

func TestScrubberReachesBothEndsOfAnyRun(t *testing.T) {
	for _, last := range []uint64{1, 5, notches, notches + 1, math.MaxUint64} {
		top := min(last, notches)
		if scale(0, top, last) != 0 || scale(top, top, last) != last || scale(last, last, top) != top {
			t.Errorf("a run of %d steps", last)
		}
	}
}
