package drill

import (
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

func set(b *Book, key string, fields ...string) {
	b.Update(key, func(record.Line) record.Line { return fields })
}

func TestTwoTabsKeepEachOthersLinesAndTheOldestGoesFirst(t *testing.T) {
	store.Lasting = store.Memory{}
	one, two := Open(store.Bugs, 3), Open(store.Bugs, 3)
	set(one, "a", "1")
	set(two, "b", "two words")
	set(one, "c", "3")
	set(two, "a", "4")
	set(one, "d", "5")
	if got, want := store.Bugs.Load(), "1.c 3\na 4\nd 5\n"; got != want {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func TestALaterVersionIsLeftAlone(t *testing.T) {
	store.Lasting = store.Memory{string(store.Bugs): "2.all kept"}
	b := Open(store.Bugs, 3)
	set(b, "a", "1")
	set(b, "b", "2")
	if store.Bugs.Load() != "2.all kept" || !b.Unsaved() || len(b.Lines()) != 2 {
		t.Errorf("stored %q, holding %v", store.Bugs.Load(), b.Lines())
	}
}

func FuzzBook(f *testing.F) {
	for _, stored := range []string{"", "1.", "1.a 1\n\"", "{\"a\":", "9.x", "1.a\na\na\na\na\n"} {
		f.Add(stored, "a b")
	}
	f.Fuzz(func(t *testing.T, stored, field string) {
		store.Lasting = store.Memory{string(store.Bugs): stored}
		b := Open(store.Bugs, 3)
		if set(b, "new", "x", field); !b.Unsaved() {
			b = Open(store.Bugs, 3)
		}
		if !slices.Equal(b.Get("new"), record.Line{"x", field}) {
			t.Errorf("got %q back", b.Get("new"))
		}
	})
}
