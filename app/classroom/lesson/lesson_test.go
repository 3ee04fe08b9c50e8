package lesson_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
)

var tour = lesson.Lesson{Title: `Zeros · 0이 "문제"`, Stops: []lesson.Stop{
	{Path: "decode/", State: link.Of("code", "2101", "step", "3", "hide", "1"), Prompt: "Why is dp[3] = 1?\n<b>왜</b> 그럴까요? \\ {0} #&%"},
	{Path: "bomb/", State: link.Of("code", "1?2", "view", "predict")},
	{Path: "repunit/", Prompt: " 🙂\t"},
}}

var quiz = lesson.Lesson{Title: tour.Title, Stops: append(slices.Clip(tour.Stops),
	lesson.Stop{Prompt: "Words alone.", Notes: "SECRET 메모"},
	lesson.Stop{Path: "decode/", State: link.Of("code", "226"), Prompt: "How many?", Question: lesson.Question{Type: lesson.Number, Solver: true, NoPicture: true}},
	lesson.Stop{Prompt: "7 × 15873?", Question: lesson.Question{Type: lesson.Number, Right: "111111", Why: "SIX ones\n여섯 개"}},
	lesson.Stop{Prompt: "Which?", Question: lesson.Question{Type: lesson.Choice, Choices: []string{"01", "두 자리 10"}, Right: "B"}},
	lesson.Stop{Prompt: "Why?", Question: lesson.Question{Type: lesson.Free}, Optional: true},
)}

func withoutNotes(l lesson.Lesson) lesson.Lesson {
	l.Stops = slices.Clone(l.Stops)
	for i := range l.Stops {
		l.Stops[i].Notes = ""
	}
	return l
}

// The link of version 3 also fails to open if the dictionary has changed.
func TestEveryVersionOpensWhole(t *testing.T) {
	recordtest.Same(t, "v2.draft", quiz.Draft())
	for name, want := range map[string]lesson.Lesson{"v1.link": tour, "v1.draft": tour, "v2.link": withoutNotes(quiz), "v3.link": withoutNotes(quiz), "v2.draft": quiz} {
		read := lesson.ParseDraft
		if strings.HasSuffix(name, ".link") {
			read = lesson.Unpack
		}
		if got, err := read(recordtest.Golden(t, name)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", name, got, err)
		}
	}
	windows := strings.ReplaceAll("\n"+quiz.Draft()+"\n", "\n", " \r\n")
	if got, err := lesson.ParseDraft(windows); err != nil || !reflect.DeepEqual(got, quiz) {
		t.Errorf("a file saved again on Windows gives %+v, %v", got, err)
	}
}

func TestTheLinkHoldsNoNotesAndNoReadableAnswer(t *testing.T) {
	packed, _ := quiz.Pack()
	dictionary, _ := os.ReadFile("dictionary.txt")
	text, err := record.UnpackWith(dictionary, strings.TrimPrefix(packed, "3."), lesson.MaxBytes)
	if err != nil || !strings.Contains(text, "How many?") {
		t.Fatal(text, err)
	}
	for _, secret := range []string{"SECRET", "111111", "SIX", "right"} {
		if strings.Contains(text+quiz.Outline(lesson.LongestHeading).Draft(), secret) {
			t.Errorf("the link or the outline holds %q", secret)
		}
	}
}

// Stored work and results are filed under the ID, so it may never change.
func TestID(t *testing.T) {
	if got := quiz.ID(); got != "cndfsovjof" || withoutNotes(quiz).ID() != got || tour.ID() == got {
		t.Errorf("the ID is %s, %s without notes, and %s for another lesson", got, withoutNotes(quiz).ID(), tour.ID())
	}
}

func TestACutOrMistypedLinkIsNeverAnotherLesson(t *testing.T) {
	whole := recordtest.Golden(t, "v3.link")
	for i := range len(strings.TrimSuffix(whole, "AA")) {
		if _, err := lesson.Unpack(whole[:i]); err != record.ErrDamaged {
			t.Errorf("cut at %d: %v", i, err)
		}
		if got, err := lesson.Unpack(whole[:i] + "A" + whole[i+1:]); err == nil && got.ID() != quiz.ID() {
			t.Errorf("changed at %d: %+v", i, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	stop := "\nstop decode/# x"
	for text, want := range map[string]error{
		"":                         record.ErrDamaged,
		"no quotes":                record.ErrDamaged,
		"T\noptional":              record.ErrDamaged,
		"T\nstop decode/# \"open":  record.ErrDamaged,
		"T" + stop + "\nask essay": record.ErrDamaged,
		"T" + stop + "\nask choice 1 2 3 4 5 6 7":     record.ErrDamaged,
		"T" + strings.Repeat(stop, lesson.MaxStops):   nil,
		"T" + strings.Repeat(stop, lesson.MaxStops+1): record.ErrTooBig,
		strings.Repeat("x", lesson.MaxBytes):          nil,
		strings.Repeat("x", lesson.MaxBytes+1):        record.ErrTooBig,
	} {
		if _, err := lesson.Unpack("2." + record.Pack(text)); err != want {
			t.Errorf("%.40q: %v, want %v", text, err, want)
		}
	}
	if _, err := lesson.Unpack("4.eJw"); err != record.ErrNewer {
		t.Errorf("a later version: %v", err)
	}
	for _, big := range []lesson.Lesson{{Title: strings.Repeat("x", lesson.MaxBytes)}, {Stops: make([]lesson.Stop, lesson.MaxStops+1)}} {
		if _, err := big.Pack(); err != record.ErrTooBig {
			t.Errorf("a lesson that could not be opened was packed: %v", err)
		}
	}
}

func FuzzDraft(f *testing.F) {
	f.Add(recordtest.Golden(f, "v1.draft"))
	f.Add(recordtest.Golden(f, "v2.draft"))
	f.Add("2.T\nstop # \"\\xff\"\nask free a\nsealed AAAA")
	f.Fuzz(func(t *testing.T, draft string) {
		read, err := lesson.ParseDraft(draft)
		if err != nil {
			return
		}
		if again, err := lesson.ParseDraft(read.Draft()); err != nil || again.Draft() != read.Draft() {
			t.Errorf("%q came back as %q, %v", read.Draft(), again.Draft(), err)
		}
		if packed, err := read.Pack(); err == nil {
			if again, err := lesson.Unpack(packed); err != nil || again.ID() != read.ID() {
				t.Errorf("%q came back from its link as %q, %v", read.Draft(), again.Draft(), err)
			}
		}
	})
}
