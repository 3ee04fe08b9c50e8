package site

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addLicences gathers the licence of Go, of each module in the WASM, and of what came from npm.
func (r *release) addLicences() {
	notices := []byte("Digitlab's site is built from the following software.\n")
	add := func(name string, licence []byte) {
		notices = fmt.Appendf(notices, "\n\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	listing, err := runGo("go", r.source, forBrowser, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", appPackage)
	r.check(err)
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq(listing, "\n"))) {
		name, dir, _ := strings.Cut(module, " ")
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		r.check(err)
		add(name, licence)
	}
	// Linux distributions move this file out of GOROOT, so static/ has a copy.
	add("The Go runtime and standard library", r.read("static/go-licence.txt"))
	r.addFile("licenses.txt", append(notices, r.licences...), onFirstUse)
}
