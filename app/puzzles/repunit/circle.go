package repunit

import (
	"math"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	circleSize   = 320
	circleCentre = circleSize / 2
)

type point struct{ x, y float64 }

func (a point) toward(b point, distance float64) point {
	share := distance / max(math.Hypot(b.x-a.x, b.y-a.y), 1e-9)
	return point{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}

func (a point) String() string { return ui.Numbers(a.x, a.y) }

// around places a remainder on a circle, clockwise from 0 at the top.
func (w walk) around(remainder uint64, radius float64) point {
	sin, cos := math.Sincos(2 * math.Pi * float64(remainder) / float64(w.trace.N))
	return point{circleCentre + radius*sin, circleCentre - radius*cos}
}

func (w walk) labelledCircle() *ui.Node {
	n := w.trace.N
	size := min(21, 395/float64(n))
	radius := circleCentre - size - 3
	stops := w.trace.Remainders(0, int(w.known())+1)
	moves, roles := ui.El("g", ""), make([]string, n)
	for k, remainder := range stops {
		roles[remainder] = w.stopRole(uint64(k))
		if k > 0 {
			moves.Add(curvedMove(w.moveRole(uint64(k)), w.around(stops[k-1], radius), w.around(remainder, radius), size+2))
		}
	}
	picture := ui.SVG("walk", circleSize, circleSize, ui.Circle("rim", circleCentre, circleCentre, radius), moves)
	for remainder, role := range roles {
		at := w.around(uint64(remainder), radius)
		picture.Add(
			ui.Circle("stop "+role, at.x, at.y, size).ClassIf(remainder == 0, "goal"),
			ui.TextAt("", at.x, at.y, ui.Text(say.N(remainder))),
		)
	}
	return picture.ClassIf(n > mostNarrowLabels, "crowded")
}

// curvedMove bends toward the centre, and a little to one side, so that a move and its reverse differ.
func curvedMove(role string, from, to point, gap float64) *ui.Node {
	centre := point{circleCentre, circleCentre}
	if from == to {
		inner := from.toward(centre, 3.4*gap)
		side := point{(inner.y - from.y) * 0.6, (from.x - inner.x) * 0.6}
		return move(role, from, point{inner.x + side.x, inner.y + side.y}, point{inner.x - side.x, inner.y - side.y}, to, gap)
	}
	middle := point{(from.x + to.x) / 2, (from.y + to.y) / 2}
	bend := middle.toward(centre, 0.45*math.Hypot(middle.x-centre.x, middle.y-centre.y))
	bend = point{bend.x + (to.y-from.y)*0.06, bend.y - (to.x-from.x)*0.06}
	return move(role, from, from.blend(bend), to.blend(bend), to, gap)
}

// blend gives the control point with which a cubic curve follows the quadratic one through bend.
func (a point) blend(bend point) point { return point{(a.x + 2*bend.x) / 3, (a.y + 2*bend.y) / 3} }

// move is an arrow along a cubic curve, which starts and stops a gap short of its ends.
func move(role string, from, first, second, to point, gap float64) *ui.Node {
	const head = 10
	tip := to.toward(second, gap)
	return ui.El("g", "move "+role,
		ui.Path("shaft", "M"+from.toward(first, gap).String()+"C"+first.String()+" "+second.String()+" "+to.toward(second, gap+head-2).String()),
		ui.Arrowhead("head", second.x, second.y, tip.x, tip.y, head),
	)
}

// dottedCircle draws the dots as one path, and the chords as another.
func (w walk) dottedCircle() *ui.Node {
	const radius = circleCentre - 27
	var dots, past, loop strings.Builder
	for remainder := range w.trace.N {
		dots.WriteString("M" + w.around(remainder, radius).String() + "h0")
	}
	stops := w.trace.Remainders(0, int(w.known())+1)
	for k, remainder := range stops {
		at := " " + w.around(remainder, radius).String()
		if !w.looped() || uint64(k) <= w.trace.Tail {
			past.WriteString(at)
		}
		if w.looped() && uint64(k) >= w.trace.Tail {
			loop.WriteString(at)
		}
	}
	mark := func(role string, remainder uint64, labelled bool) *ui.Node {
		at, label := w.around(remainder, radius), w.around(remainder, radius+17)
		return ui.El("g", role,
			ui.Circle("stop "+role, at.x, at.y, 5.5),
			ui.If(labelled, ui.TextAt("outside", min(max(label.x, 14), circleSize-14), label.y, ui.Text(say.N(remainder)))),
		)
	}
	now := stops[len(stops)-1]
	picture := ui.SVG("walk", circleSize, circleSize,
		ui.Path("dots", dots.String()).ClassIf(w.trace.N > 200, "fine"),
		ui.El("polyline", "chords").Attr("points", past.String()).ClassIf(len(stops) > 60, "fine"),
		ui.El("polyline", "chords loop").Attr("points", loop.String()),
		mark("goal", 0, w.apart(0, now)),
	)
	if w.k > 0 && !w.asking {
		before := stops[w.k-1]
		from, to := w.around(before, radius), w.around(now, radius)
		if w.apart(before, now) {
			picture.Add(move("read", from, from.blend(to), to.blend(from), to, 6))
		}
		picture.Add(mark("read", before, w.apart(before, now) && w.apart(before, 0)))
	}
	return picture.Add(mark(w.stopRole(w.known()), now, true))
}

// apart reports whether two remainders are far enough from each other for both to be labelled.
func (w walk) apart(a, b uint64) bool {
	distance := max(a, b) - min(a, b)
	return min(distance, w.trace.N-distance) > w.trace.N/30
}
