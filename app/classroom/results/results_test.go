package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/store"
)

func open(storage store.Storage) *Results {
	store.Use(storage)
	return Open()
}

// handIn has a wrong answer at each of the first stops.
func handIn(attempt, name string, time int64, stops int, mistakes ...string) handin.HandIn {
	outline, _ := lesson.ParseDraft("2.\"수업\"\nstop # \"How many?\"\nask number\n")
	h := handin.HandIn{Work: handin.Work{Attempt: attempt, Lesson: "a", Class: "2-3", Name: name, Time: time}, Outline: outline}
	for stop := range stops {
		h.Answers = append(h.Answers, handin.Answer{Stop: stop + 1, Given: "5", Asked: 1, Done: true, Mistakes: mistakes})
	}
	return h
}

func with(handIns ...handin.HandIn) *Results {
	r := open(store.Memory{})
	r.Add(handIns, "", &Report{})
	return r
}

// said reads a file, and returns all that the report says.
func said(r *Results, file string) string {
	var report Report
	r.Read("", file, &report)
	for _, fault := range report.Faults {
		report.News.EN += fault.Words.EN
	}
	return report.News.EN
}

// wantRows takes each row as its name, the number of the hand-in that counts, and how many there are.
func wantRows(t *testing.T, tables []Table, want string) {
	t.Helper()
	var got []string
	for _, table := range tables {
		got = append(got, "["+table.Lesson+" "+table.Class+"]")
		for _, s := range table.Students {
			got = append(got, fmt.Sprintf("%s:%d/%d", s.Work().Name, s.Counted+1, len(s.HandIns)))
		}
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the rows are %s, want %s", got, want)
	}
}

func TestARowIsOneAttemptUnderOneName(t *testing.T) {
	r := with(
		handIn("x", "Kim", 2, 2), handIn("x", "Kim", 1, 1), handIn("y", "Kim", 3, 1), handIn("x", "Lee", 4, 2),
		handIn("", "10", 5, 1), handIn("", "10", 6, 1), handIn("", "9", 7, 1),
	)
	wantRows(t, r.Tables(), "[a 2-3] 9:1/1 10:1/1 10:1/1 Kim:2/2 Kim:1/1 Lee:1/1")
	if got := r.Tables()[0].LookAlikes(); !slices.Equal(got, [][2]int{{1, 2}, {3, 4}, {3, 5}}) {
		t.Errorf("the look-alikes are %v", got)
	}
	var report Report
	last := r.Add([]handin.HandIn{handIn("x", "Kim", 2, 2), handIn("z", "Ada", 9, 0)}, "2-4", &report)
	if last != (Group{"a", "2-4"}) || report.News.EN != "Added 1 hand-in. 1 was here already. They are in 2 tables, by lesson and class." {
		t.Errorf("adding under another class gave %v and %+v", last, report)
	}
}

func TestNamesThatLookAlikeAreOfferedAndNotMerged(t *testing.T) {
	for pair, alike := range map[[2]string]bool{
		{"Kim", "kim"}: true, {"07", "7"}: true, {"김민준", "김 민준"}: true, {"７번", "7 김민준"}: true, {"Kim Minjun", "minjun kim"}: true,
		{"0", "00"}: true, {"2학년 3반 김하늘", "7 김하늘"}: true, {"🙂", "🙂"}: true, {"김민준", "\u1100\u1175\u11b7\u1106\u1175\u11ab\u110c\u116e\u11ab"}: true,
		{"3 김민준", "17 김민준"}: false, {"7", "Kim"}: false, {"1 11", "11 1"}: false, {"김민준", "김준민"}: false, {"🙂", "🐱"}: false,
	} {
		table := with(handIn("x", pair[0], 1, 1), handIn("y", pair[1], 2, 1)).Tables()[0]
		if len(table.Students) != 2 || (len(table.LookAlikes()) == 1) != alike {
			t.Errorf("%q make %d rows, with the look-alikes %v", pair, len(table.Students), table.LookAlikes())
		}
	}
}

