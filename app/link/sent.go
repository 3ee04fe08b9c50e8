package link

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseSent reads a fragment that may have stood in a sentence. Chat apps take what follows a link for
// part of it: punctuation, invisible characters, and Korean words, which need no space before them.
// String ends no fragment that way, so they are cut off.
func ParseSent(fragment string) State {
	key, value, _ := strings.Cut(fragment[strings.LastIndexAny(fragment, "#&")+1:], "=")
	return Parse(fragment[:len(fragment)-len(value)] + trimValue(key, value))
}

func trimValue(key, value string) string {
	punctuation := `.,;:!?*~'"()[]{}<>^|\/ ` + "`"
	if strings.Trim(value, "0123456789?") == "" && (key == "code" || key == "try") {
		return value // a bomb's broken glyph is a question mark
	}
	if strings.Contains(strings.TrimRight(value, punctuation), "*") {
		punctuation = strings.ReplaceAll(punctuation, "*", "") // and its drawing ends in stars
	}
	for {
		value = strings.TrimRight(value, punctuation)
		r, size := lastRune(value)
		foreign := r > unicode.MaxASCII && !unicode.IsDigit(r) || r == '"' || r == '>' || r == ' '
		if !foreign || size == len(value) || declared(key).Values == freeText {
			return value
		}
		value = value[:len(value)-size]
	}
}

// lastRune reads the last character of an escaped text, and returns how many bytes it takes there.
func lastRune(escaped string) (r rune, size int) {
	for size = 3; size <= 3*utf8.UTFMax && size <= len(escaped) && escaped[len(escaped)-size] == '%'; size += 3 {
		if text := unescape(escaped[len(escaped)-size:]); utf8.RuneCountInString(text) == 1 && text != "\ufffd" {
			r, _ = utf8.DecodeRuneInString(text)
			return r, size
		}
	}
	return utf8.DecodeLastRuneInString(escaped)
}
