// Package store is all that the site keeps in the browser, and the one place that has rules for it:
//
//   - Each record has a key of its own, since tabs are not in step and one would undo another's write.
//   - A value that is damaged, or from a later release, is never overwritten.
//   - Reading writes nothing.
//   - What the browser refuses to keep lasts for the visit, and Unsaved tells of it.
package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
)

// Key names one stored value, and is also the folder of the keys that Of makes from it.
type Key string

// Root is the folder of all that outlasts the visit. Practice is kept straight in it.
const Root Key = "digitlab"

// The boot script reads Language and Theme too.
const (
	Language   = Root + ".lang"
	Theme      = Root + ".theme"
	LetterKeys = Root + ".letterkeys"
	Source     = Root + ".src" // the editor's last language
	Draft      = Root + ".draft"
	Drafts     = Root + ".drafts"
	Work       = Root + ".work"
	Results    = Root + ".results"
)

// A view keeps its work under one of these names, in the folder that its host gives it.
const (
	Challenges = "challenges"
	Attempts   = "attempts"
	Predict    = "predict"
	Bugs       = "bugs"
	Rule       = "rule"
	Programs   = "programs"
	JudgeText  = "judge"
)

// CopyPractice copies all that the views keep outside lessons into another folder.
func CopyPractice(folder Key) {
	for _, name := range []string{Challenges, Attempts, Predict, Bugs, Rule, Programs} {
		for _, key := range Root.Of(name).Keys() {
			(folder + key[len(Root):]).Save(key.Load())
		}
	}
}

// Of returns a key inside this one.
func (k Key) Of(names ...string) Key { return k + "." + Key(strings.Join(names, ".")) }

func (k Key) holds(other Key) bool { return strings.HasPrefix(string(other)+".", string(k)+".") }

var scratches int

// Scratch returns a new, empty folder that is only in this tab's memory.
func Scratch() Key {
	scratches++
	return Key("scratch").Of(strconv.Itoa(scratches))
}

// Storage is where values are kept. Saving an empty value removes its key.
type Storage interface {
	Load(key string) string
	Save(key, value string) (kept bool)
	Keys() []string
}

var (
	lasting Storage = browser.Storage("localStorage")
	// inMemory holds the values of Scratch folders, and those that the browser refused.
	inMemory = map[Key]string{}
	// revision grows with every change, whichever tab made it.
	revision = 1
)

// Tab holds what outlasts a reload, but not the tab.
const Tab browser.Storage = "sessionStorage"

// Use puts another storage in the browser's place, as a test does, and starts a new visit.
func Use(storage Storage) {
	lasting, inMemory, unreadable, history = storage, map[Key]string{}, map[Key]string{}, nil
	revision++
}

// Load returns the value, or "".
func (k Key) Load() string {
	if value, held := inMemory[k]; held || !Root.holds(k) {
		return value
	}
	return lasting.Load(string(k))
}

// Save keeps a value, or removes it if it is empty. It reports false where the browser refused.
func (k Key) Save(value string) (kept bool) {
	if recording != nil {
		recording.add(change{k, k.Load(), value})
	}
	revision++
	if Root.holds(k) && lasting.Save(string(k), value) {
		delete(inMemory, k)
		return true
	}
	inMemory[k] = value
	return !Root.holds(k)
}

// Keys lists, in order, this key and those inside it, as far as they have a value.
func (k Key) Keys() []Key {
	keys := slices.Collect(maps.Keys(inMemory))
	if Root.holds(k) {
		for _, key := range lasting.Keys() {
			keys = append(keys, Key(key))
		}
	}
	keys = slices.DeleteFunc(keys, func(key Key) bool {
		value, held := inMemory[key]
		return !k.holds(key) || held && value == ""
	})
	slices.Sort(keys)
	return slices.Compact(keys)
}

// tabKeys lists the Tab's keys in this folder.
func (k Key) tabKeys() []string {
	return slices.DeleteFunc(Tab.Keys(), func(key string) bool { return !k.holds(Key(key)) })
}

// SizeOf counts the bytes of all values in some folders, the Tab's too.
func SizeOf(folders ...Key) (bytes int) {
	for _, folder := range folders {
		for _, key := range folder.Keys() {
			bytes += len(key.Load())
		}
		for _, key := range folder.tabKeys() {
			bytes += len(Tab.Load(key))
		}
	}
	return bytes
}

// Clear removes the value and all inside it, the Tab's too.
func (k Key) Clear() {
	for _, key := range k.Keys() {
		key.Save("")
	}
	for _, key := range k.tabKeys() {
		Tab.Save(key, "")
	}
}

// saveAll makes the changes in order. If the browser refuses one, it takes them all back.
func saveAll(changes []change) (kept bool) {
	revision++
	for i, c := range changes {
		if !lasting.Save(string(c.key), c.after) {
			for _, made := range slices.Backward(changes[:i+1]) {
				lasting.Save(string(made.key), made.before)
			}
			return false
		}
	}
	return true
}

// Blocked reports whether nothing can be kept beyond this visit.
func Blocked() bool { return browser.StorageBlocked() }

// Watch calls changed whenever another tab has changed the store.
func Watch(changed func()) {
	browser.Listen("storage", func(browser.Event) { Follow(changed) })
}

var following bool

// Follow takes note that another tab has changed the store, and calls changed.
func Follow(changed func()) {
	revision, following = revision+1, true
	changed()
	following = false
}

// Following reports whether the page is only catching up with another tab. Nobody has done anything
// here then, and that tab may be halfway through clearing the store, so nothing should be written.
func Following() bool { return following }

// Revision grows with every change, so that what was worked out from stored values can be cached.
func Revision() int { return revision }

// Memory is a Storage for tests.
type Memory map[string]string

func (m Memory) Load(key string) string { return m[key] }
func (m Memory) Keys() []string         { return slices.Collect(maps.Keys(m)) }

func (m Memory) Save(key, value string) bool {
	if m[key] = value; value == "" {
		delete(m, key)
	}
	return true
}
