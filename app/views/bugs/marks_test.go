package bugs

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/drill"
)

func TestTheStoredMarks(t *testing.T) {
	bug := func(id string) *mistake.Mistake { return &mistake.Mistake{ID: id} }
	tab := func() marks { return marks{drill.Open(store.Root.Of(store.Bugs), 9)} }
	store.Use(store.Memory{})
	one, stale := tab(), tab()
	one.reach(bug("lone-zero"), tried)
	one.reach(bug("lone-zero"), found)
	one.fix(bug("lone-zero"))
	one.reach(bug("lone-zero"), shown)
	one.reach(bug("first-cell"), shown)
	stale.reach(bug("first-cell"), found)
	stale.reach(bug("no-memo"), tried)
	written := ""
	for _, id := range one.Tasks() {
		written += id + " " + strings.Join(one.Get(id), " ") + "\n"
	}
	recordtest.Same(t, "v1.bugs", "1."+written)

	store.Use(store.Memory{string(store.Root.Of(store.Bugs)): recordtest.Golden(t, "v1.bugs")})
	if m := tab(); m.status(bug("lone-zero")) != found || !m.fixed(bug("lone-zero")) || m.status(bug("first-cell")) != shown || m.fixed(bug("no-memo")) {
		t.Errorf("read as %v", m.Tasks())
	}
}
