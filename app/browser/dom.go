package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// first returns the first element that matches, or else a stand-in on which a change does nothing.
func first(selector string) app.Value {
	if found := find(selector); found.Truthy() {
		return found
	}
	return document().Call("createElement", "textarea")
}

func attributeOf(element app.Value, name string) string {
	return stringOf(element.Call("getAttribute", name))
}

// RootAttr, SetRootAttr and RemoveRootAttr read and change an attribute of <html>.
func RootAttr(name string) string    { return attributeOf(root(), name) }
func SetRootAttr(name, value string) { root().Call("setAttribute", name, value) }
func RemoveRootAttr(name string)     { root().Call("removeAttribute", name) }

// KeepSpaces, called while drawing, sets an attribute to its exact value afterwards. go-app trims
// each value, and a bomb's display may start with spaces.
func KeepSpaces(selector, name, value string) {
	AfterRender(func() { first(selector).Call("setAttribute", name, value) })
}

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// SetValue fills a field, unless it holds that text already, which would move the caret.
func SetValue(id, value string) {
	if field := app.Window().GetElementByID(id); field.Truthy() && field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// Focus moves the focus to the first element that matches.
func Focus(selector string) { first(selector).Call("focus") }

// Click clicks the first element that matches.
func Click(selector string) { first(selector).Call("click") }

// Exists reports whether any element matches.
func Exists(selector string) bool { return find(selector).Truthy() }

// SelectRange focuses a field and selects its text between two UTF-16 offsets.
func SelectRange(selector string, start, end int) {
	first(selector).Call("setSelectionRange", start, end)
	Focus(selector)
}

// ShowModal opens the page's <dialog>, unless it is open.
func ShowModal() {
	if dialog := find("dialog:not([open])"); dialog.Truthy() {
		dialog.Call("showModal")
	}
}

// CloseModal closes the open <dialog>, which gives the focus back to where it was.
func CloseModal() {
	if dialog := find("dialog[open]"); dialog.Truthy() {
		dialog.Call("close")
	}
}

// ScrollToTop shows the top of the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// ScrollToLine brings a line of a textarea, counted from 1, to its middle.
func ScrollToLine(selector string, line int) {
	if field := find(selector); field.Truthy() {
		field.Set("scrollTop", float64(line)*styleOf(field).pixels("line-height")-field.Get("clientHeight").Float()/2)
	}
}

// ScrollToShare scrolls the first element that matches down by a share of its room, from 0 to 1.
func ScrollToShare(selector string, share float64) {
	first(selector).Set("scrollTop", share*scrollRoom(first(selector)))
}

func scrollRoom(element app.Value) float64 {
	return element.Get("scrollHeight").Float() - element.Get("clientHeight").Float()
}

// Reveal scrolls just enough to show the first element that matches.
func Reveal(selector string) { first(selector).Call("scrollIntoView", option("block", "nearest")) }

// Fullscreen reports whether the page fills the screen.
func Fullscreen() bool { return document().Get("fullscreenElement").Truthy() }

// CanFillScreen reports whether the page may ask for the whole screen, and has not got it.
func CanFillScreen() bool { return document().Get("fullscreenEnabled").Truthy() && !Fullscreen() }

// SetFullscreen asks for the whole screen, or gives it back. A browser may refuse, as phones do.
func SetFullscreen(on bool) {
	ignore := func(app.Value, bool) {}
	switch {
	case on && CanFillScreen():
		settle(root().Call("requestFullscreen"), ignore)
	case !on && Fullscreen():
		settle(document().Call("exitFullscreen"), ignore)
	}
}
