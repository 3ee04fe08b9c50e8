package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// WatchMenus closes an open menu on a choice in it, on a click outside it, and on Escape.
func WatchMenus() {
	closeMenus := func(keep func(menu, target app.Value) bool) func(Event) {
		return func(e Event) {
			open := document().Call("querySelectorAll", "details.menu[open]")
			for i := range open.Length() {
				if menu := open.Index(i); !keep(menu, e.js.Get("target")) {
					if menu.Call("contains", document().Get("activeElement")).Bool() {
						menu.Call("querySelector", "summary").Call("focus")
					}
					menu.Set("open", false)
				}
			}
		}
	}
	// The root gets the click because Safari on a phone sends none to the window from plain text.
	root().Call("addEventListener", "click", listener(closeMenus(func(menu, target app.Value) bool {
		return menu.Call("contains", target).Bool() && !target.Call("closest", ".menu-item").Truthy()
	})))
	escape := closeMenus(func(_, _ app.Value) bool { return false })
	Listen("keydown", func(e Event) {
		if e.Key() == "Escape" && Exists("details.menu[open]") {
			e.PreventDefault()
			escape(e)
		}
	})
}
