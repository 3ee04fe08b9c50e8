// Package lesson is a lesson as data, with the forms that it takes in a link, a file and storage.
package lesson

import (
	"hash/fnv"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// The limits of one lesson.
const (
	MaxStops   = 30
	MaxChoices = 6
	MaxBytes   = 256 << 10 // unpacked: room for two stops at the longest code
)

// Lesson is a walk through pages of the site.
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

// Equal reports whether a draft would hold both stops alike.
func (s Stop) Equal(other Stop) bool {
	return Lesson{Stops: []Stop{s}}.Draft() == Lesson{Stops: []Stop{other}}.Draft()
}

// ID is the same for two lessons when students get the same, whatever the notes say.
func (l Lesson) ID() string {
	hash := fnv.New64a()
	hash.Write([]byte(l.text(forID)))
	return strconv.FormatUint(hash.Sum64()>>12, 36)
}

// LongestHeading is the most characters that an outline keeps of a title or a prompt.
const LongestHeading = 60

// Outline is as much of the lesson as a table of results needs for its headings. It holds no right
// answer, and is small whatever the lesson's size. Prompts and choices are cut to length characters,
// and choices are left out where that is too few to mean anything.
func (l Lesson) Outline(length int) Lesson {
	const mostKeys, longestValue, shortestChoice = 8, 24, 8
	outline := Lesson{Title: Clip(l.Title, LongestHeading)}
	for _, stop := range l.Stops {
		short := Stop{Path: Clip(stop.Path, longestValue), Optional: stop.Optional, Question: Question{Type: stop.Question.Type}}
		needsPrompt, keys := stop.Asks(), stop.State.Names()
		for _, key := range keys[:min(len(keys), mostKeys)] {
			value := say.Short(stop.State.Get(key), longestValue)
			short.State = short.State.With(Clip(key, longestValue), value)
			needsPrompt = needsPrompt || strings.Contains(value, "…") // A link that was cut no longer says what the stop is.
		}
		if needsPrompt && length > 0 {
			short.Prompt = Clip(stop.Prompt, length)
		}
		for _, choice := range stop.Question.inUse().Choices {
			if length >= shortestChoice {
				short.Question.Choices = append(short.Question.Choices, Clip(choice, min(length, longestValue)))
			}
		}
		outline.Stops = append(outline.Stops, short)
	}
	return outline
}

// Clip returns a text of more than limit characters with "…" for its end.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}
