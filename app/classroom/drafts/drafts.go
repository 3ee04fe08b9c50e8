// Package drafts keeps the lessons that a teacher is writing, with undo and redo for every change.
package drafts

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

const (
	version  = 1
	maxUndos = 200
)

// Draft is a lesson under a number that stays the same while it is edited.
type Draft struct {
	Number int
	lesson.Lesson
}

// Shelf is all the drafts. Its zero value is empty.
type Shelf struct {
	drafts       []Draft // by number
	done, undone []change
	loaded       bool
	// Latest is the number of the draft that was last opened or changed, which Add to lesson adds to.
	Latest int
}

// change is a draft before and after. Nil stands for a draft that does not exist.
type change struct {
	number        int
	before, after *lesson.Lesson
	field         string
}

// All lists the drafts, the oldest first.
func (s *Shelf) All() []Draft { return s.drafts }

// Find returns a draft's lesson, or nil.
func (s *Shelf) Find(number int) *lesson.Lesson {
	for _, draft := range s.drafts {
		if draft.Number == number {
			return &draft.Lesson
		}
	}
	return nil
}

// Add makes a new draft and returns its number. If a draft is that very lesson, it returns that one's.
func (s *Shelf) Add(l lesson.Lesson) int {
	number, text := 1, l.Draft()
	for _, draft := range s.drafts {
		if number = draft.Number + 1; draft.Draft() == text {
			s.Latest = draft.Number
			return draft.Number
		}
	}
	s.change(number, &l, "")
	return number
}

// Set changes a draft. Changes in a row that name the same field, as typing does, are undone as one.
func (s *Shelf) Set(number int, l lesson.Lesson, field string) { s.change(number, &l, field) }

// Delete removes a draft.
func (s *Shelf) Delete(number int) { s.change(number, nil, "") }

func (s *Shelf) change(number int, after *lesson.Lesson, field string) {
	before := s.Find(number)
	if before == nil && after == nil || before != nil && after != nil && before.Draft() == after.Draft() {
		return
	}
	last := len(s.done) - 1
	if field != "" && last >= 0 && len(s.undone) == 0 && s.done[last].field == field && s.done[last].number == number {
		s.done[last].after = after
	} else {
		s.done = append(s.done[max(len(s.done)+1-maxUndos, 0):], change{number, before, after, field})
	}
	s.undone = nil
	s.put(number, after)
}

func (s *Shelf) put(number int, l *lesson.Lesson) {
	at := 0
	for at < len(s.drafts) && s.drafts[at].Number < number {
		at++
	}
	if s.Find(number) != nil {
		s.drafts = slices.Concat(s.drafts[:at], s.drafts[at+1:])
	}
	if l != nil {
		s.drafts, s.Latest = slices.Concat(s.drafts[:at], []Draft{{number, *l}}, s.drafts[at:]), number
	}
}

// CanUndo reports whether Undo has something to do.
func (s *Shelf) CanUndo() bool { return len(s.done) > 0 }

// CanRedo reports whether Redo has something to do.
func (s *Shelf) CanRedo() bool { return len(s.undone) > 0 }

// Undo takes back the last change, and returns the number of its draft, or 0.
func (s *Shelf) Undo() int { return s.reverse(&s.done, &s.undone) }

// Redo makes the last undone change again, and returns the number of its draft, or 0.
func (s *Shelf) Redo() int { return s.reverse(&s.undone, &s.done) }

func (s *Shelf) reverse(from, to *[]change) int {
	last := len(*from) - 1
	if last < 0 {
		return 0
	}
	c := (*from)[last]
	*from, *to = (*from)[:last], append(*to, change{number: c.number, before: c.after, after: c.before})
	s.put(c.number, c.before)
	return c.number
}

// String writes the drafts for storage.
func (s *Shelf) String() string {
	var w record.Writer
	w.Line("latest", say.N(s.Latest))
	for _, draft := range s.drafts {
		w.Line("draft", say.N(draft.Number), draft.Draft())
	}
	return record.WithVersion(version, w.String())
}

// Load takes what storage holds. After the first time, what another tab has changed counts as a
// change made here, so that Undo never skips over it. On an error the shelf stays as it was.
func (s *Shelf) Load(stored string) error {
	read, err := parse(stored)
	if err != nil {
		return err
	}
	if s.loaded {
		for _, draft := range slices.Concat(s.drafts, read.drafts) {
			s.change(draft.Number, read.Find(draft.Number), "another tab")
		}
	}
	s.drafts, s.Latest, s.loaded = read.drafts, read.Latest, true
	return nil
}

func parse(stored string) (*Shelf, error) {
	s := &Shelf{}
	if stored == "" {
		return s, nil
	}
	_, text, err := record.CutVersion(stored, version)
	if err != nil {
		return nil, err
	}
	latest := 0
	for line := range record.Lines(text) {
		if line.At(0) == "latest" {
			latest = int(line.Count(1))
			continue
		}
		l, err := lesson.ParseDraft(line.At(2))
		if err != nil {
			return nil, err
		}
		s.put(int(line.Count(1)), &l)
	}
	s.Latest = latest
	return s, nil
}
