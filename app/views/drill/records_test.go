package drill

import (
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

const folder = store.Root + ".bugs"

type fields record.Line

func (f fields) Line() record.Line { return record.Line(f) }

func open() *Records[fields] {
	return Open(folder, 3, func(line record.Line) fields { return fields(line) })
}

func set(r *Records[fields], task string, now ...string) {
	r.Update(task, func(f *fields) { *f = now })
}

func TestTwoTabsKeepEachOthersTasksAndTheOldestGoesFirst(t *testing.T) {
	store.Use(store.Memory{string(folder): "1.b \"two words\"\na 1\n"})
	one, two := open(), open()
	set(one, "c", "3")
	set(two, "a", "4")
	set(one, "d", "5")
	if got := open().Tasks(); !slices.Equal(got, []string{"c", "a", "d"}) || one.Get("a")[0] != "4" {
		t.Errorf("holds %q, with a = %q", got, one.Get("a"))
	}
}

// Browsers hold this form, so it must stay readable. Predict and Bugs have golden files of version 2.
func TestTheStoredEntry(t *testing.T) {
	const golden = "1.1798675200000 found \"two words\"\n"
	store.Use(store.Memory{string(folder.Of("a")): golden})
	r := open()
	if e, _ := r.docs.Get("a"); !slices.Equal(e.fields, record.Line{"found", "two words"}) || "1."+entries.Write(e) != golden {
		t.Errorf("read as %+v", e)
	}
}

func FuzzRecords(f *testing.F) {
	for _, stored := range []string{"", "1.", "1.a 1\n\"", "{\"a\":", "9.x", "1.a\na\na\na\na\n", "2.7 found hinted"} {
		f.Add(stored, "a b")
	}
	f.Fuzz(func(t *testing.T, stored, field string) {
		store.Use(store.Memory{string(folder): stored, string(folder.Of("new")): stored})
		set(open(), "new", "x", field)
		if got := open().Get("new").Line(); got.At(0) != "x" || len(got) != 2 {
			t.Errorf("got %q back", got)
		}
	})
}
