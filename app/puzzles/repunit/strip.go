package repunit

import (
	"math"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	stripHops   = 10
	stripMargin = 12
)

// strip lays the remainders along a line, and draws the latest hops above it.
func (w walk) strip() *ui.Node {
	width, floor := 760.0, 96.0
	if w.at.Narrow {
		width, floor = 340, 66
	}
	along := func(remainder uint64) point {
		return point{stripMargin + (width-2*stripMargin)*float64(remainder)/float64(w.trace.N-1), floor}
	}
	first := max(w.before(), stripHops) - stripHops
	stops := w.trace.Remainders(first, int(w.known()-first)+1)
	hopTo := func(k uint64) arc { return hop(along(stops[k-first-1]), along(stops[k-first]), width) }
	hops, marks := ui.El("g", ""), ui.El("g", "")
	for k := first; k <= w.before(); k++ {
		at, size := along(stops[k-first]), 4.0
		if k == w.before() {
			size = 7
		}
		marks.Add(ui.Circle("stop "+w.stopRole(k), at.x, at.y, size))
		if k > first {
			hops.Add(w.pastMove(k, hopTo(k), 7))
		}
	}
	picture := ui.SVG("walk strip", width, floor+30,
		ui.Path("rim", "M"+along(0).String()+" "+along(w.trace.N-1).String()),
		hops,
		ui.Circle("stop goal", stripMargin, floor, 7),
		marks,
		ui.TextAt("end", stripMargin, floor+20, ui.Text("0")),
		ui.TextAt("end far", width-4, floor+20, ui.Text(say.N(w.trace.N-1))),
	)
	if !w.moved() {
		return picture
	}
	arrow, token := w.latestMove(hopTo(w.k), 7)
	return picture.Add(arrow, token, w.landing(hopTo(w.k).to, 7))
}

func hop(from, to point, width float64) arc {
	top := from.y * (0.55 - 0.8*math.Sqrt(math.Abs(to.x-from.x)/width))
	lean := (to.x - from.x) / 6
	return arc{from, point{from.x + lean, top}, point{to.x - lean, top}, to}
}
