package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard, and tells done whether that worked. Call it from a click.
func Copy(text string, done func(ok bool)) {
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(copyBySelection(text))
		return
	}
	settle(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok || copyBySelection(text)) })
}

// copyBySelection is the way that works over plain HTTP, where there is no clipboard API.
func copyBySelection(text string) (copied bool) {
	parent := find("dialog[open]") // all else is inert while one is open
	if !parent.Truthy() {
		parent = document().Get("body")
	}
	focused := document().Get("activeElement")
	field := document().Call("createElement", "textarea")
	field.Set("className", "visually-hidden")
	field.Set("readOnly", true)
	field.Set("value", text)
	parent.Call("append", field)
	field.Call("select")
	try(func() { copied = document().Call("execCommand", "copy").Truthy() })
	field.Call("remove")
	focused.Call("focus")
	return copied
}

// CanShare reports whether the device has a share sheet, as phones do.
func CanShare() bool { return global("navigator").Get("share").Truthy() }

// Share opens the device's share sheet with a text. Call it from a click. Closing the sheet is no failure.
func Share(text string, failed func()) {
	settle(global("navigator").Call("share", option("text", text)), func(reason app.Value, ok bool) {
		if !ok && reason.Get("name").String() != "AbortError" {
			failed()
		}
	})
}
