package site

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// layers are the folders of static/css. A rule in a later one beats any rule in an earlier one.
var layers = []string{"base", "shell", "views", "puzzles"}

var (
	customMedia = regexp.MustCompile(`@custom-media (--[\w-]+) ([^;]+);`)
	unnamedSize = regexp.MustCompile(`@media[^{\n]*(width|\(--)[^{\n]*`)
)

func (r *release) addStyle() {
	r.sheet = r.styleSheet(func(string, string) bool { return true })
	r.addPacked("style.css", []byte(r.sheet), always)
}

// watchStyles are the files that a puzzle's page opens with, besides its own.
var watchStyles = []string{"beats", "listing", "player", "watch"}

// firstStyles names, for a page's path, the files that its first picture needs besides the one that
// is named after the page.
var firstStyles = map[string][]string{
	"":           {"beats", "bomb", "bomb_challenges", "bomb_verdict", "home"},
	"classroom/": {"bomb", "decode", "repunit"},
	"bomb/":      append([]string{"bomb_verdict"}, watchStyles...),
	"repunit/":   watchStyles,
	"decode/":    watchStyles,
	"table/":     {"code"},
}

// firstStyle is the style that a page carries inside it. The loader replaces it with the whole sheet.
func (r *release) firstStyle(page string) string {
	return r.styleSheet(func(layer, name string) bool {
		shared := layer == "base" || layer == "shell" && name != "present" && name != "share" // No first picture has those two.
		return shared || name+"/" == page || slices.Contains(firstStyles[page], name)
	})
}

// styleSheet joins the wanted files of static/css, with each folder as a layer and the breakpoints written out.
func (r *release) styleSheet(wanted func(layer, name string) bool) string {
	var sheet string
	for _, layer := range layers {
		sheet += "@layer " + layer + " {\n"
		files, _ := fs.Glob(os.DirFS(r.source), "static/css/"+layer+"/*.css") // It fails only on a bad pattern.
		for _, file := range files {
			if wanted(layer, strings.TrimSuffix(path.Base(file), ".css")) {
				sheet += string(r.read(file)) + "\n"
			}
		}
		sheet += "}\n"
	}
	var queries, names []string
	for _, named := range customMedia.FindAllStringSubmatch(sheet, -1) {
		queries, names = append(queries, "("+named[1]+")", named[2]), append(names, "("+named[1]+")", "")
	}
	sheet = customMedia.ReplaceAllString(sheet, "")
	if query := unnamedSize.FindString(strings.NewReplacer(names...).Replace(sheet)); query != "" {
		r.check(fmt.Errorf("%s: use a breakpoint from static/css/base/breakpoints.css", strings.TrimSpace(query)))
	}
	return r.minify("style.css", strings.NewReplacer(queries...).Replace(sheet))
}
