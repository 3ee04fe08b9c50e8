// Package store is all that the site keeps in the browser. Each value opens in every later release,
// so one with a structure starts with its format's version.
package store

import "github.com/digitlab/digitlab/app/browser"

// Item is one stored value, named by its key.
type Item string

const (
	Language   Item = "digitlab.lang"  // the boot script reads it too
	Theme      Item = "digitlab.theme" // and this
	LetterKeys Item = "digitlab.letterkeys"
	Draft      Item = "digitlab.draft"
	Challenges Item = "digitlab.challenges"
	Attempts   Item = "digitlab.attempts" // half-made challenges
	Predict    Item = "digitlab.predict"
	Bugs       Item = "digitlab.bugs"
	Rule       Item = "digitlab.rule"
	Programs   Item = "digitlab.programs"
	JudgeText  Item = "digitlab.judge" // an input too long for a link
	Drafts     Item = "digitlab.drafts"
	Work       Item = "digitlab.work" // a student's, on lessons
	Results    Item = "digitlab.results"
	// Address is a change of URL that a reload came in the way of. It is kept for one tab only.
	Address Item = "digitlab.address"
)

// Storage is where values are kept.
type Storage interface {
	Load(key string) string
	Save(key, value string) (kept bool)
}

const local browser.Storage = "localStorage"

// Lasting holds all but the Address. A test may put a Memory here.
var Lasting Storage = local

func (i Item) storage() Storage {
	if i == Address {
		return browser.Storage("sessionStorage")
	}
	return Lasting
}

// Of is one puzzle's part of an item, stored under a key of its own.
func (i Item) Of(puzzle string) Item { return i + "." + Item(puzzle) }

// Load returns the value, or "".
func (i Item) Load() string { return i.storage().Load(string(i)) }

// Save keeps a value, or removes it if it is empty. It reports false where the browser's storage is
// full or blocked, which the user should then be told.
func (i Item) Save(value string) (kept bool) { return i.storage().Save(string(i), value) }

// Blocked reports whether nothing can be kept beyond this visit.
func Blocked() bool { return browser.StorageBlocked() }

var revision int

// Revision grows whenever another tab has changed the store, so that a reader knows to load again.
func Revision() int { return revision }

// Watch calls changed after each new Revision.
func Watch(changed func()) {
	browser.Listen("storage", func(browser.Event) {
		revision++
		changed()
	})
}

// Memory is a Storage for tests.
type Memory map[string]string

func (m Memory) Load(key string) string      { return m[key] }
func (m Memory) Save(key, value string) bool { m[key] = value; return true }
