package handin

import (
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

// AttemptsIn returns the attempts that are kept in a folder. An earlier release kept one for each
// lesson, all under the folder's own key.
func AttemptsIn(folder store.Key) *store.Docs[Attempt] {
	read := func(_ int, body string) (Attempt, error) { return ReadOne(body, (*Attempt).readLine) }
	return store.Format[Attempt]{Version: 1, Read: read, Write: Attempt.lines}.In(folder.Of("attempt")).From(folder, splitOldAttempts)
}

func splitOldAttempts(stored string) (map[string]Attempt, error) {
	all, err := ReadOldValue(stored, (*Attempt).readLine)
	byName := map[string]Attempt{}
	for _, a := range all {
		byName[a.Lesson+"."+say.N(a.Time)] = a
	}
	return byName, err
}

func (a Attempt) lines() string {
	var w record.Writer
	for stop, typed := range a.Typed {
		w.LineIf(typed != "", "typed", say.N(stop), typed)
	}
	w.LineIf(a.HandedIn, "handed-in")
	return a.Work.String() + w.String()
}

func (a *Attempt) readLine(line record.Line) bool {
	switch stop := line.Count(1); {
	case line.At(0) == "typed" && 1 <= stop && stop <= lesson.MaxStops:
		a.Typed[stop] = line.At(2)
	case line.At(0) == "handed-in":
		a.HandedIn = true
	default:
		return a.Work.ReadLine(line)
	}
	return a.Lesson != ""
}
