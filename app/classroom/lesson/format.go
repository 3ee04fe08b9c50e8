package lesson

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
)

// The title comes first, and then the stops. In version 1 a stop is one line, of its link and its
// prompt. In version 2 that line has a tag, and more lines may follow it:
//
//	Zeros
//	stop decode/#code=10 "How many words?"
//	ask choice One Two
//	right A "The 0 needs the 1."
//	optional
//	notes "Let them argue."
//
// In a link there are no notes, and "right" is scrambled into "sealed".
// A link of version 3 holds the same lines, packed with the dictionary.
const (
	draftVersion = 2
	linkVersion  = 3
)

// dictionary is the ready-made lessons as they were when version 3 began, so that a copy of one costs
// a link little more than its edits. Every link of that version needs it, so it may never change.
//
//go:embed dictionary.txt
var dictionary []byte

// purpose is what a lesson is written out for.
type purpose int

const (
	forDraft purpose = iota
	forID
	forLink // as for the ID, but an answer that the dictionary holds is quoted from there and not scrambled
)

// Pack writes the lesson for the students' link.
func (l Lesson) Pack() (string, error) {
	text := l.text(forLink)
	if len(text) > MaxBytes || len(l.Stops) > MaxStops {
		return "", record.ErrTooBig
	}
	return record.WithVersion(linkVersion, record.PackWith(dictionary, text)), nil
}

// Unpack reads a link's lesson of any version.
func Unpack(packed string) (Lesson, error) {
	version, body, err := record.CutVersion(packed, linkVersion)
	if err != nil {
		return Lesson{}, err
	}
	text, err := record.UnpackWith(dictionary, body, MaxBytes)
	if err != nil {
		return Lesson{}, err
	}
	return parse(version, text)
}

// Draft writes the whole lesson, for storage or a file. A draft may be too big for a link, so that
// nothing typed is lost.
func (l Lesson) Draft() string { return record.WithVersion(draftVersion, l.text(forDraft)) }

// ParseDraft reads a draft of any version.
func ParseDraft(draft string) (Lesson, error) {
	version, text, err := record.CutVersion(strings.TrimSpace(draft), draftVersion)
	if err != nil {
		return Lesson{}, err
	}
	return parse(version, text)
}

func (l Lesson) text(use purpose) string {
	var w record.Writer
	w.Line(l.Title)
	for _, stop := range l.Stops {
		w.Line("stop", stop.Path+"#"+stop.State.String(), stop.Prompt)
		q := stop.Question
		if use != forDraft {
			q = q.inUse()
		}
		w.LineIf(q.Type != None || len(q.Choices) > 0, slices.Concat([]string{"ask", string(q.Type)}, q.Choices)...)
		w.LineIf(q.Solver, "solver")
		w.LineIf(q.NoPicture, "nopicture")
		plain := use == forDraft || use == forLink && q.Why != "" && bytes.Contains(dictionary, []byte(strconv.Quote(q.Why)))
		w.LineIf(q.Right+q.Why != "" && plain, "right", q.Right, q.Why)
		w.LineIf(q.Right+q.Why != "" && !plain, "sealed", base64.RawURLEncoding.EncodeToString(scramble([]byte(q.Right+"\n"+q.Why), stop.Prompt)))
		w.LineIf(stop.Optional, "optional")
		w.LineIf(stop.Notes != "" && use == forDraft, "notes", stop.Notes)
	}
	return w.String()
}

// inUse drops what a draft remembers from when the question was of another kind.
func (q Question) inUse() Question {
	switch {
	case q.Type == None:
		return Question{}
	case q.Type == Free:
		return Question{Type: Free, NoPicture: q.NoPicture, Why: q.Why}
	case q.Type == Number:
		q.Choices = nil
	}
	if q.Solver {
		q.Right = ""
	}
	q.Right, _, _ = strings.Cut(q.Right, "\n")
	return q
}

func parse(version int, text string) (Lesson, error) {
	lines := slices.Collect(record.Lines(text))
	if len(lines) == 0 || len(lines[0]) != 1 {
		return Lesson{}, record.ErrDamaged
	}
	l := Lesson{Title: lines[0][0]}
	for _, line := range lines[1:] {
		if version == 1 {
			line = append(record.Line{"stop"}, line...)
		}
		if path, fragment, isLink := strings.Cut(line.At(1), "#"); line.At(0) == "stop" && len(line) == 3 && isLink {
			l.Stops = append(l.Stops, Stop{Path: path, State: link.Parse(fragment), Prompt: line[2]})
		} else if len(l.Stops) == 0 || !l.Stops[len(l.Stops)-1].read(line) {
			return Lesson{}, record.ErrDamaged
		}
		if len(l.Stops) > MaxStops {
			return Lesson{}, record.ErrTooBig
		}
	}
	return l, nil
}

// read takes one of the lines that follow a stop's first, and reports whether it made sense.
func (s *Stop) read(line record.Line) bool {
	q := &s.Question
	switch line.At(0) {
	case "ask":
		if q.Type = AnswerType(line.At(1)); len(line) > 2 {
			q.Choices = line[2:]
		}
		return len(q.Choices) <= MaxChoices && slices.Contains([]AnswerType{None, Number, Choice, Free}, q.Type)
	case "solver":
		q.Solver = true
	case "nopicture":
		q.NoPicture = true
	case "right":
		q.Right, q.Why = line.At(1), line.At(2)
	case "sealed":
		sealed, err := base64.RawURLEncoding.DecodeString(line.At(1))
		q.Right, q.Why, _ = strings.Cut(strings.ToValidUTF8(string(scramble(sealed, s.Prompt)), "\ufffd"), "\n")
		return err == nil
	case "optional":
		s.Optional = true
	case "notes":
		s.Notes = line.At(1)
	default:
		return false
	}
	return true
}
