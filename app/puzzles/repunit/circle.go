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
	chord := func(k uint64) arc { return bentChord(w.around(stops[k-1], radius), w.around(stops[k], radius), size+2) }
	moves, roles := ui.El("g", ""), make([]string, n)
	for k := range w.before() + 1 {
		if roles[stops[k]] = w.stopRole(k); k > 0 {
			moves.Add(w.pastMove(k, chord(k), size+2))
		}
	}
	var arrow, token, landing *ui.Node
	if w.moved() {
		arrow, token = w.latestMove(chord(w.k), size+2)
		landing = w.landing(w.around(stops[w.k], radius), size)
	}
	circles, labels := ui.El("g", ""), ui.El("g", "")
	for remainder, role := range roles {
		at := w.around(uint64(remainder), radius)
		circles.Add(ui.Circle("stop "+role, at.x, at.y, size).ClassIf(remainder == 0, "goal"))
		labels.Add(ui.TextAt("", at.x, at.y, ui.Text(say.N(remainder))))
	}
	return ui.SVG("walk", circleSize, circleSize, ui.Circle("rim", circleCentre, circleCentre, radius), moves, arrow, circles, token, landing, labels)
}

// bentChord bends toward the centre, and a little to one side, so that a move and its reverse differ.
func bentChord(from, to point, gap float64) arc {
	centre := point{circleCentre, circleCentre}
	if from == to {
		inner := from.toward(centre, 3.4*gap)
		side := point{(inner.y - from.y) * 0.6, (from.x - inner.x) * 0.6}
		return arc{from, point{inner.x + side.x, inner.y + side.y}, point{inner.x - side.x, inner.y - side.y}, to}
	}
	middle := point{(from.x + to.x) / 2, (from.y + to.y) / 2}
	bend := middle.toward(centre, 0.45*math.Hypot(middle.x-centre.x, middle.y-centre.y))
	bend = point{bend.x + (to.y-from.y)*0.06, bend.y - (to.x-from.x)*0.06}
	return arc{from, from.blend(bend), to.blend(bend), to}
}

// dottedCircle draws the dots as one path, and the chords as another.
func (w walk) dottedCircle() *ui.Node {
	const radius = circleCentre - 30
	for remainder := uint64(len(w.dots)); remainder < w.trace.N; remainder++ {
		w.dots = append(w.dots, w.around(remainder, radius).String())
	}
	stops := w.trace.Remainders(0, int(w.known())+1)
	chords := func(class string, fromStep uint64) *ui.Node {
		points := make([]string, 0, len(stops))
		for k := fromStep; k <= w.before(); k++ {
			points = append(points, w.dots[stops[k]])
		}
		return ui.El("polyline", class).Attr("points", strings.Join(points, " "))
	}
	label := func(role string, remainder uint64) *ui.Node {
		at := w.around(remainder, radius+24)
		return ui.TextAt("outside "+role, min(max(at.x, 16), circleSize-16), at.y, ui.Text(say.N(remainder)))
	}
	before, now := stops[w.before()], stops[w.known()]
	zero, from, to := w.around(0, radius), w.around(before, radius), w.around(now, radius)
	picture := ui.SVG("walk", circleSize, circleSize,
		ui.Path("dots", "M"+strings.Join(w.dots, "h0M")+"h0").ClassIf(w.trace.N > 200, "fine"),
		chords("chords", 0).ClassIf(len(stops) > 60, "fine"),
		ui.If(w.looped(), w.at.From(stopChecked, chords("chords loop", w.trace.Tail))),
		ui.Circle("stop goal", zero.x, zero.y, 6),
		ui.If(w.apart(0, before) && w.apart(0, now), label("goal", 0)),
		ui.Circle("stop "+w.stopRole(w.before()), from.x, from.y, 6),
		ui.If(!w.moved() || w.apart(before, now), label(w.stopRole(w.before()), before)),
	)
	if !w.moved() {
		return picture
	}
	arrow, token := w.latestMove(arc{from, from.blend(to), to.blend(from), to}, 7)
	return picture.Add(ui.If(w.apart(before, now), arrow), token, w.landing(to, 6), w.at.After(tokenTravels, label("write", now)))
}

// apart reports whether two remainders are far enough from each other for both to be labelled.
func (w walk) apart(a, b uint64) bool {
	distance := max(a, b) - min(a, b)
	return min(distance, w.trace.N-distance) > w.trace.N/20
}
