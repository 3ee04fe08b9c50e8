// Package results is the teacher's book of hand-ins: a table for each lesson and class.
package results

import (
	"maps"
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
)

const (
	version = 1
	// MaxBytes is the size of the fullest book. It leaves room in the smallest localStorage, Safari's.
	MaxBytes = 2_000_000
)

// Book is all the hand-ins that a browser keeps. It is never changed in place.
type Book struct {
	works    []handin.Work            // in the order they came
	outlines map[string]lesson.Lesson // by the lesson's ID
}

// Group is one class in one lesson.
type Group struct{ Lesson, Class string }

// GroupOf returns the group that a work is filed in.
func GroupOf(w handin.Work) Group { return Group{w.Lesson, w.Class} }

// Tally says what became of the hand-ins that were added.
type Tally struct {
	New, Known, NoRoom int
	// Groups counts those that they are filed in, and Group is that of the last.
	Groups int
	Group  Group
}

// identity is the same for a hand-in wherever it is filed, so that pasting it again adds nothing.
func identity(w handin.Work) string {
	w.Class = ""
	return w.String()
}

// With files hand-ins under a class, or if that is "", each under the class that it names.
func (b Book) With(handIns []handin.HandIn, class string) (Book, Tally) {
	next := Book{slices.Clone(b.works), map[string]lesson.Lesson{}}
	maps.Copy(next.outlines, b.outlines)
	filed, size := map[string]int{}, len(b.String())
	for i, w := range b.works {
		filed[identity(w)] = i
	}
	var tally Tally
	groups := map[Group]bool{}
	for _, h := range handIns {
		if class != "" {
			h.Class = class
		}
		if i, known := filed[identity(h.Work)]; known {
			tally.Known, tally.Group = tally.Known+1, GroupOf(next.works[i])
			groups[tally.Group] = true
			continue
		}
		var added record.Writer
		h.Write(&added)
		_, outlined := next.outlines[h.Lesson]
		added.LineIf(!outlined, "outline", h.Lesson, h.Outline.Draft())
		if size+added.Len() > MaxBytes {
			tally.NoRoom++
			continue
		}
		if !outlined {
			next.outlines[h.Lesson] = h.Outline
		}
		filed[identity(h.Work)], size = len(next.works), size+added.Len()
		next.works = append(next.works, h.Work)
		tally.New, tally.Group = tally.New+1, GroupOf(h.Work)
		groups[tally.Group] = true
	}
	tally.Groups = len(groups)
	return next, tally
}

// Without takes out the hand-ins that match, and returns them so that With can put them back.
func (b Book) Without(matches func(handin.Work) bool) (Book, []handin.HandIn) {
	next := Book{outlines: map[string]lesson.Lesson{}}
	var taken []handin.HandIn
	for _, w := range b.works {
		if matches(w) {
			taken = append(taken, handin.HandIn{Work: w, Outline: b.outlines[w.Lesson]})
		} else {
			next.works, next.outlines[w.Lesson] = append(next.works, w), b.outlines[w.Lesson]
		}
	}
	return next, taken
}

// Groups lists the groups, the one with the latest arrival first.
func (b Book) Groups() []Group {
	var groups []Group
	seen := map[Group]bool{}
	for i := len(b.works) - 1; i >= 0; i-- {
		if group := GroupOf(b.works[i]); !seen[group] {
			groups, seen[group] = append(groups, group), true
		}
	}
	return groups
}

// Outline returns what the hand-ins told of a lesson. It has no stops for a ready-made one.
func (b Book) Outline(lessonID string) lesson.Lesson { return b.outlines[lessonID] }

// String writes the book for storage.
func (b Book) String() string {
	if len(b.works) == 0 {
		return ""
	}
	var w record.Writer
	written := map[string]bool{}
	for _, work := range b.works {
		if !written[work.Lesson] {
			written[work.Lesson] = true
			w.Line("outline", work.Lesson, b.outlines[work.Lesson].Draft())
		}
		work.Write(&w)
	}
	return record.WithVersion(version, w.String())
}

// Parse reads what String wrote.
func Parse(stored string) (Book, error) {
	if stored == "" {
		return Book{}, nil
	}
	_, text, err := record.CutVersion(stored, version)
	b := Book{outlines: map[string]lesson.Lesson{}}
	for line := range record.Lines(text) {
		if line.At(0) == "outline" {
			if b.outlines[line.At(1)], err = lesson.ParseDraft(line.At(2)); err != nil {
				return Book{}, err
			}
			continue
		}
		if line.At(0) == "work" || len(b.works) == 0 {
			b.works = append(b.works, handin.Work{})
		}
		if !b.works[len(b.works)-1].Read(line) {
			return Book{}, record.ErrDamaged
		}
	}
	return b, err
}
