package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Event is a DOM event, good only while its handler runs.
type Event struct{ js app.Value }

// AfterEvent is called once an element's handler has run.
var AfterEvent = func() {}

// Handler adapts f to go-app.
func Handler(f func(Event)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		f(Event{e.Value})
		AfterEvent()
	}
}

var engine app.ClientDispatcher

// AfterNextRender, called in a handler, runs f once what the handler has changed is in the DOM.
func AfterNextRender(f func()) {
	if Live {
		engine.Dispatch(app.Dispatch{Mode: app.Defer, Function: func(app.Context) { AfterRender(f) }})
	}
}

// DrawAfterInput draws what a click or a shortcut has changed as soon as its last handler has run.
// go-app would wait 8 ms for its own timer, and so miss the next frame half of the time. Call it after
// adding the window's other listeners.
func DrawAfterInput(ctx app.Context) {
	engine = ctx.Dispatcher().(app.ClientDispatcher)
	draw := func() {
		engine.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { engine.Consume() }})
	}
	Listen("click", func(Event) { draw() })
	Listen("keydown", func(e Event) {
		if e.Handled() { // any other key has yet to reach its field, which a drawing might take the focus from
			draw()
		}
	})
}

// PreventDefault stops what the browser would do.
func (e Event) PreventDefault() { e.js.Call("preventDefault") }

// Handled reports whether an earlier handler called PreventDefault.
func (e Event) Handled() bool { return e.js.Get("defaultPrevented").Truthy() }

// Value returns the text of the field that the event came from.
func (e Event) Value() string { return stringOf(e.js.Get("target").Get("value")) }

// Composing reports whether an input method, as for Hangul, is still forming a character.
func (e Event) Composing() bool { return e.js.Get("isComposing").Truthy() }

// Key returns the key's meaning, such as "ArrowLeft" or "?".
func (e Event) Key() string { return stringOf(e.js.Get("key")) }

// Code returns the key's place, such as "KeyF", which a Hangul layout leaves the same.
func (e Event) Code() string { return stringOf(e.js.Get("code")) }

// Shift reports whether Shift is down.
func (e Event) Shift() bool { return e.js.Get("shiftKey").Truthy() }

// Modified reports whether Ctrl, Alt or Command is down, which makes the event the browser's.
func (e Event) Modified() bool {
	return e.js.Get("ctrlKey").Truthy() || e.js.Get("altKey").Truthy() || e.js.Get("metaKey").Truthy()
}

// Repeated reports whether a click is the second or a later one of a double click.
func (e Event) Repeated() bool { return e.js.Get("detail").Int() > 1 }

// Dragging reports whether the main button, or a finger, is down.
func (e Event) Dragging() bool { return e.js.Get("buttons").Int()&1 != 0 }

// Within reports whether the event came from inside an element that matches.
func (e Event) Within(selector string) bool {
	target := e.js.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// Direct reports whether the event came from the handler's own element, and not from a child.
func (e Event) Direct() bool { return e.js.Get("target").Equal(e.js.Get("currentTarget")) }

// Position returns where the pointer is in the handler's element, from 0 to 1 each way.
func (e Event) Position() (x, y float64) {
	box := e.js.Get("currentTarget").Call("getBoundingClientRect")
	share := func(pointer, edge, size string) float64 {
		return min(max((e.js.Get(pointer).Float()-box.Get(edge).Float())/max(box.Get(size).Float(), 1), 0), 1)
	}
	return share("clientX", "left", "width"), share("clientY", "top", "height")
}

// ScrollShare returns how far the handler's element is scrolled down, from 0 to 1.
func (e Event) ScrollShare() float64 {
	element := e.js.Get("currentTarget")
	return min(max(element.Get("scrollTop").Float()/max(scrollRoom(element), 1), 0), 1)
}

// ScrollAlong scrolls the first element that matches as far down as the event's own.
func (e Event) ScrollAlong(selector string) {
	first(selector).Set("scrollTop", e.js.Get("target").Get("scrollTop"))
}

// Pasted returns the text that a paste event carries.
func (e Event) Pasted() string { return stringOf(e.pasted()) }

// PastedLength counts that text's UTF-16 units without copying it, so that a huge one is quickly refused.
func (e Event) PastedLength() int {
	return global("String").New(e.pasted()).Get("length").Int()
}

func (e Event) pasted() app.Value { return e.js.Get("clipboardData").Call("getData", "text/plain") }

// Insert puts text in place of the selection in the event's field, and returns all that it then holds.
func (e Event) Insert(text string) string {
	field := e.js.Get("target")
	field.Call("setRangeText", text, field.Get("selectionStart"), field.Get("selectionEnd"), "end")
	return e.Value()
}
