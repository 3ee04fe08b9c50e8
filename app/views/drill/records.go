// Package drill is what Predict, Bugs and Challenges share: the stored records of a learner's work,
// and buttons that a double click presses once.
package drill

import (
	"cmp"
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// entry is the work on one task, and when it last changed, in milliseconds.
type entry struct {
	changed int64
	fields  record.Line
}

var entries = store.Format[entry]{
	Version: 1,
	Read: func(_ int, body string) (entry, error) {
		lines := slices.Collect(record.Lines(body))
		if len(lines) != 1 || lines[0].Count(0) < 0 {
			return entry{}, record.ErrDamaged
		}
		return entry{lines[0].Count(0), lines[0][1:]}, nil
	},
	Write: func(e entry) string {
		var w record.Writer
		w.Line(append(record.Line{say.N(e.changed)}, e.fields...)...)
		return w.String()
	},
}

// splitEntries reads the form that holds all tasks in one value: a line each, the oldest first.
func splitEntries(stored string) (map[string]entry, error) {
	_, body, err := record.CutVersion(stored, 1)
	all := map[string]entry{}
	for line := range record.Lines(body) {
		if len(line) == 0 {
			return nil, record.ErrDamaged
		}
		all[line[0]] = entry{int64(len(all)), line[1:]}
	}
	return all, err
}

// Records is the work on the tasks of one view and puzzle, as a line of fields for each task.
type Records struct {
	docs *store.Docs[entry]
	most int
}

// Open returns the records in a folder, which keeps the latest so many.
func Open(folder store.Key, most int) *Records {
	return &Records{entries.In(folder).From(folder, splitEntries), most}
}

// Tasks lists the tasks that have a record, the one that changed last at the end.
func (r *Records) Tasks() []string {
	return slices.SortedStableFunc(slices.Values(r.docs.IDs()), func(a, b string) int { return cmp.Compare(r.entry(a).changed, r.entry(b).changed) })
}

func (r *Records) entry(task string) entry {
	e, _ := r.docs.Get(task)
	return e
}

// Get returns a task's fields, or none.
func (r *Records) Get(task string) record.Line { return r.entry(task).fields }

// Update changes a task's fields as they are stored at this moment.
func (r *Records) Update(task string, change func(old record.Line) record.Line) {
	now := time.Now().UnixMilli()
	if tasks := r.Tasks(); tasks != nil {
		now = max(now, r.entry(tasks[len(tasks)-1]).changed+1)
	}
	r.docs.Update(task, func(e *entry) {
		if fields := change(e.fields); !slices.Equal(fields, e.fields) {
			*e = entry{now, fields}
		}
	})
	if tasks := r.Tasks(); len(tasks) > r.most {
		r.docs.Delete(tasks[:len(tasks)-r.most]...)
	}
}

// Sync reads the store if it has changed, so that drawing need not.
func (r *Records) Sync() { r.docs.IDs() }
