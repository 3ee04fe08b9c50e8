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

// minify shortens a script or a style sheet. A script keeps its top-level names, for others to use.
func minify(language esbuild.Loader, code string) (string, error) {
	result := esbuild.Transform(code, esbuild.TransformOptions{
		Loader: language, Engines: oldestBrowsers, Charset: esbuild.CharsetUTF8,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return "", fmt.Errorf("%s, in: %s", problems[0].Text, problems[0].Location.LineText)
	}
	return string(result.Code), nil
}
