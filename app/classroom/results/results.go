// Package results keeps the hand-ins that a teacher has opened, as a table for each lesson and class.
package results

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Results is the hand-ins and rosters that this browser keeps.
type Results struct {
	entries, deleted *store.Docs[Entry]
	rosters          *store.Docs[Roster]
}

const entriesKey = store.Results + ".hand-in"

// Open returns the results. It writes nothing.
func Open() *Results {
	return &Results{
		entries: entryFormat.In(entriesKey).From(store.Results, splitAllInOne),
		deleted: entryFormat.In(store.Results.Of("deleted")),
		rosters: rosterFormat.In(store.Results.Of("roster")),
	}
}

// Add files hand-ins under a class, or if that is "", each under the class that it names. One that
// is here already stays where it is. It returns the group of the last.
func (r *Results) Add(handIns []handin.HandIn, class string, report *Report) (last Group) {
	added, groups := 0, map[Group]bool{}
	for _, h := range handIns {
		h.Class = cmp.Or(class, h.Class)
		id := Entry{HandIn: h}.ID()
		e, known := r.entries.Get(id)
		if !known {
			e, added = Entry{HandIn: h}, added+1
			r.entries.Put(id, e)
		}
		last, groups[e.Group()] = e.Group(), true
	}
	browser.KeepStorage()
	report.count(added, say.Text{EN: "Added {0} {0|hand-in|hand-ins}.", KO: "{0}건을 추가했습니다."})
	report.count(len(handIns)-added, say.Text{EN: "{0} {0|was|were} here already.", KO: "{0}건은 이미 있습니다."})
	if len(groups) > 1 {
		report.count(len(groups), say.Text{EN: "They are in {0} tables, by lesson and class.", KO: "수업과 반에 따라 표 {0}개에 나뉘어 있습니다."})
	}
	return last
}

func all(docs *store.Docs[Entry]) (entries []Entry) {
	for _, id := range docs.IDs() {
		e, _ := docs.Get(id)
		entries = append(entries, e)
	}
	return entries
}

// Tables lists the tables, the one with the latest work first.
func (r *Results) Tables() []Table { return tablesOf(all(r.entries)) }

// Deleted lists, by table, the hand-ins that were deleted and have not been added again.
func (r *Results) Deleted() []Table {
	return tablesOf(slices.DeleteFunc(all(r.deleted), r.has))
}

func (r *Results) has(e Entry) bool {
	_, found := r.entries.Get(e.ID())
	return found
}

// Delete puts hand-ins among the deleted ones, where they stay until Purge.
func (r *Results) Delete(entries ...Entry) { move(entries, r.entries, r.deleted) }

// PutBack undoes Delete.
func (r *Results) PutBack(entries ...Entry) { move(entries, r.deleted, r.entries) }

// move removes each entry before it writes it, so that it works in a full storage too.
func move(entries []Entry, from, to *store.Docs[Entry]) {
	for _, e := range entries {
		from.Delete(e.ID())
		to.Put(e.ID(), e)
	}
}

// Purge removes the deleted hand-ins for good.
func (r *Results) Purge() { r.deleted.Delete(r.deleted.IDs()...) }

// change leaves out the hand-ins that another tab has deleted meanwhile.
func (r *Results) change(entries []Entry, edit func(*Entry)) {
	for _, e := range entries {
		if r.has(e) {
			r.entries.Update(e.ID(), edit)
		}
	}
}

// Rename files a table under another class, and so joins it to that class's table if there is one.
// A class with no roster gets the table's.
func (r *Results) Rename(t Table, class string) {
	if r.Roster(class) == nil {
		r.SetRoster(class, r.Roster(t.Class))
	}
	r.change(t.Entries(), func(e *Entry) { e.Class = class })
}

// Merge makes two rows one student's.
func (r *Results) Merge(a, b Student) {
	r.change(b.HandIns, func(e *Entry) { e.MergedInto = a.ID })
}

// KeepApart records that two rows are two students, so that they are not offered for merging again.
func (r *Results) KeepApart(a, b Student) {
	r.change(a.HandIns, func(e *Entry) { e.ApartFrom = append(e.ApartFrom, b.ID) })
}

// Separate undoes every Merge into a row.
func (r *Results) Separate(s Student) { r.change(s.HandIns, func(e *Entry) { e.MergedInto = "" }) }

// Roster returns the roster of a class, which serves all its lessons.
func (r *Results) Roster(class string) Roster {
	roster, _ := r.rosters.Get(hash(class))
	return roster
}

func (r *Results) SetRoster(class string, roster Roster) {
	if len(roster) == 0 {
		r.rosters.Delete(hash(class))
	} else {
		r.rosters.Put(hash(class), roster)
	}
}
