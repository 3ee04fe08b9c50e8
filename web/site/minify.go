package site

import (
	"regexp"
	"strings"
)

// minifyScript drops indentation, blank lines and lines of comment. Line breaks stay, so it needs
// no parser; the scripts have no string that spans lines.
func minifyScript(script string) string {
	var kept []string
	for line := range strings.Lines(script) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

const cssString = `"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`

var (
	cssComment = regexp.MustCompile(`(` + cssString + `)|(?s:/\*.*?\*/)`)
	// A space before a colon can mean a descendant, and calc needs those around + and -.
	cssSpace = regexp.MustCompile(`(` + cssString + `)|[\s;]*(})\s*|\s*([{;,>])\s*|(:)\s+|(\s)\s*`)
)

func minifyStyle(css string) string {
	css = cssComment.ReplaceAllString(strings.ReplaceAll(css, "\r", ""), "$1")
	return strings.TrimSpace(cssSpace.ReplaceAllString(css, "$1$2$3$4$5"))
}
