package repunit

import (
	"math"

	"github.com/digitlab/digitlab/app/ui"
)

type point struct{ x, y float64 }

func (a point) toward(b point, distance float64) point {
	share := distance / max(math.Hypot(b.x-a.x, b.y-a.y), 1e-9)
	return point{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}

// blend gives the control point with which a cubic curve follows the quadratic one through bend.
func (a point) blend(bend point) point { return point{(a.x + 2*bend.x) / 3, (a.y + 2*bend.y) / 3} }

func (a point) String() string { return ui.Numbers(a.x, a.y) }

// arc is a cubic curve from one remainder to the next.
type arc struct{ from, first, second, to point }

// path has a length of 1, so that CSS can draw a share of it.
func (a arc) path(class string, from, to point) *ui.Node {
	return ui.Path(class, "M"+from.String()+"C"+a.first.String()+" "+a.second.String()+" "+to.String()).Attr("pathLength", "1")
}

// arrow starts and stops a gap short of the arc's ends.
func (a arc) arrow(role string, gap float64) *ui.Node {
	const head = 10
	tip := a.to.toward(a.second, gap)
	return ui.El("g", "move "+role,
		a.path("shaft", a.from.toward(a.first, gap), a.to.toward(a.second, gap+head-2)),
		ui.Arrowhead("head", a.second.x, a.second.y, tip.x, tip.y, head),
	)
}

// token is the whole arc, of which CSS draws one round dash.
func (a arc) token() *ui.Node { return a.path("token", a.from, a.to) }
