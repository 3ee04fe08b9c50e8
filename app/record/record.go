// Package record is the text that lessons, hand-ins and programs are written in: a version, a full
// stop, and lines of fields. A link holds the same text, packed.
//
//	2."Zeros"
//	stop decode/#code=10 "How many words?"
package record

import (
	"errors"
	"iter"
	"strconv"
	"strings"
)

var (
	ErrDamaged = errors.New("the text is damaged or cut short")
	ErrNewer   = errors.New("the text is of a later version")
	ErrTooBig  = errors.New("the text is past the limits")
)

// WithVersion puts the version before a text.
func WithVersion(version int, body string) string { return strconv.Itoa(version) + "." + body }

// CutVersion undoes WithVersion, for the versions from 1 to newest.
func CutVersion(form string, newest int) (version int, body string, err error) {
	number, body, found := strings.Cut(form, ".")
	switch version, _ = strconv.Atoi(number); {
	case version > newest && body != "":
		return 0, "", ErrNewer
	case version < 1 || version > newest || !found:
		return 0, "", ErrDamaged
	}
	return version, body, nil
}

// Writer collects lines.
type Writer struct{ strings.Builder }

// Line writes a line of fields, and quotes those that are more than a plain word.
func (w *Writer) Line(fields ...string) {
	for i, field := range fields {
		if i > 0 {
			w.WriteByte(' ')
		}
		if field == "" || strings.ContainsFunc(field, func(r rune) bool { return r <= ' ' || r == '"' || r > '~' }) {
			field = strconv.Quote(field)
		}
		w.WriteString(field)
	}
	w.WriteByte('\n')
}

// LineIf writes a line, or leaves it out.
func (w *Writer) LineIf(written bool, fields ...string) {
	if written {
		w.Line(fields...)
	}
}

// Line is the fields of one line. The first is often a tag that says what the others are.
type Line []string

// At returns a field, or "" past the last.
func (l Line) At(i int) string {
	if i >= len(l) {
		return ""
	}
	return l[i]
}

// WithIf returns the line with one more field at its end, or as it is.
func (l Line) WithIf(added bool, field string) Line {
	if added {
		return append(l, field)
	}
	return l
}

// Count returns a field as a whole number, or -1 if it is none.
func (l Line) Count(i int) int64 {
	n, err := strconv.ParseUint(l.At(i), 10, 62)
	if err != nil {
		return -1
	}
	return int64(n)
}

// Lines reads a text, and skips its blank lines. A line whose quotes are broken has no fields.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
			if line = strings.Trim(line, " \t"); line != "" && !yield(fields(line)) {
				return
			}
		}
	}
}

func fields(line string) Line {
	var all Line
	for line != "" {
		field, rest, _ := strings.Cut(line, " ")
		if line[0] == '"' {
			quoted, err := strconv.QuotedPrefix(line)
			if err != nil {
				return nil
			}
			field, _ = strconv.Unquote(quoted)
			rest = line[len(quoted):]
		}
		all, line = append(all, strings.ToValidUTF8(field, "\ufffd")), strings.TrimLeft(rest, " ")
	}
	return all
}
