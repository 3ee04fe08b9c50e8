package widget

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Switch is a setting that is on or off.
func Switch(name say.Text, on bool, toggle func()) *ui.Node {
	return ui.Button("switch", toggle, ui.Say(name)).Attr("role", "switch").Attr("aria-checked", strconv.FormatBool(on))
}

// Tab is one of a row of views.
func Tab(key string, name say.Text, current bool, open func()) *ui.Node {
	return ui.Button("tab", open, ui.Say(name)).AttrIf(current, "aria-current", "true").Test("view-" + key)
}

// Stage is the card that holds a puzzle's picture, with whatever goes under it. Share saves that picture.
func Stage(picture *ui.Node, under ...*ui.Node) *ui.Node {
	return ui.Div("card stage", ui.Div("picture", picture).Attr("data-picture", "1")).Add(under...)
}

// TooHeavyForAField reports whether a browser would freeze while laying the text out.
func TooHeavyForAField(text string) bool {
	return len(text) > 48<<10 || max(strings.Count(text, "\n"), strings.Count(text, "\r")) > 2_000
}
