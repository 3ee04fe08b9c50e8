package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// RootAttr returns an attribute of <html>.
func RootAttr(name string) string { return stringOf(root().Call("getAttribute", name)) }

// SetRootAttr sets an attribute of <html>.
func SetRootAttr(name, value string) { root().Call("setAttribute", name, value) }

// RemoveRootAttr removes an attribute of <html>.
func RemoveRootAttr(name string) { root().Call("removeAttribute", name) }

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// SetValue fills a field, unless it holds that text already, which would move the caret.
func SetValue(id, value string) {
	if field := app.Window().GetElementByID(id); field.Truthy() && field.Get("value").String() != value {
		field.Set("value", value)
	}
}

func call(selector, method string) {
	if element := find(selector); element.Truthy() {
		element.Call(method)
	}
}

// Focus moves the focus to the first element that matches.
func Focus(selector string) { call(selector, "focus") }

// Click clicks the first element that matches.
func Click(selector string) { call(selector, "click") }

// Exists reports whether any element matches.
func Exists(selector string) bool { return find(selector).Truthy() }

// SelectRange focuses a field and selects its text between two UTF-16 offsets.
func SelectRange(selector string, start, end int) {
	if field := find(selector); field.Truthy() {
		field.Call("setSelectionRange", start, end)
		field.Call("focus")
	}
}

// ScrollToLine brings a line of a textarea, counted from 1, to its middle.
func ScrollToLine(selector string, line int) {
	if field := find(selector); field.Truthy() {
		height := app.Window().Call("parseFloat", app.Window().Call("getComputedStyle", field).Get("lineHeight")).Float()
		field.Set("scrollTop", float64(line)*height-field.Get("clientHeight").Float()/2)
	}
}

// ShowModal opens the first closed <dialog> that matches.
func ShowModal(selector string) { call(selector+":not([open])", "showModal") }

// CloseModal closes the open <dialog>, which gives the focus back to where it was.
func CloseModal() { call("dialog[open]", "close") }

// ScrollToTop shows the top of the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// ScrollToShare scrolls the first element that matches down by a share of its room, from 0 to 1.
func ScrollToShare(selector string, share float64) {
	if element := find(selector); element.Truthy() {
		element.Set("scrollTop", share*scrollRoom(element))
	}
}

func scrollRoom(element app.Value) float64 {
	return element.Get("scrollHeight").Float() - element.Get("clientHeight").Float()
}

// Reveal scrolls just enough to show the first element that matches.
func Reveal(selector string) {
	if element := find(selector); element.Truthy() {
		options := app.Window().Get("Object").New()
		options.Set("block", "nearest")
		element.Call("scrollIntoView", options)
	}
}

// Fullscreen reports whether the page fills the screen.
func Fullscreen() bool { return document().Get("fullscreenElement").Truthy() }

// CanFillScreen reports whether the page may ask for the whole screen, and has not got it.
func CanFillScreen() bool {
	return Live && document().Get("fullscreenEnabled").Truthy() && !Fullscreen()
}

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
