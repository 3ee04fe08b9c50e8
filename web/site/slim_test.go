package site

import (
	"html"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	standin "github.com/digitlab/digitlab/web/site/standin/html"
)

// A stand-in panics when it is called, so any other importer would fail only in the browser.
func TestOnlyGoAppImportsAStandIn(t *testing.T) {
	goApp := []string{"github.com/maxence-charriere/go-app/v9/pkg/app", "github.com/maxence-charriere/go-app/v9/pkg/errors"}
	const uuid = "github.com/google/uuid" // go-app's library, which needs the stand-ins too
	r := &release{}
	r.source, r.err = Source()
	goRoot := r.goSetting("GOROOT")
	flags, env := r.slimFlags(goRoot, t.TempDir())
	if r.err != nil {
		t.Fatal(r.err)
	}
	args := slices.Concat([]string{"list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, flags, []string{appPackage})
	listing, err := runGo(filepath.Join(goRoot, "bin/go"), r.source, slices.Concat(forBrowser, env), args...)
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	for line := range strings.Lines(listing) {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			used[imported] = true
			isFenced := slices.Contains(standIns, imported) && imported != "html" || imported == uuid
			if isFenced && !slices.Contains(goApp, importer) && importer != uuid {
				t.Errorf("%s imports %s, which does not work in the browser", importer, imported)
			}
		}
	}
	for _, standIn := range standIns {
		if !used[standIn] {
			t.Errorf("nothing imports the stand-in %s", standIn)
		}
	}
}

// The app may import html, because its stand-in works.
func TestTheStandInEscapesAsHTMLDoes(t *testing.T) {
	text := "가&amp;"
	for c := range rune(256) {
		text += string(c)
	}
	if got, want := standin.EscapeString(text), html.EscapeString(text); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
