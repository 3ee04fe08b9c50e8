package drafts_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/store"
)

func open(memory store.Memory) drafts.Drafts {
	store.Use(memory)
	return drafts.Open()
}

func wantTitles(t *testing.T, d drafts.Drafts, want string) {
	t.Helper()
	var titles []string
	for _, draft := range slices.Backward(d.All()) {
		titles = append(titles, draft.Title)
	}
	if got := strings.Join(titles, " "); got != want {
		t.Errorf("the drafts are %q, want %q", got, want)
	}
}

func retitle(d drafts.Drafts, name, title string) {
	d.Edit(name, "title", func(l *lesson.Lesson) { l.Title = title })
}

func TestOldDraftsOpenWithNoWriteAndMoveAtTheFirst(t *testing.T) {
	memory := store.Memory{string(store.Drafts): recordtest.Golden(t, "v1.drafts")}
	before := maps.Clone(memory)
	d := open(memory)
	wantTitles(t, d, "one two")
	if latest := d.Latest(); latest.Title != "one" || latest.Stops[0].Notes != "Wait." || !maps.Equal(memory, before) {
		t.Errorf("the latest is %+v, and stored is %v", latest, memory)
	}
	retitle(d, d.All()[0].Name, "second")
	wantTitles(t, open(memory), "one second")
	if len(memory) != 2 || memory[string(store.Drafts)] != "" {
		t.Errorf("stored as %v", memory)
	}
}

func TestAStoredDraft(t *testing.T) {
	stored := recordtest.Golden(t, "v1.draft")
	draft, _ := open(store.Memory{"digitlab.drafts.3-abc": stored}).Get("3-abc")
	if draft.Number() != 3 || draft.Title != "one" || len(draft.Stops) != 1 || draft.Stops[0].Notes != "Wait." {
		t.Errorf("it gives %+v", draft)
	}
}

func TestUndoLeavesAnotherTabsEditsAlone(t *testing.T) {
	memory := store.Memory{}
	d := open(memory)
	first, _, third := d.Add(lesson.Lesson{Title: "a"}), d.Add(lesson.Lesson{Title: "b"}), d.Add(lesson.Lesson{Title: "c"})
	retitle(d, third, "c1")
	retitle(d, third, "c12")
	key := store.Drafts.Of(first)
	key.Save(strings.Replace(key.Load(), "2.a", "2.other", 1)) // as another tab does
	wantTitles(t, d, "other b c12")
	store.Drafts.Undo()
	wantTitles(t, d, "other b c")
}

func TestADeletedDraftComesBackByUndoAndNotByAnEdit(t *testing.T) {
	d := open(store.Memory{})
	name := d.Add(lesson.Lesson{Title: "a"})
	d.Delete(name)
	retitle(d, name, "b")
	wantTitles(t, d, "")
	store.Drafts.Undo()
	wantTitles(t, d, "a")
}

func TestRestoreAddsWhatDiffersOnce(t *testing.T) {
	d := open(store.Memory{})
	name := d.Add(lesson.Lesson{Title: "mine"})
	for range 2 {
		if !drafts.Restore(store.Drafts.Of(name), recordtest.Golden(t, "v1.draft")) || drafts.Restore(store.Drafts.Of("2-x"), "9.later") || drafts.Restore(store.Theme, "dark") {
			t.Error("it must take the draft that it can read, and nothing else")
		}
	}
	if drafts.Restore(store.Drafts, recordtest.Golden(t, "v1.drafts")); len(store.Unreadable()) > 0 {
		t.Errorf("the page would warn of %v", store.Unreadable())
	}
	wantTitles(t, d, "mine one two")
}

func FuzzStoredDrafts(f *testing.F) {
	f.Add(recordtest.Golden(f, "v1.drafts"))
	f.Add(recordtest.Golden(f, "v1.draft"))
	f.Fuzz(func(t *testing.T, stored string) {
		for _, key := range []store.Key{store.Drafts, store.Draft, store.Drafts.Of("1")} {
			memory := store.Memory{string(key): stored}
			d := open(memory)
			count := len(d.All())
			d.Add(lesson.Lesson{})
			if len(d.All()) != count+1 {
				t.Errorf("%q under %s held %d drafts, and with one more %d", stored, key, count, len(d.All()))
			}
		}
	})
}