func TestMergingIsTheTeachersChoice(t *testing.T) {
	r := with(handIn("x", "Kim", 1, 2), handIn("y", "kim", 2, 0), handIn("z", "KIM", 3, 1))
	rows := r.Tables()[0].Students
	r.KeepApart(rows[0], rows[2])
	r.Merge(rows[0], rows[1])
	wantRows(t, Open().Tables(), "[a 2-3] Kim:1/2 KIM:1/1") // The later, blank hand-in does not count.
	r.Add([]handin.HandIn{handIn("y", "kim", 4, 2)}, "", &Report{})
	table := r.Tables()[0]
	wantRows(t, r.Tables(), "[a 2-3] kim:3/3 KIM:1/1")
	if table.LookAlikes() != nil || !table.Students[0].Merged() || table.Students[1].Merged() {
		t.Errorf("the look-alikes are %v in %+v", table.LookAlikes(), table.Students)
	}
	r.Separate(table.Students[0])
	wantRows(t, r.Tables(), "[a 2-3] Kim:1/1 kim:2/2 KIM:1/1")
}

func TestCountsAreOfStudentsAndAddUpToTheRows(t *testing.T) {
	table := with(handIn("x", "1", 1, 1, "old"), handIn("x", "1", 2, 2, "rare", "common"), handIn("y", "2", 1, 1, "common"), handIn("z", "3", 1, 0)).Tables()[0]
	if got := table.Marks(2); got[handin.Incorrect] != 1 || got[handin.Untried] != 2 {
		t.Errorf("the marks are %v", got)
	}
	common := table.Commonest(func(a handin.Answer) []string { return a.Mistakes })
	if len(common) != 2 || common[0].Name != "common" || common[0].Students != 2 || common[1].Students != 1 {
		t.Errorf("the commonest are %+v", common)
	}
}

func TestADeleteOutlastsTheVisitAndIsTakenBack(t *testing.T) {
	storage := store.Memory{}
	r := open(storage)
	r.Add([]handin.HandIn{handIn("x", "Kim", 1, 1), handIn("y", "Lee", 1, 1)}, "", &Report{})
	before := maps.Clone(storage)
	store.Undoable("", func() { r.Delete(r.Tables()[0].Entries()...) })
	store.Results.Undo()
	wantRows(t, r.Deleted(), "")
	r.Delete(r.Tables()[0].Entries()...)

	r = open(storage)
	wantRows(t, r.Tables(), "")
	if r.PutBack(r.Deleted()[0].Entries()...); !maps.Equal(storage, before) {
		t.Errorf("put back as %q", storage)
	}
	r.Delete(r.Tables()[0].Entries()...)
	if r.Purge(); len(storage) > 0 {
		t.Errorf("%q is left", storage)
	}
}

func TestRenamingTakesTheRosterAlongAndBringsNothingBack(t *testing.T) {
	r := with(handIn("x", "Kim", 1, 1), handIn("y", "Lee", 1, 1))
	r.SetRoster("2-3", Roster{"Kim"})
	stale := r.Tables()[0]
	Open().Delete(stale.Students[1].HandIns...)
	r.Rename(stale, "1반")
	wantRows(t, r.Tables(), "[a 1반] Kim:1/1")
	if got := r.Roster("1반"); !slices.Equal(got, Roster{"Kim"}) {
		t.Errorf("the roster is %q", got)
	}
}

func allInOne(t testing.TB) store.Memory {
	return store.Memory{string(store.Results): recordtest.Golden(t, "v1.all-in-one")}
}

func TestTheSingleValueIsReadInPlaceAndMovedAtTheFirstChange(t *testing.T) {
	storage := allInOne(t)
	r := open(storage)
	if tables := r.Tables(); len(tables) != 3 || tables[2].Outline.Title != "수업" || len(r.entries.IDs()) != 5 {
		t.Fatalf("the tables are %+v", tables)
	}
	if !maps.Equal(storage, allInOne(t)) {
		t.Errorf("reading wrote %q", storage)
	}
	before := r.Tables()
	r.Add([]handin.HandIn{before[0].Entries()[0].HandIn, handIn("x", "Lee", 1, 1)}, "", &Report{})
	if storage[string(store.Results)] != "" || len(storage) != 6 || len(open(storage).Tables()[0].Students) != 4 {
		t.Errorf("moved to %q", storage)
	}
}

