package link

import (
	"slices"
	"strings"
)

// Scope says what a key belongs to, and so which changes it outlasts. Scopes combine with "|".
type Scope int

const (
	Input    Scope = 1 << iota // names the puzzle's input
	Option                     // changes the answer, and outlasts the input
	View                       // belongs to one view, and outlasts the input
	Place                      // is where one view stands in one input
	Step                       // is how far the input has been run, in any view
	Language                   // is the reader's language
	Listing                    // is the programming language on show
	Cover                      // keeps the answer from the reader
	Display                    // lays the page out for a projector or a frame
	Lesson                     // names a lesson, and where the reader is in it

	// Preferences follow the reader everywhere.
	Preferences = Language | Listing
	// Carried are the keys that follow a link from one page to another.
	Carried = Preferences | Display | Lesson
)

// Key is one key of a link. Values lists all that it may hold, or is empty where its reader checks it.
type Key struct {
	Name   string
	Scope  Scope
	Values string
}

const (
	flag     = "0 1"
	freeText = "*" // whatever the user typed, so that even a last Korean word may be meant
)

// Keys declares every key. One that is missing here is taken for a view's own, as out1 and end1 are.
var Keys = []Key{
	{"code", Input, ""}, {"cells", Input, ""}, {"n", Input, ""},
	{"exact", Option, flag},
	{"step", Step, ""},
	{"lang", Language, "en ko"},
	{"src", Listing, "python go java cpp c js"},
	{"hide", Cover, flag},
	{"present", Display, flag}, {"program", Display, flag}, {"embed", Display, flag},
	{"lesson", Lesson, ""}, {"stop", Lesson, ""}, {"class", Lesson, freeText}, {"hold", Lesson, flag}, {"preview", Lesson, flag},
	{"from", Place, ""}, {"at", Place, ""}, {"beat", Place, ""}, {"guess", Place, ""},
	{"view", View, ""}, {"panel", View, "segments cells"}, {"lines", View, flag},
	{"stage", View, ""}, {"source", View, ""},
	{"part", View, ""}, {"memo", View, flag}, {"by", View, ""}, {"upto", View, ""}, {"measure", View, ""}, {"word", View, freeText},
	{"bug", View, ""}, {"try", View, freeText}, {"fix", View, flag},
	{"game", View, ""}, {"level", View, ""}, {"seed", View, ""}, {"ver", View, ""},
	{"text", View, freeText}, {"judge", View, ""}, {"check", View, ""},
	{"id", View, ""}, {"own", View, ""},
	{"puzzles", View, ""}, {"copies", View, ""}, {"key", View, ""}, {"qr", View, flag},
	{"result", View, ""}, {"draft", View, ""}, {"names", View, flag}, {"table", View, ""},
}

func declared(name string) Key {
	if i := slices.IndexFunc(Keys, func(key Key) bool { return key.Name == name }); i >= 0 {
		return Keys[i]
	}
	return Key{name, View, freeText}
}

func (k Key) allows(value string) bool {
	return k.Values == "" || k.Values == freeText || value == "" || slices.Contains(strings.Fields(k.Values), value)
}

// In keeps the keys of some scopes.
func (s State) In(scopes Scope) State {
	return s.filter(func(key string) bool { return declared(key).Scope&scopes != 0 })
}

// Outside removes the keys of some scopes.
func (s State) Outside(scopes Scope) State { return s.In(^scopes) }

// Along adds those keys of another state that this one does not set.
func (s State) Along(other State) State { return s.Merge(other).Merge(s) }

// WithInput puts in another input, at its first step.
func (s State) WithInput(input State) State { return input.Along(s.Outside(Input | Place | Step)) }

// InLesson reports whether the link is part of a lesson, which sets the task and has its own way on.
func (s State) InLesson() bool { return s.Get("lesson") != "" }
