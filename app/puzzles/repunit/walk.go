package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// walk is the remainder's path up to step k, as far as a moment shows it.
type walk struct {
	*run
	k  uint64
	at lab.Moment
}

// The largest n whose remainders each get a label, on a laptop and on a phone, and a dot.
const (
	mostLabels       = 27
	mostNarrowLabels = 19
	mostDots         = 999
)

func (w walk) onStrip() bool { return w.trace.N > mostDots }

// draw is the picture of one step: the remainder's walk beside its division.
func (w walk) draw() *ui.Node {
	return ui.Div("repunit", w.path(), w.division(), w.working()).ClassIf(w.onStrip(), "stacked").ClassIf(w.wideNumbers(), "wide-numbers")
}

func (w walk) path() *ui.Node {
	var picture *ui.Node
	switch n := w.trace.N; {
	case w.onStrip():
		picture = w.strip()
	case n > mostLabels || w.at.Narrow && n > mostNarrowLabels:
		picture = w.dottedCircle()
	default:
		picture = w.labelledCircle()
	}
	return picture.Picture(w.inWords()).Test("walk")
}

// asking reports whether the step's remainder is kept from the reader.
func (w walk) asking() bool { return w.k > 0 && !w.at.Shown.HasResult() }

// moved reports whether the step's own move is on show.
func (w walk) moved() bool { return w.k > 0 && !w.asking() && w.at.Reached(tokenTravels) }

// before is the step that the move starts from.
func (w walk) before() uint64 { return max(w.k, 1) - 1 }

// known is the last step whose remainder is on the walk.
func (w walk) known() uint64 {
	if w.moved() {
		return w.k
	}
	return w.before()
}

// looped reports whether to show that the walk has closed a loop which misses 0. Only Watch does:
// elsewhere that may be the question.
func (w walk) looped() bool {
	return w.k == w.trace.Last() && !w.trace.Exists() && w.at.Shown == lab.Whole && w.at.Reached(stopChecked)
}

// pastMove draws the move that ended at an earlier step k.
func (w walk) pastMove(k uint64, a arc, gap float64) *ui.Node {
	if w.looped() && k > w.trace.Tail {
		return a.arrow("switches loop", gap).Cue(stopChecked)
	}
	return a.arrow("past", gap)
}

// latestMove draws the step's own move, and the token that travels along it.
func (w walk) latestMove(a arc, gap float64) (arrow, token *ui.Node) {
	return w.at.From(tokenTravels, a.arrow("read", gap)), w.at.During(tokenTravels, a.token(min(gap+1, 13)))
}

// stopRole is the CSS class of the remainder that step k reached, before the step's own move.
func (w walk) stopRole(k uint64) string {
	switch {
	case w.k == 0:
		return "write"
	case k == w.before():
		return "read"
	}
	return "past"
}

// landing marks where the move ends, with a ring that spreads as the remainder is checked.
func (w walk) landing(at point, size float64) *ui.Node {
	found := w.k == w.trace.Last() && w.trace.Exists()
	return w.at.After(tokenTravels, ui.El("g", "",
		ui.If(!found, w.at.During(stopChecked, ui.Circle("ripple travels", at.x, at.y, size))),
		ui.If(found, ui.Circle("halo", at.x, at.y, size+6)),
		ui.Circle("stop write", at.x, at.y, size),
	))
}

func (w walk) inWords() say.Text {
	const latest = 6
	from := max(w.known(), latest) - latest
	var stops []string
	if from > 0 {
		stops = append(stops, "…")
	}
	for _, remainder := range w.trace.Remainders(from, int(w.known()-from)+1) {
		stops = append(stops, say.N(remainder))
	}
	return say.Text{
		EN: "The walk among the remainders 0 to {0}, so far: {1}",
		KO: "0부터 {0}까지의 나머지 사이를 지나온 길: {1}",
	}.With(say.N(w.trace.N-1), strings.Join(stops, " → "))
}
