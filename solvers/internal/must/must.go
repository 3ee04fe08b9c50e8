// Package must stops a call whose arguments make no sense, since any answer to it would look right.
package must

// Hold panics with the complaint unless ok.
func Hold(ok bool, complaint string) {
	if !ok {
		panic(complaint)
	}
}
