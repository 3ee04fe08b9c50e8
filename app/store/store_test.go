package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
)

var numbers = Format[int]{Version: 1, Read: func(_ int, body string) (int, error) { return strconv.Atoi(body) }, Write: strconv.Itoa}

const folder = Root + ".numbers"

// tab opens a collection whose old value is "1.a=1 b=2".
func tab() *Docs[int] {
	return numbers.In(folder).From(folder, func(stored string) (map[string]int, error) {
		_, body, err := record.CutVersion(stored, 1)
		all := map[string]int{}
		for _, pair := range strings.Fields(body) {
			id, value, _ := strings.Cut(pair, "=")
			all[id], _ = strconv.Atoi(value)
		}
		return all, err
	})
}

func holding(c *Docs[int]) (all string) {
	for _, id := range c.IDs() {
		value, _ := c.Get(id)
		all += id + "=" + strconv.Itoa(value) + " "
	}
	return strings.TrimSpace(all)
}

func check(t *testing.T, c *Docs[int], want string) {
	t.Helper()
	if got := holding(c); got != want {
		t.Errorf("holds %q, want %q", got, want)
	}
}

// lagging is a tab's copy of the storage, which hears nothing of other tabs' writes.
type lagging struct {
	Memory
	shared Memory
}

func (l lagging) Save(key, value string) bool {
	return l.Memory.Save(key, value) && l.shared.Save(key, value)
}

func TestTabsThatRaceKeepEveryRecord(t *testing.T) {
	shared := Memory{string(folder): "1.a=1 b=2"}
	copies := []Memory{maps.Clone(shared), maps.Clone(shared), maps.Clone(shared)}
	for i, own := range copies {
		Use(lagging{own, shared})
		tab().Put("new"+strconv.Itoa(i), i)
	}
	Use(shared)
	check(t, tab(), "a=1 b=2 new0=0 new1=1 new2=2")
	if shared[string(folder)] != "" {
		t.Error("the old value is still there")
	}
}

func TestReadingWritesNothing(t *testing.T) {
	stored := Memory{string(folder): "1.a=1", string(folder.Of("bad")): "1.x"}
	before := maps.Clone(stored)
	Use(stored)
	if check(t, tab(), "a=1"); !maps.Equal(stored, before) {
		t.Errorf("stored %q", stored)
	}
}

// limited refuses what would take it past so many bytes, as a browser does.
type limited struct {
	Memory
	room *int
}

func (l limited) Save(key, value string) bool {
	size := len(key + value)
	for other, text := range l.Memory {
		if other != key {
			size += len(other + text)
		}
	}
	return (value == "" || size <= *l.room) && l.Memory.Save(key, value)
}

func TestAMigrationWithNoRoomLosesNothing(t *testing.T) {
	for room := 30; room < 100; room++ {
		storage := limited{Memory{string(folder): "1.a=1 b=2 c=3"}, &room}
		Use(storage)
		c := tab()
		c.Put("d", 4)
		c.Delete("a")
		check(t, c, "b=2 c=3 d=4")
		warned := Unsaved()
		Use(storage)
		if got := holding(tab()); !strings.Contains(got, "b=2 c=3") || !warned && got != "b=2 c=3 d=4" {
			t.Errorf("with room for %d, a reload finds %q; warned: %v", room, got, warned)
		}
	}
}

func TestAnUnreadableValueIsNeverOverwritten(t *testing.T) {
	for _, unreadable := range []string{"1.x", "2.7", "{}"} {
		stored := Memory{string(folder): unreadable}
		Use(stored)
		numbers.At(folder).Put(5)
		Use(stored)
		if got, _ := numbers.At(folder).Get(); got != 5 || stored[string(folder)] != unreadable || !slices.Equal(Unreadable(), []Key{folder}) {
			t.Errorf("beside %q it reads %d, and stores %q", unreadable, got, stored)
		}
		if Discard(Unreadable()); !maps.Equal(stored, Memory{string(folder): "1.5"}) || len(Unreadable()) > 0 {
			t.Errorf("after Discard it stores %q", stored)
		}
	}
}

func TestDiscardKeepsTheWorkBesideTwoUnreadableValues(t *testing.T) {
	stored := Memory{string(folder): "1.x", string(folder + beside): "2.7"}
	Use(stored)
	numbers.At(folder).Put(5)
	if Discard(Unreadable()); !maps.Equal(stored, Memory{string(folder): "1.5"}) {
		t.Errorf("after Discard it stores %q", stored)
	}
}

func TestUndoTakesBackOnlyThisTabsChange(t *testing.T) {
	Use(Memory{})
	c := tab()
	Undoable("", func() { c.Put("a", 1); c.Put("b", 1) })
	Undoable("typing", func() { c.Put("a", 2) })
	Undoable("typing", func() { c.Put("a", 3) })
	Undoable("", func() { numbers.At(Root.Of("elsewhere")).Put(1) })
	tab().Put("b", 9)
	folder.Undo()
	check(t, c, "a=1 b=9")
	folder.Undo()
	check(t, c, "b=9")
	folder.Redo()
	folder.Redo()
	if check(t, c, "a=3 b=9"); folder.CanRedo() || Root.Of("elsewhere").Load() == "" {
		t.Error("the history reaches too far")
	}
}

func TestAScratchFolderKeepsNothing(t *testing.T) {
	stored := Memory{}
	Use(stored)
	c := numbers.In(Scratch())
	c.Put("a", 1)
	if check(t, c, "a=1"); len(stored) > 0 || Unsaved() || numbers.In(Scratch()).IDs() != nil {
		t.Errorf("stored %q", stored)
	}
}

func TestABackupRestoresWholeAndOverwritesNothing(t *testing.T) {
	Use(Memory{"digitlab.lang": "ko", "digitlab.programs.decode": "1.program \"print('한')\"\n", "another.site": "x"})
	recordtest.Same(t, "v1.backup", Export(Root.Keys()))

	here := Memory{"digitlab.lang": "en"}
	Use(here)
	golden := recordtest.Golden(t, "v1.backup")
	values, _ := ReadBackup(golden)
	added, differing, err := Import(values)
	if text, _ := Texts.At(Root.Of(Programs, "decode")).Get(); err != nil || len(added) != 1 || !slices.Equal(differing, []Key{Language}) || text.Now != "print('한')" {
		t.Errorf("added %v, left %v, with %v", added, differing, err)
	}
	for cut := range len(strings.TrimSpace(golden)) {
		if _, err := ReadBackup(golden[:cut]); err == nil {
			t.Errorf("a backup cut at %d is taken", cut)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("1.program a\nearlier \"b c\"\nreplaced\n")
	f.Add("1.program \"cut")
	f.Fuzz(func(t *testing.T, stored string) {
		memory := Memory{string(folder): stored}
		Use(memory)
		before, found := Texts.At(folder).Get()
		Texts.At(folder).Update(func(text *Text) { text.Replace("new", "") })
		after, _ := Texts.At(folder).Get()
		if kept := slices.Contains(append(after.Earlier, "new"), before.Now) || strings.TrimSpace(before.Now) == ""; after.Now != "new" || !kept || !found && memory[string(folder)] != stored && stored != "" {
			t.Errorf("%q became %q", stored, memory)
		}
	})
}
