// Package lesson is a lesson as data, with the forms that it takes in a link and in storage.
package lesson

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
)

// The limits of one lesson.
const (
	MaxStops = 30
	MaxBytes = 256 << 10 // unpacked: room for two stops at the longest code
)

var (
	ErrDamaged = errors.New("the lesson is damaged or cut short")
	ErrNewer   = errors.New("the lesson is of a later version")
	ErrTooBig  = errors.New("the lesson is past the limits")
)

// Lesson is a walk through pages of the site. It is never changed in place.
type Lesson struct {
	Title string
	Stops []Stop
}

// Stop is one page of a lesson, and what the teacher asks there. The prompt is plain text.
type Stop struct {
	Path   string
	State  link.State
	Prompt string
}

// IsZero reports whether there is nothing in the lesson.
func (l Lesson) IsZero() bool { return l.Title == "" && len(l.Stops) == 0 }

// Splice replaces count stops, from index i on, with others.
func (l Lesson) Splice(i, count int, others ...Stop) Lesson {
	l.Stops = slices.Concat(l.Stops[:i], others, l.Stops[i+count:])
	return l
}

// text is the lesson in version 1: the title, then a line for each stop.
//
//	"Zeros"
//	decode/#code=10&step=2 "Why is this 1?"
func (l Lesson) text() string {
	lines := []string{strconv.Quote(l.Title)}
	for _, stop := range l.Stops {
		lines = append(lines, stop.Path+"#"+stop.State.String()+" "+strconv.Quote(stop.Prompt))
	}
	return strings.Join(lines, "\n")
}

func parseText(text string) (Lesson, error) {
	if strings.Count(text, "\n") > MaxStops {
		return Lesson{}, ErrTooBig
	}
	lines := strings.Split(text, "\n")
	title, ok := unquote(lines[0])
	l := Lesson{Title: title}
	for _, line := range lines[1:] {
		address, quoted, _ := strings.Cut(line, " ")
		path, fragment, _ := strings.Cut(address, "#")
		prompt, whole := unquote(quoted)
		l.Stops = append(l.Stops, Stop{path, link.Parse(fragment), prompt})
		ok = ok && whole
	}
	if !ok {
		return Lesson{}, ErrDamaged
	}
	return l, nil
}

func unquote(quoted string) (string, bool) {
	text, err := strconv.Unquote(quoted)
	return strings.ToValidUTF8(text, "\ufffd"), err == nil
}