// The golden backup also shows each stored format and the IDs, which must never change.
func TestABackupOpensInAnotherBrowser(t *testing.T) {
	r := with(handIn("x", "Kim", 1, 2), handIn("", "kim", 2, 1), handIn("z", "김하늘", 3, 1), handIn("w", "Gone", 3, 0))
	rows := r.Tables()[0].Students
	r.Delete(rows[0].HandIns...)
	r.Merge(rows[1], rows[2])
	r.KeepApart(rows[3], rows[1])
	r.SetRoster("2-3", Roster{"Kim", "7 김하늘"})
	store.Theme.Save("dark")
	recordtest.Same(t, "v1.backup", Backup())

	golden := recordtest.Golden(t, "v1.backup")
	for _, file := range []string{golden, "\ufeff\r\n" + strings.ReplaceAll(golden, "\n", " \r\n\r\n")} {
		r = with(handIn("y", "Lee", 1, 1), handIn("x", "Kim", 1, 2))
		store.Theme.Save("light")
		if got := said(r, file); !strings.HasPrefix(got, "Restored the backup, with 2 new hand-ins. 1 item differs") || store.Theme.Load() != "light" {
			t.Errorf("it says %q", got)
		}
		wantRows(t, r.Tables(), "[a 2-3] Kim:1/2 Lee:1/1 김하늘:1/1")
		wantRows(t, r.Deleted(), "[a 2-3] Gone:1/1")
		if got := r.Roster("2-3"); !slices.Equal(got, Roster{"Kim", "7 김하늘"}) {
			t.Errorf("the roster is %q", got)
		}
	}
}

func TestABackupOfTheSingleValueJoinsAnother(t *testing.T) {
	open(allInOne(t))
	backup := Backup()
	r := open(store.Memory{string(store.Results): "1.work c 1 Lee 1\n"})
	if got := said(r, backup); got != "Restored the backup, with 5 new hand-ins." || len(r.Tables()) != 4 {
		t.Errorf("it says %q", got)
	}
}

func TestABackupsDraftIsAddedBesideOneThatWasEditedSince(t *testing.T) {
	r, mine := with(), drafts.Open()
	name := mine.Add(lesson.Lesson{Title: "Before"})
	backup := Backup()
	mine.Edit(name, "", func(l *lesson.Lesson) { l.Title = "After" })
	got := said(r, backup)
	if all := mine.All(); got != "Restored the backup, with 0 new hand-ins." || len(all) != 2 || all[0].Title != "Before" || all[1].Title != "After" {
		t.Errorf("it says %q, and the drafts are %+v", got, all)
	}
}

// small is a storage with room for three values.
type small struct{ store.Memory }

func (s small) Save(key, value string) bool {
	return (value == "" || s.Load(key) != "" || len(s.Memory) < 3) && s.Memory.Save(key, value)
}

func TestABadBackupChangesNothing(t *testing.T) {
	golden := recordtest.Golden(t, "v1.backup")
	for file, want := range map[string]error{
		golden[:len(golden)/2]: record.ErrDamaged,
		"2" + golden[1:]:       record.ErrNewer,
		strings.Replace(golden, "digitlab.theme", "other.site", 1): record.ErrDamaged,
		strings.Replace(golden, "김", "\xb1\xe8", 1):                errNotUTF8,
		golden: store.ErrFull,
	} {
		storage := allInOne(t)
		if got := said(open(small{storage}), file); got != backupFaults[want].EN+" Nothing was changed." || backupFaults[want].IsZero() || !maps.Equal(storage, allInOne(t)) {
			t.Errorf("got %q, want %v; the storage has %q", got, want, storage)
		}
	}
}

func FuzzStored(f *testing.F) {
	f.Add(recordtest.Golden(f, "v1.all-in-one"))
	f.Add(recordtest.Golden(f, "v1.backup"))
	f.Add("1." + Entry{handIn("x", "Kim", 1, 1), "a", []string{"b"}}.lines())
	f.Fuzz(func(t *testing.T, text string) {
		r := open(store.Memory{string(store.Results): text, string(entriesKey.Of("a")): text})
		said(r, text)
		for _, table := range r.Tables() {
			table.Attendance(r.Roster(table.Class))
			for _, e := range table.Entries() {
				if again, err := entryFormat.Read(1, e.lines()); err != nil || again.lines() != e.lines() {
					t.Errorf("%q came back as %q, %v", e.lines(), again.lines(), err)
				}
			}
		}
	})
}
