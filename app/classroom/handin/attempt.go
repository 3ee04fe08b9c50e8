package handin

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Attempt is one student's work on one lesson, as their browser keeps it.
type Attempt struct {
	Work
	Typed    [lesson.MaxStops + 1]string // by stop: the answers that are typed and not yet given
	HandedIn bool                        // a link has been made of it
}

// Attempts is the format of a stored Attempt.
var Attempts = store.Format[Attempt]{Version: 1, Write: Attempt.lines, Read: func(_ int, body string) (Attempt, error) {
	all, err := readAttempts(body)
	if err != nil || len(all) != 1 {
		return Attempt{}, record.ErrDamaged
	}
	return all[0], nil
}}

func (a Attempt) lines() string {
	var w record.Writer
	a.Write(&w)
	for stop, typed := range a.Typed {
		w.LineIf(typed != "", "typed", say.N(stop), typed)
	}
	w.LineIf(a.HandedIn, "handed-in")
	return w.String()
}

func readAttempts(text string) (all []Attempt, err error) {
	for line := range record.Lines(text) {
		if line.At(0) == "work" || len(all) == 0 {
			all = append(all, Attempt{})
		}
		switch a, stop := &all[len(all)-1], line.Count(1); {
		case line.At(0) == "typed" && 1 <= stop && stop <= lesson.MaxStops:
			a.Typed[stop] = line.At(2)
		case line.At(0) == "handed-in":
			a.HandedIn = true
		case !a.Read(line):
			return nil, record.ErrDamaged
		}
	}
	return all, nil
}

// SplitOldWork reads the one value in which an earlier release kept an attempt for each lesson. It
// returns them by the names that they are now stored under.
func SplitOldWork(stored string) (map[string]Attempt, error) {
	_, text, err := record.CutVersion(stored, 1)
	if err != nil {
		return nil, err
	}
	all, err := readAttempts(text)
	byName := map[string]Attempt{}
	for _, a := range all {
		byName[a.Lesson+"."+say.N(a.Time)] = a
	}
	return byName, err
}

// With returns the work after something was done at a stop. What was finished first stands. Only a
// program may be mended: its latest verdict counts, and the mistakes found on the way are kept.
func (w Work) With(next Answer) Work {
	old := w.At(next.Stop)
	if next.Verdict == "" && old.Verdict != "" && !old.Done {
		old.Hinted = old.Hinted || next.Hinted
		next = old
	} else if next.Verdict == "" && (old.Done || old.Shown) {
		return w
	}
	next.Hinted, next.Mistakes = next.Hinted || old.Hinted, withMistakes(old.Mistakes, next.Mistakes)
	others := slices.DeleteFunc(slices.Clone(w.Answers), func(a Answer) bool { return a.Stop == next.Stop })
	w.Answers = append(others, next)
	slices.SortFunc(w.Answers, func(a, b Answer) int { return a.Stop - b.Stop })
	return w
}

// WithoutPrograms returns the work with only the verdicts on its programs.
func (w Work) WithoutPrograms() Work {
	w.Answers = slices.Clone(w.Answers)
	for i := range w.Answers {
		w.Answers[i].Program = ""
	}
	return w
}
