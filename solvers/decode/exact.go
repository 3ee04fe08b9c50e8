package decode

import (
	"strconv"

	"github.com/digitlab/digitlab/solvers/long"
)

const (
	tailDigits        = 18
	tailModulus       = 1e18
	checkpointSpacing = 32
)

// estimate describes two neighbouring cells, the later one second, in a fixed size: by their last 18
// digits, and bounds with low × 10^scale ≤ cell ≤ high × 10^scale. After 100,000 digits the bounds
// still agree in about 12 digits.
type estimate struct {
	tail, low, high [2]uint64
	scale           int
}

// next moves on to cell k.
func (e *estimate) next(code string, k int) {
	e.tail = [2]uint64{e.tail[1], nextCell(code, k, e.tail[0], e.tail[1]) % tailModulus}
	e.low = [2]uint64{e.low[1], nextCell(code, k, e.low[0], e.low[1])}
	e.high = [2]uint64{e.high[1], nextCell(code, k, e.high[0], e.high[1])}
	if e.high[1] >= tailModulus {
		e.low = [2]uint64{e.low[0] / 10, e.low[1] / 10}
		e.high = [2]uint64{(e.high[0] + 9) / 10, (e.high[1] + 9) / 10}
		e.scale++
	}
}

func (t *Trace) estimate(k int) estimate {
	if t.checkpoints == nil {
		start := [2]uint64{0, 1}
		e := estimate{tail: start, low: start, high: start}
		t.checkpoints = []estimate{e}
		for i := 1; i <= len(t.Code); i++ {
			if e.next(t.Code, i); i%checkpointSpacing == 0 {
				t.checkpoints = append(t.checkpoints, e)
			}
		}
	}
	e := t.checkpoints[k/checkpointSpacing]
	for i := k - k%checkpointSpacing + 1; i <= k; i++ {
		e.next(t.Code, i)
	}
	return e
}

// Exact returns dp[k] with no modulus, with keep digits at each end if it is long. Up to a keep of
// about 9 its cost does not grow with k: the number is computed in full only if the bounds on its
// first digits disagree.
func (t *Trace) Exact(k uint64, keep int) long.Number {
	if k = min(k, t.Last()); !t.Readable(k) {
		return long.Shorten("0", keep)
	}
	e := t.estimate(int(k))
	low, high := strconv.FormatUint(e.low[1], 10), strconv.FormatUint(e.high[1], 10)
	if e.scale == 0 {
		return long.Shorten(low, keep)
	}
	if len(low) != len(high) || keep >= len(low) || low[:keep] != high[:keep] {
		return long.Shorten(CountExact(t.Code[:k]), keep)
	}
	length, tail := len(low)+e.scale, strconv.FormatUint(tailModulus+e.tail[1], 10)[1:]
	return long.Ends(uint64(length), keep, func(from uint64, count int) string {
		if from == 0 {
			return low[:keep] + tail[tailDigits-(count-keep):]
		}
		return tail[tailDigits-keep:]
	})
}
