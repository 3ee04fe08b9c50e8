package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// A plot's paths are drawn in a square of this side, which is stretched to fit. Their strokes are
// not, so a dot stays round at any width. A point is given from 0 to 1, rightwards and upwards.
const plotSide = 1000

func plot(class string, paths ...*ui.Node) *ui.Node {
	return ui.SVG("stretched "+class, plotSide, plotSide, paths...).Attr("preserveAspectRatio", "none").Decorative()
}

// plotLine returns path data for a line with round ends.
func plotLine(x1, y1, x2, y2 float64) string {
	return "M" + ui.Numbers(x1*plotSide, (1-y1)*plotSide, x2*plotSide, (1-y2)*plotSide) + "h0.01"
}

func plotDot(x, y float64) string { return "M" + ui.Numbers(x*plotSide, (1-y)*plotSide) + "h0.01" }

// plotAnswer marks the point that a picture is about.
func plotAnswer(x, y float64) *ui.Node {
	return ui.El("g", "", ui.Path("dot-rim", plotDot(x, y)), ui.Path("dot-centre", plotDot(x, y)))
}

// exponent writes a power's exponent raised, and nothing for 1.
func exponent(n int) string {
	if n == 1 {
		return ""
	}
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, say.N(n))
}
