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

var entryFormat = store.Format[Entry]{
	Version: 1,
	Read:    func(_ int, body string) (Entry, error) { return handin.ReadOne(body, (*Entry).readLine) },
	Write:   Entry.lines,
}

func (e Entry) lines() string {
	var w record.Writer
	w.LineIf(e.MergedInto != "", "merged", e.MergedInto)
	w.LineIf(len(e.ApartFrom) > 0, append([]string{"apart"}, e.ApartFrom...)...)
	return e.HandIn.Lines() + w.String()
}

func (e *Entry) readLine(line record.Line) bool {
	switch line.At(0) {
	case "merged":
		e.MergedInto = line.At(1)
	case "apart":
		e.ApartFrom = line[1:]
	default:
		return e.HandIn.ReadLine(line)
	}
	return true
}

// splitAllInOne reads the single value in which the first releases kept all hand-ins. Each lesson's
// outline comes once, before its first hand-in.
func splitAllInOne(stored string) (map[string]Entry, error) {
	outlines, entries := map[string]lesson.Lesson{}, map[string]Entry{}
	all, err := handin.ReadOldValue(stored, func(e *Entry, line record.Line) bool {
		if line.At(0) != "outline" {
			return e.Work.ReadLine(line)
		}
		outline, err := lesson.ParseDraft(line.At(2))
		outlines[line.At(1)] = outline
		return err == nil
	})
	for _, e := range all {
		e.Outline = outlines[e.Lesson]
		entries[e.ID()] = e
	}
	return entries, err
}
