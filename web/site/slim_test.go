package site

import (
	"slices"
	"strings"
	"testing"
)

// A stand-in panics when it is called, so any other importer would fail only in the browser.
func TestOnlyGoAppImportsAStandIn(t *testing.T) {
	const goApp = "github.com/maxence-charriere/go-app/v9/"
	listing, err := runGo("../..", forBrowser, "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, appPackage)
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	for line := range strings.Lines(listing) {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			if slices.Contains(standIns, imported) && !slices.Contains(standIns, importer) {
				used[imported] = true
				if !strings.HasPrefix(importer, goApp) {
					t.Errorf("%s imports %s, of which the browser has only a stand-in", importer, imported)
				}
			}
		}
	}
	if len(used) != len(standIns) {
		t.Errorf("of the stand-ins %q, go-app imports only %v", standIns, used)
	}
}
