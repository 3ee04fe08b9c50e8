package drafts_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
)

func titled(title string) lesson.Lesson {
	return lesson.Lesson{Title: title, Stops: []lesson.Stop{{Path: "bomb/", Prompt: "왜?", Notes: "Wait."}}}
}

func titles(s *drafts.Shelf) string {
	var all []string
	for _, draft := range s.All() {
		all = append(all, draft.Title)
	}
	return strings.Join(all, " ")
}

func TestVersion1(t *testing.T) {
	var written, read drafts.Shelf
	written.Add(titled("one"))
	written.Add(titled("two"))
	written.Add(titled("one"))
	recordtest.Same(t, "v1.drafts", written.String())
	if err := read.Load(recordtest.Golden(t, "v1.drafts")); err != nil || read.String() != written.String() || read.Latest != 1 || read.CanUndo() {
		t.Errorf("read as %s, %v", read.String(), err)
	}
	if err := read.Load("2.future"); err != record.ErrNewer || titles(&read) != "one two" {
		t.Errorf("a later version gave %v and left %q", err, titles(&read))
	}
}

func TestEveryChangeIsUndoneAndRedone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var s drafts.Shelf
	history := []string{""}
	for i := range 150 {
		l := titled(strconv.Itoa(i))
		switch all := s.All(); {
		case len(all) == 0 || random.IntN(3) == 0:
			s.Add(l)
		case random.IntN(2) == 0:
			s.Set(all[random.IntN(len(all))].Number, l, "")
		default:
			s.Delete(all[random.IntN(len(all))].Number)
		}
		history = append(history, titles(&s))
	}
	for i := len(history) - 2; i >= 0; i-- {
		if s.Undo(); titles(&s) != history[i] {
			t.Fatalf("undone to %q, want %q", titles(&s), history[i])
		}
	}
	for _, want := range history[1:] {
		if s.Redo(); titles(&s) != want {
			t.Fatalf("redone to %q, want %q", titles(&s), want)
		}
	}
}

func TestTypingIsOneChange(t *testing.T) {
	var s drafts.Shelf
	n := s.Add(titled("old"))
	s.Set(n, titled("n"), "title")
	s.Set(n, titled("new"), "title")
	if s.Undo(); titles(&s) != "old" {
		t.Errorf("undone to %q", titles(&s))
	}
}

func TestUndoDoesNotSkipAnotherTabsChange(t *testing.T) {
	var here, there drafts.Shelf
	here.Load("")
	n := here.Add(titled("mine"))
	there.Load(here.String())
	there.Set(n, titled("theirs"), "")
	here.Load(there.String())
	here.Undo()
	undone := titles(&here)
	if here.Redo(); undone != "mine" || titles(&here) != "theirs" {
		t.Errorf("undone to %q, redone to %q", undone, titles(&here))
	}
}
