package drill

import (
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

const folder = store.Root + ".bugs"

func set(r *Records, task string, fields ...string) {
	r.Update(task, func(record.Line) record.Line { return fields })
}

func TestTwoTabsKeepEachOthersTasksAndTheOldestGoesFirst(t *testing.T) {
	store.Use(store.Memory{string(folder): "1.b \"two words\"\na 1\n"})
	one, two := Open(folder, 3), Open(folder, 3)
	set(one, "c", "3")
	set(two, "a", "4")
	set(one, "d", "5")
	if got := Open(folder, 3).Tasks(); !slices.Equal(got, []string{"c", "a", "d"}) || one.Get("a").At(0) != "4" {
		t.Errorf("holds %q, with a = %q", got, one.Get("a"))
	}
}

// Browsers hold this form, so it must stay readable.
func TestTheStoredEntry(t *testing.T) {
	const golden = "1.1798675200000 found \"two words\"\n"
	store.Use(store.Memory{string(folder.Of("a")): golden})
	r := Open(folder, 3)
	if e := r.entry("a"); !slices.Equal(e.fields, record.Line{"found", "two words"}) || "1."+entries.Write(e) != golden {
		t.Errorf("read as %+v", e)
	}
}

func FuzzRecords(f *testing.F) {
	for _, stored := range []string{"", "1.", "1.a 1\n\"", "{\"a\":", "9.x", "1.a\na\na\na\na\n"} {
		f.Add(stored, "a b")
	}
	f.Fuzz(func(t *testing.T, stored, field string) {
		store.Use(store.Memory{string(folder): stored, string(folder.Of("new")): stored})
		set(Open(folder, 3), "new", "x", field)
		if got := Open(folder, 3).Get("new"); got.At(0) != "x" || len(got) != 2 {
			t.Errorf("got %q back", got)
		}
	})
}
