package listing

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// Kind is a token's syntax colour, in a word fit for a CSS class.
type Kind string

const (
	Plain   Kind = "plain"
	Keyword Kind = "keyword"
	String  Kind = "string"
	Number  Kind = "number"
	Comment Kind = "comment"
)

// Token is a stretch of a line in one colour. Neighbours differ in Kind.
type Token struct {
	Kind Kind
	Text string
}

// keywords holds those that the listings use, each between spaces.
var keywords = map[Language]string{
	Python: " False None True and break continue def elif else except for from if import in is not or return try while ",
	Go:     " bool break const continue else false for func if import int map nil package range return string true var ",
	Java:   " boolean break char class continue double else false final for if import int long new null public return static true void while ",
	CPP:    " auto bool break char const continue double else false for if include int long namespace return size_t true unsigned using while ",
}

// scan knows only what listings use: no string or comment runs past its line.
func scan(line string, language Language) []Token {
	var tokens []Token
	for rest := strings.ReplaceAll(line, "\t", "    "); rest != ""; {
		kind, size := NextToken(rest, language)
		if last := len(tokens) - 1; last >= 0 && tokens[last].Kind == kind {
			tokens[last].Text += rest[:size]
		} else {
			tokens = append(tokens, Token{kind, rest[:size]})
		}
		rest = rest[size:]
	}
	return tokens
}

// NextToken returns the kind and the length of the token that a text starts with. Any byte that is in no
// word, number, string or comment is a Plain token by itself.
func NextToken(text string, language Language) (kind Kind, size int) {
	switch first := text[0]; {
	case strings.HasPrefix(text, language.comment()):
		comment, _, _ := strings.Cut(text, "\n")
		return Comment, len(comment)
	case first == '"' || first == '\'':
		return String, quotedSize(text)
	case !inWord(first):
		return Plain, 1
	}
	number := text[0] <= '9'
	for size < len(text) && (inWord(text[size]) || number && text[size] == '.') {
		size++
	}
	switch {
	case number:
		return Number, size
	case strings.Contains(cmp.Or(keywords[language], keywords[CPP]), " "+text[:size]+" "):
		return Keyword, size
	}
	return Plain, size
}

func quotedSize(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

func inWord(c byte) bool {
	return c == '_' || c >= utf8.RuneSelf || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
