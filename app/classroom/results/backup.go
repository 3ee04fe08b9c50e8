package results

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

// MaxBackup is more than the fullest browser's backup takes, in bytes.
const MaxBackup = 32 << 20

// Backup returns all that this browser keeps, as a file's text.
func Backup() string { return store.Export(store.Root.Keys()) }

// IsBackup reports whether a text starts as a backup does.
func IsBackup(text string) bool {
	return strings.Contains(text[:min(len(text), 64)], ".digitlab-backup")
}

// Restored says what a backup changed.
type Restored struct {
	HandIns int // that were not here before
	// Left counts the values that differ between the backup and this browser, which keeps its own.
	Left int
}

// Restore adds what a backup holds, and changes nothing that is here. With an error, it adds nothing.
func (r *Results) Restore(backup string) (Restored, error) {
	if !utf8.ValidString(backup) {
		return Restored{}, ErrNotUTF8
	}
	values, err := store.ReadBackup(strings.TrimLeft(backup, "\ufeff \t\r\n"))
	if err != nil {
		return Restored{}, err
	}
	// A browser that has changed no result since an early release still has them all in one value.
	if entries, err := splitAllInOne(values[store.Results]); err == nil {
		delete(values, store.Results)
		for id, e := range entries {
			if key := entriesKey.Of(id); values[key] == "" {
				values[key] = record.WithVersion(entryFormat.Version, e.lines())
			}
		}
	}
	before := len(r.entries.IDs())
	_, differing, err := store.Import(values)
	left := slices.DeleteFunc(differing, func(key store.Key) bool { return drafts.Restore(key, values[key]) })
	return Restored{len(r.entries.IDs()) - before, len(left)}, err
}
