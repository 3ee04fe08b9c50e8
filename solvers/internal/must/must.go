// Package must stops a call whose arguments make no sense, since any answer to it would look right.
package must

// Hold panics with the complaint unless ok.
func Hold(ok bool, complaint string) {
	if !ok {
		panic(complaint)
	}
}

// BeLevel panics unless level is 1, 2 or 3.
func BeLevel(level int) { Hold(1 <= level && level <= 3, "practice: a level is 1, 2 or 3") }
