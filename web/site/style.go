package site

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// layers are the folders of static/css. A rule in a later one beats any rule in an earlier one.
var layers = []string{"base", "shell", "views", "puzzles"}

var (
	customMedia = regexp.MustCompile(`@custom-media (--[\w-]+) ([^;]+);`)
	unnamedSize = regexp.MustCompile(`@media[^{\n]*(width|\(--)[^{\n]*`)
)

func (r *release) addStyle() (err error) {
	r.sheet, err = styleSheet(r.static, func(string) bool { return true })
	r.addPacked("style.css", []byte(r.sheet), always)
	return err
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
func (r *release) firstStyle(page string) (string, error) {
	return styleSheet(r.static, func(file string) bool {
		layer, name := path.Base(path.Dir(file)), strings.TrimSuffix(path.Base(file), ".css")
		shared := layer == "base" || layer == "shell" && name != "present" && name != "share" // no first picture has those two
		return shared || name+"/" == page || slices.Contains(firstStyles[page], name)
	})
}

// styleSheet joins the wanted files of static/css, with each folder as a layer and the breakpoints written out.
func styleSheet(static fs.FS, wanted func(file string) bool) (string, error) {
	var sheet string
	for _, layer := range layers {
		names, _ := fs.Glob(static, "css/"+layer+"/*.css") // fails only on a bad pattern
		rules, err := readAll(static, slices.DeleteFunc(names, func(name string) bool { return !wanted(name) })...)
		if err != nil {
			return "", err
		}
		sheet += "@layer " + layer + " {\n" + rules + "}\n"
	}
	var queries, names []string
	for _, named := range customMedia.FindAllStringSubmatch(sheet, -1) {
		queries, names = append(queries, "("+named[1]+")", named[2]), append(names, "("+named[1]+")", "")
	}
	sheet = customMedia.ReplaceAllString(sheet, "")
	if query := unnamedSize.FindString(strings.NewReplacer(names...).Replace(sheet)); query != "" {
		return "", fmt.Errorf("%s: use a breakpoint from static/css/base/breakpoints.css", strings.TrimSpace(query))
	}
	return minify(esbuild.LoaderCSS, strings.NewReplacer(queries...).Replace(sheet))
}
