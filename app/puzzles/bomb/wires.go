package bomb

import (
	"math"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var cutWords = say.Text{EN: "Cut the wire", KO: "전선 자르기"}

// wires is a panel's side. With a verdict the wire is cut, and bomb_verdict.css plays the outcome.
func (b casing) wires(button *ui.Node) *ui.Node {
	drawing := ui.SVG("wire", 140, 40,
		ui.Path("wire-half left", "M5 22C25 0 48 8 70 20"),
		ui.Path("wire-half right", "M70 20C92 32 115 40 135 18"),
		ui.El("g", "pliers", ui.El("g", "enters travels", pliersArm("arm"), pliersArm("arm mirrored")).Cue(pliersReady)).
			Attr("transform", "matrix(1 0 0 -1 0 40)").Attr("data-unsaved", "1"),
	).Decorative()
	side := ui.Div("wires", ui.Div("outcome idle", shell("M66 33l7-8c5-7 9-9 16-7", ui.Path("shine", "M27 54a20 20 0 0 1 14-15"))), drawing, button)
	if b.verdict == nil {
		return side
	}
	return side.Add(outcome(*b.verdict), debris(b.verdict.Safe)).Class("cut")
}

// pliersArm is a blade with its handle. CSS mirrors one arm, and turns both about the joint.
func pliersArm(class string) *ui.Node {
	return ui.El("g", class, ui.Path("blade", "M70 8C79 16 80 30 74 42L66 42L70 34Z"), ui.Path("handle", "M69 41C60 50 58 62 60 76"))
}

// shell draws a round bomb, with the path of its fuse and a mark on its side.
func shell(fuse string, mark *ui.Node) *ui.Node {
	return ui.SVG("", 100, 100, ui.Circle("shell", 46, 58, 32), ui.Path("fuse", fuse), mark).Decorative()
}

// debris is three rings of shards, or of confetti, that CSS throws outward.
func debris(safe bool) *ui.Node {
	const pieces = 17
	drawing := ui.SVG("debris", 200, 200).Decorative().Attr("data-unsaved", "1")
	for ring := range 3 {
		data := ""
		for piece := range pieces {
			angle := 2*math.Pi*float64(piece)/pieces + float64(ring)
			sin, cos := math.Sincos(angle)
			reach := 45 + float64((piece*37+ring*23)%55)
			data += "M" + ui.Numbers(100+reach*sin, 100-reach*cos)
			if safe { // confetti tumbles, where a shard points away from the blast
				sin, cos = math.Sincos(angle * 7)
			}
			data += "l" + ui.Numbers(4*sin, -4*cos)
		}
		drawing.Add(ui.Path("", data))
	}
	return drawing
}

func outcome(verdict bomb.Verdict) *ui.Node {
	drawing := shell("M66 33l5-6M82 26l9 5", ui.Path("tick", "M31 59l11 11 20-23"))
	if !verdict.Safe {
		drawing = ui.SVG("", 100, 100, ui.Path("outer", burst(49, 30)), ui.Path("inner", burst(29, 16))).Decorative()
	}
	return ui.Div("outcome told", drawing, ui.El("b", "", ui.Text(verdict.String())).Test("outcome"))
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
