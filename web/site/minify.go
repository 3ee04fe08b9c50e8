package site

import (
	"fmt"
	"slices"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are the first with container queries, which the pictures need.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineSafari, Version: "16"}, {Name: esbuild.EngineChrome, Version: "105"}, {Name: esbuild.EngineFirefox, Version: "110"},
}

// minify shortens a script or a style sheet, as the ending of its name says. A script keeps its
// top-level names, for others to use.
func (r *release) minify(name, code string) string {
	result := esbuild.Transform(code, esbuild.TransformOptions{
		Sourcefile: name, Loader: esbuild.LoaderDefault, Engines: oldestBrowsers, Charset: esbuild.CharsetUTF8,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
	})
	for _, problem := range slices.Concat(result.Errors, result.Warnings) {
		r.check(fmt.Errorf("%s, in: %s", problem.Text, problem.Location.LineText))
	}
	return string(result.Code)
}

// minified joins and shortens files of static/, which are all scripts or all style sheets.
func (r *release) minified(names ...string) string {
	var code string
	for _, name := range names {
		code += string(r.read("static/"+name)) + "\n"
	}
	return r.minify(names[0], code)
}
