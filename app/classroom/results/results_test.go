package results_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
)

const site = "https://example.org/classroom/#result="

var outline = lesson.Lesson{Title: "수업", Stops: []lesson.Stop{{Prompt: "How many?", Question: lesson.Question{Kind: lesson.Number}}}}

func handIn(lessonID, class, name string, time int64, mistakes ...string) handin.HandIn {
	answers := []handin.Answer{{Stop: 1, Given: "5", Asked: 1, Done: true, Mistakes: mistakes}, {Stop: 2, Mistakes: mistakes}}
	return handin.HandIn{Work: handin.Work{Lesson: lessonID, Class: class, Name: name, Time: time, Answers: answers}, Outline: outline}
}

func linkOf(h handin.HandIn) string {
	packed, _ := h.Pack()
	return site + packed
}

func describe(table results.Table) string {
	var rows []string
	for _, student := range table {
		rows = append(rows, fmt.Sprint(student.Latest().Name, "×", len(student)))
	}
	return strings.Join(rows, ", ")
}

var class = []handin.HandIn{
	handIn("a", "2-3", "10", 5, "x"), handIn("a", "2-3", "09 Kim", 9, "y", "x"), handIn("a", "2-3", "9kim", 7, "z"),
	handIn("a", "2-4", "10", 6), handIn("b", "2-3", "10", 5), handIn("a", "2-3", "10", 5, "x"),
}

func TestLessonsClassesAndSecondHandInsAreKeptApart(t *testing.T) {
	book, tally := results.Book{}.With(class, "")
	if tally.New != 5 || tally.Known != 1 || len(book.Groups()) != 3 {
		t.Errorf("%+v in %v", tally, book.Groups())
	}
	recordtest.Same(t, "v1.book", book.String())
	book, err := results.Parse(recordtest.Golden(t, "v1.book"))
	table := book.Table(results.Group{Lesson: "a", Class: "2-3"})
	if got := describe(table); err != nil || got != "09 Kim×2, 10×1" || book.Outline("a").Title != "수업" {
		t.Errorf("the table is %s, %v", got, err)
	}
	common := table.Commonest(func(a handin.Answer) []string { return a.Mistakes })
	if len(common) != 2 || common[0].Name != "x" || common[0].Students != 2 || common[1].Students != 1 {
		t.Errorf("the commonest are %+v", common)
	}
	smaller, taken := book.Without(table[0].Has)
	back, _ := smaller.With(taken, "")
	if group := tally.Group; describe(smaller.Table(group)) != "10×1" || describe(back.Table(group)) != describe(table) {
		t.Errorf("deleted to %s, undone to %s", describe(smaller.Table(group)), describe(back.Table(group)))
	}
	if _, tally := book.With(class, "other"); tally.New != 0 {
		t.Errorf("pasted again under another class: %+v", tally)
	}
}

func TestLinksAreFoundAsChatsAndFormsLeaveThem(t *testing.T) {
	for n := range 40 {
		link := linkOf(handIn("a", "", fmt.Sprint("학생", n), 1))
		for _, text := range []string{
			link, "[김하늘] [오후 2:10] " + link + "입니다.", "1,\"" + link + "\",x\r", "(" + link + ")", "**" + link + "**", "_" + link + "_", link + "…",
			"<a href=\"" + link + "\">", "https://scanner.example/?u=" + url.QueryEscape(link) + "&x=1", strings.ReplaceAll(link, "_", `\_`),
			link[:60] + "\u200b" + link[60:], strings.Replace(link, "#", "#lang=ko&", 1),
		} {
			if found := results.Scan(text); len(found.HandIns) != 1 || found.Faults != nil {
				t.Fatalf("%q gives %+v", text, found)
			}
		}
	}
}

func TestADamagedLinkIsReportedAndTheRestAreTaken(t *testing.T) {
	link := linkOf(class[0])
	found := results.Scan(link + link + "\r\n\r\n[민수] " + link[:len(link)-9] + "\n" + site + "2.eJw\n" + site + "\n" + link)
	want := []results.Fault{{Line: 3, Before: "[민수]", Err: record.ErrDamaged}, {Line: 4, Err: record.ErrNewer}, {Line: 5, Err: record.ErrDamaged}}
	if len(found.HandIns) != 3 || !slices.Equal(found.Faults, want) {
		t.Errorf("found %d, and %+v", len(found.HandIns), found.Faults)
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	bomb := site + "1." + record.Pack(strings.Repeat("x", 1<<20)) + "\n"
	if found := results.Scan(strings.Repeat(bomb, 900)); found.StoppedAt == 0 || found.StoppedAt > 200 || found.Faults[0].Err != record.ErrTooBig {
		t.Errorf("stopped at line %d", found.StoppedAt)
	}
	if found := results.Scan(strings.Repeat(site+"\n", 5000)); found.StoppedAt != results.MaxLinks+1 {
		t.Errorf("stopped at line %d", found.StoppedAt)
	}
}

// largest is 300 students by 30 stops, a third of which have the longest free answer, in Korean.
func largest() string {
	var text strings.Builder
	for i := range 300 {
		h := handIn("a", "", fmt.Sprint(i), 1)
		h.Answers = nil
		for stop := 1; stop <= lesson.MaxStops; stop++ {
			h.Answers = append(h.Answers, handin.Answer{Stop: stop, Right: 3, Asked: 5, Done: true, Mistakes: []string{"zero-first-pair"}})
			if stop%3 == 0 {
				h.Answers[stop-1].Given = strings.Repeat("가", handin.MaxAnswer)
			}
		}
		text.WriteString(linkOf(h) + "\n")
	}
	return text.String()
}

func TestTheBookTakes300By30AndThenSaysItIsFull(t *testing.T) {
	found := results.Scan(largest()).HandIns
	book, tally := results.Book{}.With(found, "")
	if tally.New != 300 {
		t.Fatalf("%+v", tally)
	}
	for i := range found {
		found[i].Time++
	}
	if book, tally = book.With(found, ""); tally.NoRoom == 0 || tally.New+tally.NoRoom != 300 || len(book.String()) > results.MaxBytes {
		t.Errorf("%+v in %d bytes", tally, len(book.String()))
	}
}

func BenchmarkPaste300By30(b *testing.B) {
	text := largest()
	for b.Loop() {
		book, tally := results.Book{}.With(results.Scan(text).HandIns, "")
		book.Table(tally.Group)
	}
}

func TestCSV(t *testing.T) {
	got := results.CSV([][]string{
		{"김하늘", "a,\"b\"\nc", "07", "1.5"},
		{"=1+1", " \t@SUM(A1)", "-3", "\u200b＋1", "x;=1", "2-3", "3/5", "1111111111111111"},
	})
	want := "\ufeff김하늘,\"a,\"\"b\"\"\r\nc\",07,1.5\r\n'=1+1,' \t@SUM(A1),'-3,'\u200b＋1,x;'=1,'2-3,'3/5,'1111111111111111\r\n"
	if got != want {
		t.Errorf("got %q", got)
	}
}

func FuzzScan(f *testing.F) {
	f.Add("x " + linkOf(class[0]) + "." + site)
	f.Add(recordtest.Golden(f, "v1.book"))
	f.Fuzz(func(t *testing.T, text string) {
		book, _ := results.Parse(text)
		book, _ = book.With(results.Scan(text).HandIns, "")
		if again, err := results.Parse(book.String()); err != nil || again.String() != book.String() {
			t.Errorf("%q came back as %q, %v", book, again, err)
		}
	})
}
