package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// thumbnail is the last step of 25114.
func thumbnail() *ui.Node {
	trace := decode.NewTrace("25114")
	centre := func(k int) float64 { return float64(k)*62 - 6 }
	picture := ui.SVG("dp-thumbnail", 360, 220)
	for i, role := range []string{"", "", "second", "read", "write"} {
		x := centre(i + 1)
		picture.Add(
			ui.TextAt("", x, 52, ui.Text(trace.Code[i:i+1])),
			ui.Rect(role, x-26, 82, 52, 52, 9),
			ui.TextAt("", x, 108, ui.Text(say.N(trace.Cell(uint64(i+1))))),
		)
	}
	curve := func(role string, from, to, depth float64) *ui.Node {
		return ui.El("g", role,
			ui.Path("curve", "M"+ui.Numbers(from, 138)+"C"+ui.Numbers(from, depth, to, depth, to, 146)),
			ui.Arrowhead("head", to, 150, to, 137, 11),
		)
	}
	return picture.Add(curve("read", centre(4), centre(5)-10, 174), curve("second", centre(3), centre(5)+10, 204))
}
