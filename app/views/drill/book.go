// Package drill is what Predict, Bugs and Challenges share: the stored record of a learner's work,
// the slips that it can name, and buttons that a double click presses once.
package drill

import (
	"slices"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// version is that of every Book's lines.
const version = 1

// Book is one stored item, as lines in the form of package record. A line's first field is its key,
// and the line that changed last comes last.
type Book struct {
	item store.Item
	most int

	lines    []record.Line
	revision int
	// unsaved says that the browser refused a write, or holds a later release's version. The lines
	// then last for the visit.
	unsaved bool
}

// Open reads a book that keeps the latest so many lines.
func Open(item store.Item, most int) *Book {
	b := &Book{item: item, most: most}
	b.read()
	return b
}

// read takes what it cannot understand for nothing done.
func (b *Book) read() {
	if b.revision = store.Revision(); b.unsaved {
		return
	}
	_, body, err := record.CutVersion(b.item.Load(), version)
	b.lines, b.unsaved = nil, err == record.ErrNewer
	for line := range record.Lines(body) {
		if len(line) > 0 {
			b.lines = append(b.lines, line)
		}
	}
}

// Sync takes in what another tab has written, and reports whether there may be any.
func (b *Book) Sync() (changed bool) {
	if changed = b.revision != store.Revision(); changed {
		b.read()
	}
	return changed
}

// Lines returns all lines with their keys, the oldest first.
func (b *Book) Lines() []record.Line { return b.lines }

// Get returns the fields after a key, or none.
func (b *Book) Get(key string) record.Line {
	for _, line := range b.lines {
		if line[0] == key {
			return line[1:]
		}
	}
	return nil
}

// Update changes the fields after a key. It starts from what is stored at this moment, so that no
// tab undoes another's work.
func (b *Book) Update(key string, change func(old record.Line) record.Line) {
	revision := b.revision
	b.read()
	b.revision = revision // the next Sync must still report the other keys' changes
	fields := change(b.Get(key))
	if slices.Equal(fields, b.Get(key)) {
		return
	}
	b.lines = slices.DeleteFunc(b.lines, func(line record.Line) bool { return line[0] == key })
	b.lines = append(b.lines[max(len(b.lines)+1-b.most, 0):], append(record.Line{key}, fields...))
	var text record.Writer
	for _, line := range b.lines {
		text.Line(line...)
	}
	b.unsaved = b.unsaved || !b.item.Save(record.WithVersion(version, text.String()))
}

// Unsaved reports whether the lines will be gone after this visit.
func (b *Book) Unsaved() bool { return b.unsaved }

// Warning tells the learner that their work is not being kept, if so.
func Warning(unsaved bool) *ui.Node {
	return ui.If(unsaved, ui.P("notice", say.Text{
		EN: "This browser cannot save your work, so a reload will lose it.",
		KO: "이 브라우저에는 기록을 저장할 수 없습니다. 새로 고침하면 기록이 사라집니다.",
	}).Attr("role", "status").Test("unsaved"))
}
