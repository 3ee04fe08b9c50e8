package bomb

import (
	"math"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var cutWords = say.Text{EN: "Cut the wire", KO: "전선 자르기"}

// wires is a panel's side. With a verdict the wire is cut, and the outcome plays once.
func wires(verdict *bomb.Verdict, button *ui.Node) *ui.Node {
	drawing := ui.SVG("wire", 140, 40,
		ui.Path("wire-half left", "M5 22C25 0 48 8 70 20"),
		ui.Path("wire-half right", "M70 20C92 32 115 40 135 18"),
	).Decorative()
	return ui.Div("wires", outcome(verdict), drawing, button).ClassIf(verdict != nil, "cut")
}

func outcome(verdict *bomb.Verdict) *ui.Node {
	if verdict == nil {
		return ui.Div("outcome", ui.SVG("idle", 100, 100,
			ui.Circle("shell", 46, 58, 32),
			ui.Path("fuse", "M66 33l7-8c5-7 9-9 16-7"),
			ui.Path("shine", "M27 54a20 20 0 0 1 14-15"),
		).Decorative())
	}
	drawing := ui.SVG("blast", 100, 100, ui.Path("outer", burst(49, 30)), ui.Path("inner", burst(29, 16)))
	if verdict.Safe {
		drawing = ui.SVG("beer", 100, 100,
			ui.Rect("drink", 24, 28, 44, 62, 5),
			ui.Path("glass", "M24 28v56a6 6 0 0 0 6 6h32a6 6 0 0 0 6-6V28M68 42h9a8 8 0 0 1 8 8v15a8 8 0 0 1-8 8h-9"),
			ui.Path("foam", "M23 36a10 10 0 0 1 3-19 13 13 0 0 1 23-5 11 11 0 0 1 18 6 9 9 0 0 1 2 18z"),
		)
	}
	return ui.Div("outcome", drawing.Decorative(), ui.El("b", "", ui.Text(verdict.String())).Test("outcome")).ClassIf(verdict.Safe, "safe")
}

func burst(outer, inner float64) string {
	const corners = 22
	data := "M"
	for i := range corners {
		radius := inner
		if i%2 == 0 {
			radius = outer - float64(i%3)*outer/9
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		data += ui.Numbers(50+radius*sin, 50-radius*cos) + " "
	}
	return data + "Z"
}
