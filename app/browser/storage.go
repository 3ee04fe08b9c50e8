package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Load returns what was stored under the key, or "".
func Load(key string) (value string) {
	try(func() { value = stringOf(app.Window().Get("localStorage").Call("getItem", key)) })
	return value
}

// Store keeps a value for later visits, and reports whether the browser took it. An empty value
// removes the key.
func Store(key, value string) bool {
	return try(func() {
		storage := app.Window().Get("localStorage")
		if value == "" {
			storage.Call("removeItem", key)
		} else {
			storage.Call("setItem", key, value)
		}
	})
}
