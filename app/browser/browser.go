// Package browser is the one place that calls JavaScript. Outside a browser, as when a page is
// prerendered or tested, its functions do nothing and return zero values.
package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Live is true in a browser, and false while prerendering.
const Live = app.IsClient

func global(name string) app.Value   { return app.Window().Get(name) }
func document() app.Value            { return global("document") }
func root() app.Value                { return document().Get("documentElement") }
func find(selector string) app.Value { return document().Call("querySelector", selector) }

func stringOf(v app.Value) string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}

// itemsOf reads an array, or any other list that has a length.
func itemsOf(list app.Value) (items []app.Value) {
	for i := 0; list.Truthy() && i < list.Length(); i++ {
		items = append(items, list.Index(i))
	}
	return items
}

// option makes an object with one property.
func option(name, value string) app.Value {
	object := global("Object").New()
	object.Set(name, value)
	return object
}

// callback makes a JavaScript function that runs f on the goroutine that draws, before the browser goes on.
// On a goroutine of its own, f could change the page halfway through a drawing, since the garbage
// collector makes goroutines take turns.
func callback(f func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		run := func(app.Context) { f(append(args, app.Undefined())[0]) }
		if engine == nil { // the page is not mounted yet
			run(nil)
		} else {
			engine.Dispatch(app.Dispatch{Mode: app.Next, Function: run})
		}
		return nil
	})
}

// once makes a JavaScript function that frees itself when called.
func once(f func()) app.Func { return onceWith(func(app.Value) { f() }) }

func onceWith(f func(argument app.Value)) (function app.Func) {
	function = callback(func(argument app.Value) {
		function.Release()
		f(argument)
	})
	return function
}

// settle calls done when the promise is kept or broken.
func settle(promise app.Value, done func(result app.Value, ok bool)) {
	var kept, broken app.Func
	outcome := func(ok bool) app.Func {
		return callback(func(result app.Value) {
			kept.Release()
			broken.Release()
			done(result, ok)
		})
	}
	kept, broken = outcome(true), outcome(false)
	promise.Call("then", kept, broken)
}

// try reports whether f ran without a JavaScript exception.
func try(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return
}

// After calls f once the delay is over and the browser has had its turn. The result cancels it.
func After(delay time.Duration, f func()) (cancel func()) {
	function := once(f)
	timer := app.Window().Call("setTimeout", function, delay.Milliseconds())
	return func() {
		app.Window().Call("clearTimeout", timer)
		function.Release()
	}
}

// AfterRender, called while rendering, runs f when the DOM has been changed and before any other
// event.
func AfterRender(f func()) { app.Window().Call("queueMicrotask", once(f)) }

// Listen calls f on each event of that name that reaches the window.
func Listen(event string, f func(Event)) { app.Window().Call("addEventListener", event, listener(f)) }

func listener(f func(Event)) app.Func {
	return callback(func(event app.Value) { f(Event{event}) })
}

// Matches reports whether a media query holds now.
func Matches(query string) bool { return app.Window().Call("matchMedia", query).Get("matches").Bool() }

// OnMediaChange calls f when a media query starts or ceases to hold.
func OnMediaChange(query string, f func()) {
	app.Window().Call("matchMedia", query).Call("addEventListener", "change", listener(func(Event) { f() }))
}

// Language returns the reader's first language, such as "ko-KR".
func Language() string { return stringOf(global("navigator").Get("language")) }
