package widget

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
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

// Keyboard is the shortcuts of the moment. Of two meanings of one key, the first wins.
type Keyboard struct {
	Keys    []Key
	Clicker bool // PageUp and PageDown are shortcuts, and do not scroll
	Letters bool // off for those who dictate, and would set off a shortcut with every word
}

func (k Keyboard) ignores(name string) bool {
	return !k.Clicker && strings.HasPrefix(name, "Page") || !k.Letters && name != " " && utf8.RuneCountInString(name) == 1
}

// Press runs the shortcut of a keydown event, and reports whether there was one.
func (k Keyboard) Press(e browser.Event) bool {
	name, code := e.Key(), e.Code()
	i := slices.IndexFunc(k.Keys, func(key Key) bool { return slices.Contains(key.Names, name) || slices.Contains(key.Names, code) })
	if i < 0 || k.ignores(name) || e.Handled() || e.Modified() || e.Composing() || controlNeeds(e, name) {
		return false
	}
	e.PreventDefault()
	k.Keys[i].Run()
	return true
}

func controlNeeds(e browser.Event, name string) bool {
	switch name {
	case "PageUp", "PageDown", "Escape":
		return false
	case " ", "Enter":
		if e.Within("button, summary, a, [type=checkbox]") {
			return true
		}
	}
	return e.Within("input:not(.scrubber, [type=checkbox]), textarea, select, [data-own-keys]")
}

var keyCaps = strings.NewReplacer("ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", " ", "Space", "Escape", "Esc", "Key", "")

// List draws the keys with their meanings.
func (k Keyboard) List() *ui.Node {
	list := ui.El("dl", "keys").Test("keys")
	for _, key := range k.Keys {
		caps := ui.El("dt", "")
		for _, name := range key.Names {
			caps.Add(ui.If(k.Clicker || !strings.HasPrefix(name, "Page"), ui.El("kbd", "", ui.Text(keyCaps.Replace(name)))))
		}
		if !key.Help.IsZero() {
			list.Add(caps, ui.El("dd", "", ui.Say(key.Help)))
		}
	}
	return list
}
