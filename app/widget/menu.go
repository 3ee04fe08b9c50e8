package widget

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Menu is a button that drops a panel down. It is a <details>, so it needs no state, and opens even
// before the app has loaded. Choosing something in it, or a click elsewhere, closes it. All
// menus have one name, so that a browser keeps at most one open.
func Menu(class string, button *ui.Node, items ...*ui.Node) *ui.Node {
	return ui.El("details", "menu "+class, button, ui.Div("menu-panel", items...)).Attr("name", "menu")
}

// MenuButton is what opens a Menu.
func MenuButton(class string, children ...*ui.Node) *ui.Node {
	return ui.El("summary", class, children...)
}

// MenuItem is one choice of a Menu.
func MenuItem(name say.Text, choose func()) *ui.Node {
	return ui.Button("menu-item", choose, ui.Say(name))
}
