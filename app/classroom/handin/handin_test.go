package handin_test

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/store"
)

var sample = handin.HandIn{
	Work: handin.Work{Lesson: "abc", Class: "2-3", Name: "07 김하늘", Time: 1798200000, Answers: []handin.Answer{
		{Stop: 1, Given: "B", Asked: 1, Done: true},
		{Stop: 2, Right: 2, Asked: 3, Mistakes: []string{"lone-zero"}},
		{Stop: 3, Shown: true},
		{Stop: 4, Done: true, Verdict: "wrong", Program: "s = input()\nprint(\"1\")\n"},
	}},
	Outline: lesson.Lesson{Title: "0이 문제", Stops: []lesson.Stop{
		{Prompt: "Which?", Question: lesson.Question{Type: lesson.Choice, Choices: []string{"10", "01"}}},
		{Path: "decode/", State: link.Of("view", "predict", "code", "2101")},
		{Prompt: "Why?", Question: lesson.Question{Type: lesson.Free}},
		{Path: "decode/", State: link.Of("view", "code"), Optional: true},
	}},
}

func TestVersion1(t *testing.T) {
	packed, _ := sample.Pack()
	for _, packed := range []string{recordtest.Golden(t, "v1.link"), packed} {
		if got, _, err := handin.Unpack(packed); err != nil || !reflect.DeepEqual(got, sample) {
			t.Errorf("%s gives %+v, %v", packed, got, err)
		}
	}
	want := map[string]handin.Attempt{"abc.1798200000": {Work: sample.Work}, "dp-2.0": {Work: handin.Work{Lesson: "dp-2"}, Typed: [31]string{2: "because 왜"}}}
	if got := attemptsIn(store.Memory{string(store.Work): recordtest.Golden(t, "v1.notebook")}); !reflect.DeepEqual(got, want) {
		t.Errorf("the stored work gives %+v", got)
	}
}

func attemptsIn(memory store.Memory) map[string]handin.Attempt {
	store.Use(memory)
	attempts, byName := handin.AttemptsIn(store.Work), map[string]handin.Attempt{}
	for _, name := range attempts.IDs() {
		byName[name], _ = attempts.Get(name)
	}
	return byName
}

func TestAStoredAttempt(t *testing.T) {
	attempt := handin.Attempt{Work: sample.Work, Typed: [31]string{5: "because 왜"}, HandedIn: true}
	attempt.Attempt = "k3x9q2m7ab"
	memory := store.Memory{}
	store.Use(memory)
	handin.AttemptsIn(store.Work).Put("a", attempt)
	recordtest.Same(t, "v1.attempt", strings.TrimPrefix(memory["digitlab.work.attempt.a"], "1."))
	if got := attemptsIn(memory)["a"]; !reflect.DeepEqual(got, attempt) {
		t.Errorf("it gives %+v", got)
	}
}

func TestVersion2(t *testing.T) {
	h := sample
	h.Work = h.With(handin.Answer{Stop: 2, Right: 2, Asked: 3, Hinted: true})
	h.Attempt = "k3x9q2m7ab"
	packed, _ := h.Pack()
	for _, packed := range []string{recordtest.Golden(t, "v2.link"), packed} {
		if got, _, err := handin.Unpack(packed); err != nil || !reflect.DeepEqual(got, h) {
			t.Errorf("%s gives %+v, %v", packed, got, err)
		}
	}
}

// The words are random syllables, which compress worse than any real text.
func TestThirtyStopsFitAMessage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	korean := func(length int) (words string) {
		for range length {
			words += string(rune('가' + random.IntN(2000)))
		}
		return words
	}
	for _, length := range []int{2, 10, 200} {
		h := handin.HandIn{Work: handin.Work{Attempt: "k3x9q2m7ab", Lesson: "abcdefghijk", Class: korean(24), Name: korean(24), Time: 1798200000}}
		l := lesson.Lesson{Title: korean(length)}
		for i := range lesson.MaxStops {
			stop := lesson.Stop{Path: "decode/", State: link.Of("code", strconv.Itoa(random.IntN(1e8))), Prompt: korean(length)}
			a := handin.Answer{Stop: i + 1, Done: true, Asked: 1, Right: random.IntN(2)}
			switch {
			case i%15 == 0:
				stop.Question.Type, a.Given = lesson.Free, korean(60)
			case i%3 == 0:
				stop.State, a.Asked, a.Hinted, a.Mistakes = stop.State.With("view", "predict"), 9, true, []string{"lone-zero", "leading-zero"}
			case i%3 == 1:
				stop.Question.Type, a.Given = lesson.Number, strconv.Itoa(random.IntN(1e6))
			default:
				stop.Question, a.Given = lesson.Question{Type: lesson.Choice, Choices: []string{korean(length), korean(length), korean(length)}}, "B"
			}
			l.Stops, h.Answers = append(l.Stops, stop), append(h.Answers, a)
		}
		h.Outline = l.Outline(lesson.LongestHeading)
		packed, _ := h.Pack()
		got, _, err := handin.Unpack(packed)
		if url := "https://a-school-with-a-long-name.github.io/digitlab/classroom/#result=" + packed; len(url) > handin.MaxLink {
			t.Errorf("with prompts of %d characters the link has %d", length, len(url))
		}
		if err != nil || !reflect.DeepEqual(got.Work, h.Work) || len(got.Outline.Stops) != lesson.MaxStops {
			t.Errorf("with prompts of %d characters it came back as %+v, %v", length, got, err)
		}
	}
}

