package browser

// KeepSpaces, called while drawing, sets an attribute to its exact value afterwards. go-app trims
// each value, and a bomb's display may start with spaces.
func KeepSpaces(selector, name, value string) {
	if Live {
		AfterRender(func() {
			if element := find(selector); element.Truthy() {
				element.Call("setAttribute", name, value)
			}
		})
	}
}
