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
	width, floor := 760.0, 84.0
	if w.narrow {
		width, floor = 340, 130
	}
	along := func(remainder uint64) point {
		return point{stripMargin + (width-2*stripMargin)*float64(remainder)/float64(w.trace.N-1), floor}
	}
	first := max(w.known(), stripHops) - stripHops
	stops := w.trace.Remainders(first, int(w.known()-first)+1)
	hops, marks := ui.El("g", ""), ui.El("g", "")
	for i, remainder := range stops {
		k, at := first+uint64(i), along(remainder)
		size := 4.0
		if w.stopRole(k) != "past" {
			size = 7
		}
		marks.Add(ui.Circle("stop "+w.stopRole(k), at.x, at.y, size))
		if i > 0 {
			hops.Add(hop(w.moveRole(k), along(stops[i-1]), at, width))
		}
	}
	return ui.SVG("walk strip", width, floor+30,
		ui.Path("rim", "M"+along(0).String()+" "+along(w.trace.N-1).String()),
		hops,
		ui.Circle("stop goal", stripMargin, floor, 7),
		marks,
		ui.TextAt("end", stripMargin, floor+20, ui.Text("0")),
		ui.TextAt("end far", width-4, floor+20, ui.Text(say.N(w.trace.N-1))),
	)
}

func hop(role string, from, to point, width float64) *ui.Node {
	top := from.y * (0.55 - 0.8*math.Sqrt(math.Abs(to.x-from.x)/width))
	lean := (to.x - from.x) / 6
	return move(role, from, point{from.x + lean, top}, point{to.x - lean, top}, to, 7)
}
