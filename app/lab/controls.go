package lab

import (
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Switch is a setting that is on or off.
func Switch(name say.Text, on bool, toggle func()) *ui.Node {
	checked := "false"
	if on {
		checked = "true"
	}
	return ui.Button("switch", toggle, ui.Say(name)).Attr("role", "switch").Attr("aria-checked", checked)
}

// Tab is one of a row of views.
func Tab(view View, current bool, open func()) *ui.Node {
	return ui.Button("tab", open, ui.Say(view.Name)).AttrIf(current, "aria-current", "true").Test("view-" + view.Key)
}

// Languages is the row of buttons that choose the link's programming language.
func (p *Page) Languages(label say.Text) *ui.Node {
	row := ui.Div("code-languages").Group(label)
	for i, language := range listing.Languages {
		choose := func() { p.Replace(p.state.WithChoice("src", string(language), i == 0)) }
		row.Add(ui.Button("text-button", choose, ui.Text(language.Name())).Pressed(language == p.Language()).Test("src-" + string(language)))
	}
	return row
}
