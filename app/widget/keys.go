package widget

import (
	"github.com/digitlab/digitlab/app/say"
)

// Key is a keyboard shortcut. It works except while a field or another control needs the key.
type Key struct {
	Help say.Text // empty to leave it out of the list of keys
	Run  func()
	// Names are each a KeyboardEvent's key, such as "ArrowRight", or its code, such as "KeyF". A
	// presenter's clicker sends "PageUp" and "PageDown", which count only while presenting.
	Names []string
}

// Bind gives keys a meaning.
func Bind(help say.Text, run func(), names ...string) Key { return Key{help, run, names} }

// StepKeys returns the keys that go back and forward through something. At either end the clicker is
// left to a lesson, which goes on to another stop.
func StepKeys(atStart, atEnd bool) (backward, forward []string) {
	backward, forward = []string{"ArrowLeft"}, []string{"ArrowRight"}
	if !atStart {
		backward = append(backward, "PageUp")
	}
	if !atEnd {
		forward = append(forward, "PageDown")
	}
	return backward, forward
}
