// Package lesson is a lesson as data, with the forms that it takes in a link, a file and storage.
package lesson

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// The limits of one lesson.
const (
	MaxStops   = 30
	MaxChoices = 6
	MaxBytes   = 256 << 10 // unpacked: room for two stops at the longest code
)

// Lesson is a walk through pages of the site. It is never changed in place.
type Lesson struct {
	Title string
	Stops []Stop
}

// Stop is one screen of a lesson. All its words are plain text.
type Stop struct {
	// Path and State are a page that has views. A question shows only that page's picture, and a stop with
	// no Path is its words alone.
	Path     string
	State    link.State
	Prompt   string
	Question Question
	Optional bool
	Notes    string // for the teacher, and in no link
}

// Asks reports whether the stop is a question.
func (s Stop) Asks() bool { return s.Question.Type != None }

// IsView reports whether the stop is a view's own page.
func (s Stop) IsView() bool { return s.Path != "" && !s.Asks() }

// Splice replaces count stops, from index i on, with others.
func (l Lesson) Splice(i, count int, others ...Stop) Lesson {
	l.Stops = slices.Concat(l.Stops[:i], others, l.Stops[i+count:])
	return l
}

// ID is the same for two lessons when students get the same, whatever the notes say.
func (l Lesson) ID() string {
	hash := fnv.New64a()
	hash.Write([]byte(l.text(forID)))
	return strconv.FormatUint(hash.Sum64()>>12, 36)
}

// Outline is as much of the lesson as a table of results needs for its headings. It holds no right
// answer, and is small whatever the lesson's size.
func (l Lesson) Outline() Lesson {
	const mostKeys, longestValue = 8, 24
	outline := Lesson{Title: Clip(l.Title, 60)}
	for _, stop := range l.Stops {
		short := Stop{Path: Clip(stop.Path, longestValue), Optional: stop.Optional, Question: Question{Type: stop.Question.Type}}
		cut := false // now, or when this was first made an outline
		for _, key := range stop.State.Names()[:min(len(stop.State.Names()), mostKeys)] {
			value := say.Short(stop.State.Get(key), longestValue)
			short.State, cut = short.State.With(Clip(key, longestValue), value), cut || strings.Contains(value, "…")
		}
		if stop.Asks() || cut { // Its link no longer says what the stop is.
			short.Prompt = Clip(stop.Prompt, 60)
		}
		for _, choice := range stop.Question.inUse().Choices {
			short.Question.Choices = append(short.Question.Choices, Clip(choice, 24))
		}
		outline.Stops = append(outline.Stops, short)
	}
	return outline
}

// WithWordsCut returns the lesson with its prompts and choices cut to length characters. Fewer than 8
// would mean nothing, so below that the choices are left out, and below 4 the prompts too.
func (l Lesson) WithWordsCut(length int) Lesson {
	const shortest = 8
	l.Stops = slices.Clone(l.Stops)
	for i := range l.Stops {
		stop, choices := &l.Stops[i], l.Stops[i].Question.Choices
		stop.Prompt, stop.Question.Choices = Clip(stop.Prompt, max(length, shortest)), nil
		if length < shortest/2 {
			stop.Prompt = ""
		} else if length >= shortest {
			for _, choice := range choices {
				stop.Question.Choices = append(stop.Question.Choices, Clip(choice, length))
			}
		}
	}
	return l
}

// Clip returns a text of more than limit characters with "…" for its end.
func Clip(text string, limit int) string {
	count, cut := 0, 0
	for i := range text {
		if count++; count == limit {
			cut = i
		} else if count > limit {
			return text[:cut] + "…"
		}
	}
	return text
}
