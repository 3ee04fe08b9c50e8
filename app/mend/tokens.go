package mend

import "strings"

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
		rest := source[at:]
		text := rest[:tokenSize(rest)]
		if !strings.ContainsAny(text[:1], "# \t\n") {
			tokens = append(tokens, token{text, line, at})
		}
		at, line = at+len(text), line+strings.Count(text, "\n")
	}
	return tokens
}

func tokenSize(text string) int {
	switch first := text[0]; {
	case first == '#':
		return strings.IndexByte(text+"\n", '\n')
	case first == '"' || first == '\'':
		return stringSize(text)
	case inWord(rune(first)):
		return len(text) - len(strings.TrimLeftFunc(text, inWord))
	}
	for _, operator := range longOperators {
		if strings.HasPrefix(text, operator) {
			return len(operator)
		}
	}
	return 1
}

func stringSize(text string) int {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], quote) {
			return i + len(quote)
		}
	}
	return len(text)
}

func inWord(c rune) bool {
	return c == '_' || c > 127 || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
