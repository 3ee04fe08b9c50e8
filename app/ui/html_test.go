package ui_test

import (
	"testing"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func TestHTML(t *testing.T) {
	const typed = `"><script>`
	for want, node := range map[string]*ui.Node{
		`<p><span><span class="say-b">7</span>로</span></p>`:                                                           ui.P("", say.Text{EN: "by <b>7</>", KO: "<b>7</>로"}),
		`<div title="&#34;&gt;&lt;script&gt;">&#34;&gt;&lt;script&gt;</div>`:                                          ui.Div("", ui.Text(typed), nil).Attr("title", typed),
		`<span class="a b" aria-pressed="true" aria-label="칸"></span>`:                                                ui.Span("a").ClassIf(true, "b").ClassIf(false, "c").Pressed(true).Label(say.Text{EN: "cell", KO: "칸"}),
		`<textarea id="stars" readonly="true">  *&lt;</textarea>`:                                                     ui.El("textarea", "").Field("stars", "  *<", nil),
		`<svg viewBox="0 0 1.5 2"><text x="-0.3" y="1"><tspan><tspan class="say-read">3</tspan></tspan></text></svg>`: ui.SVG("", 1.5, 2, ui.TextAt("", -0.26, 1, ui.Say(say.Same("<read>3</>")))),
	} {
		if got := ui.HTML(node, say.KO); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
