// Package drafts keeps the lessons that a teacher is writing.
package drafts

import (
	"cmp"
	"hash/adler32"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Draft is a stored lesson.
type Draft struct {
	lesson.Lesson
	// Name is the value of draft= in a link. It is a number, and then a part that keeps it apart
	// from another tab's or browser's draft of that number.
	Name    string
	changed int64 // in Unix milliseconds
}

// Number counts the drafts in the order that they were made.
func (d Draft) Number() int {
	digits, _, _ := strings.Cut(d.Name, "-")
	number, _ := strconv.Atoi(digits)
	return number
}

// A stored draft is a line with the time of its last change, and then the lesson as in a file.
var format = store.Format[Draft]{
	Version: 1,
	Write:   func(d Draft) string { return say.N(d.changed) + "\n" + d.Draft() },
	Read: func(_ int, body string) (d Draft, err error) {
		changed, text, _ := strings.Cut(body, "\n")
		if d.changed, err = strconv.ParseInt(changed, 10, 64); err == nil {
			d.Lesson, err = lesson.ParseDraft(text)
		}
		return d, err
	},
}

// Drafts is all the drafts in this browser. Every change is a step of the store's undo history.
type Drafts struct{ stored *store.Docs[Draft] }

// Open returns the drafts, with those of earlier releases.
func Open() Drafts { return openUnder("") }

// openUnder returns the drafts whose keys have a prefix before them.
func openUnder(prefix store.Key) Drafts {
	return Drafts{format.In(prefix+store.Drafts).From(prefix+store.Drafts, splitOldDrafts).From(prefix+store.Draft, readOldestDraft)}
}

// Get returns a draft, if there is one of that name.
func (d Drafts) Get(name string) (Draft, bool) {
	draft, found := d.stored.Get(name)
	draft.Name = name
	return draft, found
}

// All lists the drafts, the newest first.
func (d Drafts) All() (all []Draft) {
	for _, name := range d.stored.IDs() {
		draft, _ := d.Get(name)
		all = append(all, draft)
	}
	order.By(all, func(a, b Draft) int { return b.Number() - a.Number() })
	return all
}

// Latest returns the draft that was changed last, or one with no name if there is none.
func (d Drafts) Latest() Draft {
	return slices.MaxFunc(append(d.All(), Draft{}), func(a, b Draft) int { return cmp.Compare(a.changed, b.changed) })
}

// Add makes a new draft and returns its name.
func (d Drafts) Add(l lesson.Lesson) string {
	newest := append(d.All(), Draft{})[0]
	name := say.N(newest.Number()+1) + "-" + strconv.FormatUint(uint64(rand.Uint32()), 36)
	store.Undoable("", func() { d.stored.Put(name, Draft{Lesson: l, changed: time.Now().UnixMilli()}) })
	return name
}

// Edit changes a draft as it is stored now. Changes in a row that name the same field, as typing
// does, are undone as one.
func (d Drafts) Edit(name, field string, change func(*lesson.Lesson)) {
	if _, found := d.Get(name); !found {
		return
	}
	if field != "" {
		field += " of " + name
	}
	store.Undoable(field, func() {
		d.stored.Update(name, func(draft *Draft) {
			before := draft.Draft()
			if change(&draft.Lesson); draft.Draft() != before {
				draft.changed = time.Now().UnixMilli()
			}
		})
	})
}

func (d Drafts) Delete(name string) { store.Undoable("", func() { d.stored.Delete(name) }) }

// Restore takes a backup's value whose key holds something else here, and reports whether it is of
// drafts. Each is added as a new one, unless the same lesson is here already.
func Restore(key store.Key, value string) bool {
	aside := store.Scratch().Of("") // The value is read there as if it were stored.
	(aside + key).Save(value)
	defer (aside + key).Save("")
	d, found := Open(), openUnder(aside).All()
	for _, draft := range slices.Backward(found) {
		if !slices.ContainsFunc(d.All(), func(here Draft) bool { return here.Draft() == draft.Draft() }) {
			d.Add(draft.Lesson)
		}
	}
	return len(found) > 0
}

// oldName names an earlier release's draft, the same way in every tab.
func oldName(number, text string) string {
	return number + "-" + strconv.FormatUint(uint64(adler32.Checksum([]byte(text))), 36)
}

// splitOldDrafts reads the one value in which an earlier release kept all the drafts.
func splitOldDrafts(stored string) (map[string]Draft, error) {
	_, text, err := record.CutVersion(stored, 1)
	if err != nil {
		return nil, err
	}
	byName, latest := map[string]Draft{}, ""
	for line := range record.Lines(text) {
		if line.At(0) == "latest" {
			latest = line.At(1)
			continue
		}
		var draft Draft
		if draft.Lesson, err = lesson.ParseDraft(line.At(2)); err != nil {
			return nil, err
		}
		if line.At(1) == latest {
			draft.changed = 1
		}
		byName[oldName(line.At(1), line.At(2))] = draft
	}
	return byName, nil
}

// readOldestDraft reads the single draft of the first release.
func readOldestDraft(stored string) (map[string]Draft, error) {
	l, err := lesson.ParseDraft(stored)
	if l.Title == "" && len(l.Stops) == 0 {
		return map[string]Draft{}, err
	}
	return map[string]Draft{oldName("1", stored): {Lesson: l}}, err
}
