package mend

import (
	"strings"
	"unicode"

	"github.com/digitlab/digitlab/app/listing"
)

// token is a word, a number, a string or an operator of a Python program.
type token struct {
	text        string
	line, start int // start is its offset in the source
}

func (t token) end() int { return t.start + len(t.text) }

var longOperators = strings.Fields("//= **= <= >= == != += -= *= %= /= // ** -> << >> :=")

// scan leaves out spaces and comments. It takes a string of several lines for one token.
func scan(source string) (tokens []token) {
	for at, line := 0, 1; at < len(source); {
		kind, size := listing.NextToken(source[at:], listing.Python)
		for _, operator := range longOperators {
			if strings.HasPrefix(source[at:], operator) {
				size = max(size, len(operator))
			}
		}
		if quotes := source[at:min(at+3, len(source))]; quotes == `"""` || quotes == "'''" {
			inside, _, _ := strings.Cut(source[at+3:], quotes)
			size = min(len(inside)+6, len(source)-at)
		}
		text := source[at : at+size]
		if kind != listing.Comment && strings.TrimSpace(text) != "" {
			tokens = append(tokens, token{text, line, at})
		}
		at, line = at+size, line+strings.Count(text, "\n")
	}
	return tokens
}

func (t token) isWord() bool {
	return strings.IndexFunc(t.text, func(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }) == 0
}

func (t token) endsValue() bool {
	return t.text == ")" || t.text == "]" || t.isWord() && t.text != "return"
}
