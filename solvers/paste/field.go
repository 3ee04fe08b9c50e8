package paste

import (
	"strings"
	"unicode/utf8"
)

// Field is a stretch of one line, in plain characters. Offsets into it are bytes of Text.
type Field struct {
	Text string
	Line int

	raw    string // as the user gave it
	column int    // of raw's first character
}

// locate finds the character at an offset in the user's own text.
func (f Field) locate(offset int) (rawOffset, column int) {
	column = f.column
	for i, r := range f.raw {
		if r = plain(r); r != dropped {
			if offset <= 0 {
				return i, column
			}
			offset -= utf8.RuneLen(r)
		}
		column++
	}
	return len(f.raw), column
}

func (f Field) slice(from, to int) Field {
	rawFrom, column := f.locate(from)
	// raw needs no cut at its end, since locate only reads it from the start.
	return Field{Text: f.Text[from:to], Line: f.Line, raw: f.raw[rawFrom:], column: column}
}

func (f Field) trim() Field {
	text := strings.TrimRight(f.Text, " \t")
	return f.slice(len(text)-len(strings.TrimLeft(text, " \t")), len(text))
}

// Unquoted returns the field without a pair of quotes around it.
func (f Field) Unquoted() Field {
	open, openSize := utf8.DecodeRuneInString(f.Text)
	if open >= '0' && open <= '9' {
		return f
	}
	end, endSize := utf8.DecodeLastRuneInString(f.Text[openSize:])
	for _, quotes := range []string{`"“”`, "'‘’", "`"} {
		if strings.ContainsRune(quotes, open) && strings.ContainsRune(quotes, end) {
			return f.slice(openSize, len(f.Text)-endSize).trim()
		}
	}
	return f
}

// Refuse returns an error about the whole field that points at an offset.
func (f Field) Refuse(cause Cause, offset int) *Error {
	_, column := f.locate(offset)
	return &Error{Cause: cause, Line: f.Line, Column: column, Text: f.Text}
}

// RefuseCharacter returns an error about the character at an offset, which is not one of want.
func (f Field) RefuseCharacter(offset int, want Alphabet) *Error {
	rawOffset, column := f.locate(offset)
	r, _ := utf8.DecodeRuneInString(f.raw[rawOffset:])
	if r == utf8.RuneError {
		return &Error{Cause: BadEncoding, Line: f.Line, Column: column}
	}
	return &Error{Cause: BadCharacter, Line: f.Line, Column: column, Text: string(r), Want: want}
}
