package browser

const openMenu = "details.menu[open]"

// WatchMenus closes the open menu on a choice in it, on a click outside it, and on Escape.
func WatchMenus() {
	// The root gets the click because Safari on a phone sends none to the window from plain text.
	root().Call("addEventListener", "click", listener(func(e Event) {
		if Exists(openMenu) && (!e.Within(openMenu) || e.Within(".menu-item")) {
			closeMenu()
		}
	}))
	Listen("keydown", func(e Event) {
		if e.Key() == "Escape" && Exists(openMenu) {
			e.PreventDefault()
			closeMenu()
		}
	})
}

func closeMenu() {
	if find(openMenu).Call("contains", document().Get("activeElement")).Bool() {
		Focus(openMenu + " > summary")
	}
	find(openMenu).Set("open", false)
}
