package store

import (
	"maps"
	"slices"
)

// unreadable holds the values that were found damaged, or from a later release, during this visit.
var unreadable = map[Key]string{}

// Unreadable lists the keys of the values that were found unreadable and are still there.
func Unreadable() []Key {
	maps.DeleteFunc(unreadable, func(key Key, value string) bool { return key.Load() != value })
	return slices.Sorted(maps.Keys(unreadable))
}

// Discard deletes what Unreadable has listed, at the user's wish. The work that went on beside a value takes its key.
func Discard(keys []Key) {
	for _, key := range slices.Backward(keys) { // In the other order, that work could move to a key that is yet to be deleted.
		for ; key.Load() != ""; key += beside {
			key.Save((key + beside).Load())
		}
	}
}

// Unsaved reports whether the browser has refused some work, which a reload would lose. A setting
// that it refuses is not worth a warning.
func Unsaved() bool {
	for key, value := range inMemory {
		if Root.holds(key) && value != "" && key != Language && key != Theme && key != LetterKeys && key != Source {
			return true
		}
	}
	return false
}
