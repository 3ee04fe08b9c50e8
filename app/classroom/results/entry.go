package results

import (
	"hash/fnv"
	"strconv"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

// Entry is a stored hand-in, with what the teacher has said of whose it is.
type Entry struct {
	handin.HandIn
	// MergedInto and ApartFrom hold IDs of students.
	MergedInto string
	ApartFrom  []string
}

// Group is one class in one lesson.
type Group struct{ Lesson, Class string }

// Group returns the group that the hand-in is filed in.
func (e Entry) Group() Group { return Group{e.Lesson, e.Class} }

// ID is the same for a hand-in in every tab and under every class, so that adding it again adds nothing.
func (e Entry) ID() string {
	e.Class = ""
	return hash(e.Work.String())
}

// author is the same for the hand-ins that are surely one student's: those of one attempt, under one
// name. A hand-in of version 1 names no attempt, so it stands alone.
func (e Entry) author() string {
	if e.Attempt == "" {
		return e.ID()
	}
	return hash(e.Attempt + " " + e.Name)
}

func hash(text string) string {
	h := fnv.New64a()
	h.Write([]byte(text))
	return strconv.FormatUint(h.Sum64(), 36)
}

var entryFormat = store.Format[Entry]{Version: 1, Read: readEntry, Write: Entry.lines}

func (e Entry) lines() string {
	var w record.Writer
	e.Write(&w)
	w.LineIf(len(e.Outline.Stops) > 0, "outline", e.Outline.Draft())
	w.LineIf(e.MergedInto != "", "merged", e.MergedInto)
	w.LineIf(len(e.ApartFrom) > 0, append([]string{"apart"}, e.ApartFrom...)...)
	return w.String()
}

func readEntry(_ int, body string) (e Entry, err error) {
	for line := range record.Lines(body) {
		switch line.At(0) {
		case "outline":
			e.Outline, err = lesson.ParseDraft(line.At(1))
		case "merged":
			e.MergedInto = line.At(1)
		case "apart":
			e.ApartFrom = line[1:]
		default:
			if !e.Read(line) {
				return Entry{}, record.ErrDamaged
			}
		}
	}
	if e.Lesson == "" {
		return Entry{}, record.ErrDamaged
	}
	return e, err
}

// splitAllInOne reads the single value in which the first releases kept all hand-ins. Each lesson's
// outline comes before its first hand-in.
func splitAllInOne(stored string) (map[string]Entry, error) {
	_, body, err := record.CutVersion(stored, 1)
	var works []handin.Work
	outlines := map[string]lesson.Lesson{}
	for line := range record.Lines(body) {
		if line.At(0) == "outline" {
			if outlines[line.At(1)], err = lesson.ParseDraft(line.At(2)); err != nil {
				return nil, err
			}
			continue
		}
		if line.At(0) == "work" || len(works) == 0 {
			works = append(works, handin.Work{})
		}
		if !works[len(works)-1].Read(line) {
			return nil, record.ErrDamaged
		}
	}
	entries := map[string]Entry{}
	for _, work := range works {
		e := Entry{HandIn: handin.HandIn{Work: work, Outline: outlines[work.Lesson]}}
		entries[e.ID()] = e
	}
	return entries, err
}