func TestFirstTriesStand(t *testing.T) {
	type answers = []handin.Answer
	for name, c := range map[string]struct {
		events answers
		want   handin.Answer
	}{
		"a second answer":   {answers{{Given: "5", Asked: 1, Done: true}, {Given: "6", Right: 1, Asked: 1, Done: true}}, handin.Answer{Given: "5", Asked: 1, Done: true}},
		"after the reveal":  {answers{{Shown: true}, {Given: "6", Right: 1, Asked: 1, Done: true}}, handin.Answer{Shown: true}},
		"going on":          {answers{{Right: 1, Asked: 2}, {Right: 4, Asked: 5, Done: true}}, handin.Answer{Right: 4, Asked: 5, Done: true}},
		"found after a try": {answers{{Asked: 1}, {Right: 1, Asked: 1, Done: true}}, handin.Answer{Right: 1, Asked: 1, Done: true}},
		"a mended program":  {answers{{Verdict: "wrong", Mistakes: []string{"a"}, Program: "1"}, {Verdict: "passed", Done: true, Program: "2"}}, handin.Answer{Verdict: "passed", Done: true, Mistakes: []string{"a"}, Program: "2"}},
		"a late hint":       {answers{{Verdict: "wrong"}, {Hinted: true}, {Verdict: "passed", Done: true}}, handin.Answer{Verdict: "passed", Done: true, Hinted: true}},
		"an unchecked edit": {answers{{Verdict: "wrong", Program: "1"}, {Program: "2"}}, handin.Answer{Verdict: "wrong", Program: "1"}},
	} {
		work := handin.Work{}.With(handin.Answer{Stop: 3}).With(handin.Answer{Stop: 1})
		for _, event := range c.events {
			event.Stop = 2
			work = work.With(event)
		}
		if c.want.Stop = 2; !reflect.DeepEqual(work.Answers, answers{{Stop: 1}, c.want, {Stop: 3}}) {
			t.Errorf("%s: %+v", name, work.Answers)
		}
	}
}

func TestRefusals(t *testing.T) {
	const head = "work a b c 1\n"
	for _, text := range []string{
		"", "at 1 0 0 done", "work a b c soon", head + "gave 1", head + "at 0 0 0 done", head + "at 31 0 0 done", head + "at 1 3 2 done",
		head + "at 1 0 0 done\nat 1 0 0 done", head + "outline x", head + "attempt a.b", head + head,
	} {
		if _, _, err := handin.Unpack("1." + record.Pack(text)); err != record.ErrDamaged {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}

func FuzzHandIn(f *testing.F) {
	text, _ := record.Unpack(strings.TrimPrefix(recordtest.Golden(f, "v1.link"), "1."), handin.MaxBytes)
	f.Add(text)
	f.Add("work a b c 1\nattempt k3\nat 1 1 1 done\nhinted")
	f.Add("work a \"\\xff\" \"\" 0\nat 30 0 0 shown\nmistakes a a \"\"")
	f.Fuzz(func(t *testing.T, text string) {
		attemptsIn(store.Memory{string(store.Work): "1." + text, "digitlab.work.attempt.a": "1." + text})
		read, _, err := handin.Unpack("1." + record.Pack(text))
		if err != nil {
			return
		}
		if packed, err := read.Pack(); err == nil {
			if again, _, err := handin.Unpack(packed); err != nil || again.String() != read.String() {
				t.Errorf("%q came back as %q, %v", read, again, err)
			}
		}
	})
}
