package share

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	savedPicture = "[data-picture]"
	slideWidth   = 2400
)

func pictureRow(p lab.Shell) *ui.Node {
	if !browser.Exists(savedPicture) {
		return nil
	}
	name := pictureName(p)
	failed := func() {
		p.Overlay().Toast(say.Text{EN: "This browser could not make a PNG. Save it as SVG.", KO: "이 브라우저에서는 PNG를 만들 수 없습니다. SVG로 저장하세요."})
	}
	saveSVG := func() { browser.SaveSVG(savedPicture, name+".svg") }
	savePNG := func() { browser.SavePNG(savedPicture, name+".png", slideWidth, failed) }
	return shareRow(say.Text{EN: "Picture", KO: "그림"}, ui.Div("row",
		ui.Button("button", saveSVG, ui.Say(say.Text{EN: "Save as SVG", KO: "SVG로 저장"})).Test("save-svg"),
		ui.Button("button", savePNG, ui.Say(say.Text{EN: "Save as PNG", KO: "PNG로 저장"})).Test("save-png"),
	))
}

// pictureName tells a puzzle's pictures apart: by what the view shows, or else by the step.
func pictureName(p lab.Shell) string {
	shown := say.N(p.Instance().Step)
	if view, _ := p.Current(); view.Detail != nil {
		shown = strings.Join(strings.Fields(strings.ToLower(view.Detail(p.State()).In(say.EN))), "-")
	}
	return "digitlab-" + strings.TrimSuffix(p.Path(), "/") + "-" + shown
}
