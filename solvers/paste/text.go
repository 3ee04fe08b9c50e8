// Package paste reads what people type and paste: it undoes encodings, line ends, odd spaces,
// Markdown fences and titles, and remembers where each character stood so that an error can point
// at it. The puzzles build their readers on it.
package paste

import (
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxBytes is the size of the largest text that is read.
const MaxBytes = 4 << 20

// Decode turns the bytes of a file into UTF-8 without a byte-order mark. Every reader starts with
// it, so it is needed only to show a file's text.
func Decode(file string) (string, error) {
	if len(file) > MaxBytes {
		return "", &Error{Cause: TooLarge, Limit: MaxBytes}
	}
	switch {
	case strings.HasPrefix(file, "\xff\xfe"):
		file = fromUTF16(file, 1)
	case strings.HasPrefix(file, "\xfe\xff"):
		file = fromUTF16(file, 0)
	}
	text := strings.TrimPrefix(file, "\ufeff")
	// UTF-16 without its mark, UTF-32 and binary files all show a zero byte early.
	if strings.Contains(text[:min(len(text), 64)], "\x00") {
		return "", &Error{Cause: BadEncoding}
	}
	return text, nil
}

// fromUTF16 decodes pairs of bytes, of which the one at index high is the more significant.
func fromUTF16(file string, high int) string {
	units := make([]uint16, len(file)/2)
	for i := range units {
		units[i] = uint16(file[2*i+high])<<8 | uint16(file[2*i+1-high])
	}
	if len(file)%2 == 1 {
		units = append(units, utf8.RuneError)
	}
	return string(utf16.Decode(units))
}

// Plain returns a text with full-width forms and unusual spaces in ASCII, and without invisible characters.
func Plain(text string) string { return strings.Map(plain, text) }

// dropped is what plain returns for a character of no width.
const dropped = -1

// plain returns the character that r stands for.
func plain(r rune) rune {
	switch {
	case r == '\v' || r == '\f':
		return ' '
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r), r == '\ufe0e', r == '\ufe0f':
		return dropped
	}
	return r
}
