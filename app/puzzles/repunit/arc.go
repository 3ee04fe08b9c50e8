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

// arrow starts and stops a gap short of the arc's ends.
func (a arc) arrow(role string, gap float64) *ui.Node {
	const head = 10
	start, end, tip := a.from.toward(a.first, gap), a.to.toward(a.second, gap+head-2), a.to.toward(a.second, gap)
	return ui.El("g", "move "+role,
		ui.Path("shaft", "M"+start.String()+"C"+a.first.String()+" "+a.second.String()+" "+end.String()),
		ui.Arrowhead("head", a.second.x, a.second.y, tip.x, tip.y, head),
	)
}

// token is a disc that repunit.css moves along the arc.
func (a arc) token(radius float64) *ui.Node {
	leg := func(from, to point, carried *ui.Node) *ui.Node {
		return ui.El("g", "travels", carried).Attr("transform", "translate("+ui.Numbers(to.x-from.x, to.y-from.y)+")")
	}
	disc := ui.Circle("", a.from.x, a.from.y, radius)
	return leg(a.from, a.first, leg(a.first, a.second, leg(a.second, a.to, disc))).Class("token")
}
