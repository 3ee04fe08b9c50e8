package explore

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// A plot's paths are drawn in a square of this side, which is stretched to fit. Their strokes are
// not, so a dot stays round and a label stays legible at any width.
const plotSide = 1000

// At returns the path coordinates of a point, given from 0 to 1 rightwards and upwards.
func At(x, y float64) string { return ui.Numbers(x*plotSide, (1-y)*plotSide) }

// Dot returns path data that a round stroke draws as a dot.
func Dot(x, y float64) string { return "M" + At(x, y) + "h0.01" }

// Stretched is a drawing of paths made with At and Dot.
func Stretched(class string, paths ...*ui.Node) *ui.Node {
	return ui.SVG("stretched "+class, plotSide, plotSide, paths...).Attr("preserveAspectRatio", "none").Decorative()
}

// Axis is a name with labels at even distances, from one end to the other.
type Axis struct {
	Name   say.Text
	Labels []string
}

// Plot draws axes and a grid around an area, which holds a Stretched drawing.
func Plot(x, y Axis, area *ui.Node) *ui.Node {
	grid := ""
	labels := func(class string, axis Axis, line func(share float64) string) *ui.Node {
		row := ui.Div(class).Decorative()
		for i, label := range axis.Labels {
			row.Add(ui.Span("", ui.Text(label)))
			grid += line(float64(i) / float64(len(axis.Labels)-1))
		}
		return row
	}
	return ui.Div("plot",
		ui.P("plot-y-name", y.Name),
		labels("plot-y", y, func(share float64) string { return "M" + At(0, share) + " " + At(1, share) }),
		labels("plot-x", x, func(share float64) string { return "M" + At(share, 0) + " " + At(share, 1) }),
		ui.P("plot-x-name", x.Name),
	).Add(ui.Div("plot-area", Stretched("", ui.Path("plot-grid", grid))), area)
}

// Exponent writes a power's exponent raised, and nothing for 1.
func Exponent(n int) string {
	if n == 1 {
		return ""
	}
	raised := ""
	for _, digit := range say.N(n) {
		raised += string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return raised
}
