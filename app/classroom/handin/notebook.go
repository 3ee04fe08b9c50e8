package handin

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

const (
	notebookVersion = 1
	// MaxLessons is how many lessons a browser keeps work for. The one longest untouched makes room.
	MaxLessons = 20
)

// Notebook is the work kept in one browser, the latest changed last.
type Notebook []Page

// Page is the work on one lesson, with the answers that are typed and not yet given.
type Page struct {
	Work
	Typed [lesson.MaxStops + 1]string // by stop
}

// Page returns the page of a lesson, which may be blank.
func (n Notebook) Page(lessonID string) Page {
	for _, page := range n {
		if page.Lesson == lessonID {
			return page
		}
	}
	return Page{Work: Work{Lesson: lessonID}}
}

// With returns the notebook with a page in place of that lesson's.
func (n Notebook) With(page Page) Notebook {
	var others Notebook
	for _, other := range n {
		if other.Lesson != page.Lesson {
			others = append(others, other)
		}
	}
	return append(others[max(len(others)+1-MaxLessons, 0):], page)
}

// String writes the notebook for storage.
func (n Notebook) String() string {
	var w record.Writer
	for _, page := range n {
		page.Write(&w)
		for stop, typed := range page.Typed {
			w.LineIf(typed != "", "typed", say.N(stop), typed)
		}
	}
	return record.WithVersion(notebookVersion, w.String())
}

// ParseNotebook reads what String wrote.
func ParseNotebook(stored string) (Notebook, error) {
	if stored == "" {
		return nil, nil
	}
	_, text, err := record.CutVersion(stored, notebookVersion)
	var n Notebook
	for line := range record.Lines(text) {
		if line.At(0) == "work" || len(n) == 0 {
			n = append(n, Page{})
		}
		if page, stop := &n[len(n)-1], line.Count(1); line.At(0) == "typed" && 1 <= stop && stop <= lesson.MaxStops {
			page.Typed[stop] = line.At(2)
		} else if !page.Read(line) {
			return nil, record.ErrDamaged
		}
	}
	return n, err
}

// With returns the work after something was done at a stop. What was finished first stands. Only a
// program may be mended: its latest verdict counts, and the mistakes found on the way are kept.
func (w Work) With(next Answer) Work {
	old := w.At(next.Stop)
	if next.Verdict == "" && (old.Done || old.Shown || old.Verdict != "") {
		return w
	}
	next.Hinted = next.Hinted || old.Hinted
	if next.Mistakes = withMistakes(old.Mistakes, next.Mistakes); len(next.Program) > MaxProgram {
		next.Program = ""
	}
	at := 0
	for at < len(w.Answers) && w.Answers[at].Stop < next.Stop {
		at++
	}
	after := w.Answers[at:]
	if old.Stop != 0 {
		after = after[1:]
	}
	w.Answers = slices.Concat(w.Answers[:at], []Answer{next}, after)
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
