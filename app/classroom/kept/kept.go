// Package kept shares one stored text between a browser's tabs, and never writes over one that it
// could not read.
package kept

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Text is a stored text, with the function that takes it into memory.
type Text struct {
	item store.Key
	read func(stored string) error

	seen       string // what storage held at the last look
	revision   int
	looked     bool
	unreadable bool
	refused    bool
}

// New returns the text of an item. Nothing is read before Sync or Reload.
func New(item store.Key, read func(stored string) error) *Text { return &Text{item: item, read: read} }

// Sync reads the text at first, and again when another tab may have changed it.
func (t *Text) Sync() {
	if !t.looked || t.revision != store.Revision() {
		t.Reload()
	}
}

// Reload reads the text if it has changed. Call it before a change, since word from another tab may be late.
func (t *Text) Reload() {
	if stored := t.item.Load(); !t.looked || stored != t.seen {
		t.seen, t.unreadable = stored, t.read(stored) != nil
	}
	t.looked, t.revision = true, store.Revision()
}

// Save reports whether the text will outlast the visit.
func (t *Text) Save(text string) bool {
	saved := !t.unreadable && t.item.Save(text)
	if saved {
		t.seen = text
	}
	t.refused = !saved || store.Blocked()
	return !t.refused
}

// Trouble says why changes are not being kept, if they are not, and then gives the advice.
func (t *Text) Trouble(advice say.Text) say.Text {
	switch {
	case t.unreadable:
		return say.Join(say.Text{
			EN: "What this browser has stored is damaged or from a newer Digitlab, so it is left alone and nothing new is kept.",
			KO: "브라우저에 저장된 내용이 손상되었거나 더 새로운 버전의 것이어서 그대로 두고, 새 내용은 저장하지 않습니다.",
		}, advice)
	case t.refused:
		return say.Join(say.Text{
			EN: "This browser's storage is full or blocked.",
			KO: "브라우저 저장 공간이 가득 찼거나 차단되어 있습니다.",
		}, advice)
	}
	return say.Text{}
}
