package store

import (
	"errors"
	"maps"
	"slices"

	"github.com/digitlab/digitlab/app/record"
)

// A backup is a first line that says what it is, a line for each key, and a last line, by which one
// that was cut short is known.
const (
	backupVersion = 1
	backupStart   = "digitlab-backup"
	backupEnd     = "end"
)

// ErrFull means that the browser has no room for a backup.
var ErrFull = errors.New("the browser's storage is full or blocked")

// Export writes the values of some keys as a backup. Root.Keys() lists them all.
func Export(keys []Key) string {
	var w record.Writer
	w.Line(backupStart)
	for _, key := range keys {
		w.Line(string(key), key.Load())
	}
	w.Line(backupEnd)
	return record.WithVersion(backupVersion, w.String())
}

// ReadBackup reads what Export wrote.
func ReadBackup(text string) (map[Key]string, error) {
	_, body, err := record.CutVersion(text, backupVersion)
	if err != nil {
		return nil, err
	}
	lines, values := slices.Collect(record.Lines(body)), map[Key]string{}
	if len(lines) < 2 || lines[0].At(0) != backupStart || lines[len(lines)-1].At(0) != backupEnd {
		return nil, record.ErrDamaged
	}
	for _, line := range lines[1 : len(lines)-1] {
		if len(line) != 2 || !Root.holds(Key(line[0])) {
			return nil, record.ErrDamaged
		}
		values[Key(line[0])] = line[1]
	}
	return values, nil
}

// Import adds all the values whose keys are free, or none if there is no room for them all. It returns
// the keys that it added, and those that hold something else here and were left so.
func Import(values map[Key]string) (added, differing []Key, err error) {
	var changes []change
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if here := key.Load(); here == "" {
			added, changes = append(added, key), append(changes, change{key, "", values[key]})
		} else if here != values[key] {
			differing = append(differing, key)
		}
	}
	if !saveAll(changes) {
		return nil, nil, ErrFull
	}
	return added, differing, nil
}
