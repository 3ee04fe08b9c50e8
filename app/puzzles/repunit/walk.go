package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// walk is the remainder's path up to step k. While asking, the last move is left out.
type walk struct {
	trace          *repunit.Trace
	k              uint64
	asking, narrow bool
}

// The largest n whose remainders each get a label, on a laptop and on a phone, and a dot.
const (
	mostLabels       = 27
	mostNarrowLabels = 19
	mostDots         = 999
)

func (w walk) onStrip() bool { return w.trace.N > mostDots }

func (w walk) draw() *ui.Node {
	var picture *ui.Node
	switch n := w.trace.N; {
	case w.onStrip():
		picture = w.strip()
	case n > mostLabels || w.narrow && n > mostNarrowLabels:
		picture = w.dottedCircle()
	default:
		picture = w.labelledCircle()
	}
	return picture.Picture(w.inWords()).Test("walk")
}

// known is the last step whose remainder may be shown.
func (w walk) known() uint64 {
	if w.asking {
		return w.k - 1
	}
	return w.k
}

// looped reports whether the walk has just closed a loop that misses 0.
func (w walk) looped() bool { return w.known() == w.trace.Last() && !w.trace.Exists() }

// moveRole is the CSS class of the move that ends at step k.
func (w walk) moveRole(k uint64) string {
	switch {
	case k == w.k:
		return "read"
	case w.looped() && k > w.trace.Tail:
		return "loop"
	}
	return "past"
}

// stopRole is the CSS class of the remainder that step k reached.
func (w walk) stopRole(k uint64) string {
	switch k {
	case w.k:
		return "write"
	case w.k - 1:
		return "read"
	}
	return "past"
}

func (w walk) inWords() say.Text {
	const latest = 6
	from, stops := max(w.known(), latest)-latest, ""
	if from > 0 {
		stops = "… → "
	}
	for i, remainder := range w.trace.Remainders(from, int(w.known()-from)+1) {
		if i > 0 {
			stops += " → "
		}
		stops += say.N(remainder)
	}
	return say.Text{
		EN: "The walk among the remainders 0 to {0}, so far: {1}",
		KO: "0부터 {0}까지의 나머지 사이를 지나온 길: {1}",
	}.With(say.N(w.trace.N-1), stops)
}
