package share

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	savedPicture = "[data-picture]"
	slideWidth   = 2400
)

func pictureRow(p lab.Host) *ui.Node {
	if !browser.Exists(savedPicture) {
		return nil
	}
	name := "digitlab-" + p.Problem().Puzzle.About().Key() + "-" + say.N(p.Problem().Step)
	saveSVG := func() {
		if snapshot, ok := browser.TakeSnapshot(savedPicture); ok {
			snapshot.SaveSVG(name + ".svg")
		}
	}
	savePNG := func() {
		if snapshot, ok := browser.TakeSnapshot(savedPicture); ok {
			snapshot.SavePNG(name+".png", slideWidth, func(ok bool) { savedPNG(p, ok) })
		}
	}
	return shareRow(say.Text{EN: "Picture", KO: "그림"}, ui.Div("row",
		ui.Button("button", saveSVG, ui.Say(say.Text{EN: "Save as SVG", KO: "SVG로 저장"})).Test("save-svg"),
		ui.Button("button", savePNG, ui.Say(say.Text{EN: "Save as PNG", KO: "PNG로 저장"})).Test("save-png"),
	))
}

func savedPNG(p lab.Screen, ok bool) {
	if !ok {
		p.Overlay().Toast(say.Text{EN: "This browser could not make a PNG. Save it as SVG.", KO: "이 브라우저에서는 PNG를 만들 수 없습니다. SVG로 저장하세요."})
	}
}
