package bugs

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/store"
)

func TestTheStoredMarks(t *testing.T) {
	const folder = store.Root + "." + store.Bugs + ".decode"
	open := func() *session { return &session{marks: openMarks(store.Root, &lab.Puzzle{Path: "decode/"})} }
	at := func(s *session, id string) *session {
		s.bug = &mistake.Mistake{ID: id}
		return s
	}
	store.Use(store.Memory{})
	one, stale := open(), open()
	at(one, "lone-zero").reach(tried)
	one.marks.Update("lone-zero", func(m *mark) { m.fixed = true })
	one.reach(found)
	one.reach(shown)
	at(one, "first-cell").reach(shown)
	at(stale, "first-cell").reach(found)
	at(stale, "no-memo").reach(tried)
	written := ""
	for _, id := range one.marks.Tasks() {
		written += id + " " + strings.Join(one.marks.Get(id).Line(), " ") + "\n"
	}
	recordtest.Same(t, "v1.bugs", "1."+written)

	store.Use(store.Memory{string(folder): recordtest.Golden(t, "v1.bugs")})
	for id, want := range map[string]mark{"lone-zero": {found, true, false}, "first-cell": {shown, false, false}, "no-memo": {tried, false, false}} {
		if got := open().marks.Get(id); got != want {
			t.Errorf("%s is read as %v", id, got)
		}
	}
}

func TestAStoredMarkOfVersion2(t *testing.T) {
	key, want := store.Root.Of(store.Bugs, "decode", "lone-zero"), mark{found, true, true}
	golden := recordtest.Golden(t, "v2.bugs") + "\n"
	store.Use(store.Memory{string(key): golden})
	marks := openMarks(store.Root, &lab.Puzzle{Path: "decode/"})
	if got := marks.Update("lone-zero", func(*mark) {}); got != want || key.Load() != golden {
		t.Errorf("read as %v, and written as %q", got, key.Load())
	}
}
