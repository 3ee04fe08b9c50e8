package say

import (
	"slices"
	"strings"
)

// Span is a stretch of a text in one style. The plain style is "".
type Span struct{ Style, Text string }

const styleEnd = "</>"

var styles = []string{"b", "code", "read", "second", "write", "good", "bad"}

// Spans cuts the text at its style marks. Styles do not nest.
func (t Text) Spans(lang Lang) []Span {
	rest := t.EN
	if lang == KO {
		rest = t.KO
	}
	var spans []Span
	add := func(style, text string) {
		if text != "" {
			spans = append(spans, Span{style, strings.ReplaceAll(text, literalAngle, "<")})
		}
	}
	for i := 0; i < len(rest); i++ {
		if rest[i] != '<' {
			continue
		}
		style, styled, _ := strings.Cut(rest[i+1:], ">")
		if slices.Contains(styles, style) {
			inside, after, _ := strings.Cut(styled, styleEnd)
			add("", rest[:i])
			add(style, inside)
			rest, i = after, -1
		}
	}
	add("", rest)
	return spans
}
