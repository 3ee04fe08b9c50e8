// Package handin is a student's work on a lesson: kept in their browser, and then handed in as a link.
package handin

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

// The limits of what a student writes.
const (
	MaxName   = 24  // characters, of a name or a class
	MaxAnswer = 140 // characters

	maxMistakes = 12 // at one stop
	maxAsked    = 1 << 20
)

// Answer is what a student did at one stop.
type Answer struct {
	Stop int // from 1
	// Given is a question's first answer: a number, a choice's letter or a sentence.
	Given string
	// Right of Asked were right at the first try. Nothing is marked when Asked is 0.
	Right, Asked int
	Done         bool
	// Shown says that a question's answer was revealed before it was answered.
	Shown bool
	// Hinted says that the student took a hint at this stop.
	Hinted   bool
	Verdict  string   // on a program, as in the page hook data-verdict
	Mistakes []string // their IDs, in the stop's view
	Program  string
}

// Passed is the verdict on a right program.
const Passed = "passed"

// Mark is how an answer counts.
type Mark int

const (
	Untried    Mark = iota
	Unfinished      // begun, or revealed and never answered
	Unmarked        // done, with no right or wrong to it
	Correct
	Incorrect
)

// Mark says how the answer counts.
func (a Answer) Mark() Mark {
	switch {
	case a.Stop == 0:
		return Untried
	case a.Verdict == Passed:
		return Correct
	case a.Verdict == "unknown" || a.Verdict == "language":
		return Unmarked // the page could not judge it
	case a.Verdict != "":
		return Incorrect
	case !a.Done:
		return Unfinished
	case a.Asked == 0:
		return Unmarked
	case a.Right == a.Asked:
		return Correct
	}
	return Incorrect
}

func (a Answer) write(w *record.Writer) {
	w.Line("at", say.N(a.Stop), say.N(a.Right), say.N(a.Asked), a.progress())
	w.LineIf(a.Given != "", "gave", a.Given)
	w.LineIf(a.Hinted, "hinted")
	w.LineIf(a.Verdict != "", "verdict", a.Verdict)
	w.LineIf(len(a.Mistakes) > 0, append([]string{"mistakes"}, a.Mistakes...)...)
	w.LineIf(a.Program != "", "program", a.Program)
}

func (a Answer) progress() string {
	switch {
	case a.Shown:
		return "shown"
	case a.Done:
		return "done"
	}
	return "begun"
}

// Work is all that one student did in one lesson.
type Work struct {
	// Attempt is an ID drawn at random, which tells this student's work from everyone else's whatever
	// their names. Two hand-ins with one Attempt are by one student. Version 1 had none.
	Attempt     string
	Lesson      string // its ID
	Class, Name string
	Time        int64    // of the last change, in Unix seconds by the student's clock
	Answers     []Answer // by stop
}

// At returns the answer at a stop, which is the zero Answer if the stop is untried.
func (w Work) At(stop int) Answer {
	for _, a := range w.Answers {
		if a.Stop == stop {
			return a
		}
	}
	return Answer{}
}

// Write adds the work's lines, the first of which has the tag "work".
func (w Work) Write(out *record.Writer) {
	out.Line("work", w.Lesson, w.Class, w.Name, say.N(w.Time))
	out.LineIf(w.Attempt != "", "attempt", w.Attempt)
	for _, a := range w.Answers {
		a.write(out)
	}
}

// String is the work's lines. Equal work gives equal text.
func (w Work) String() string {
	var out record.Writer
	w.Write(&out)
	return out.String()
}

// Read takes one of the lines that Write wrote, and reports whether it made sense and kept to the limits.
func (w *Work) Read(line record.Line) bool {
	last := len(w.Answers) - 1
	switch line.At(0) {
	case "work":
		*w = Work{Lesson: line.At(1), Class: lesson.Clip(line.At(2), MaxName), Name: lesson.Clip(line.At(3), MaxName), Time: line.Count(4)}
		return w.Lesson != "" && len(w.Lesson) <= MaxName && w.Time >= 0 && w.Time < 1<<37
	case "attempt":
		w.Attempt = line.At(1)
		return w.Lesson != "" && len(w.Attempt) <= MaxName && w.Attempt == record.Letters(w.Attempt)
	case "at":
		stop, right, asked := line.Count(1), line.Count(2), line.Count(3)
		w.Answers = append(w.Answers, Answer{Stop: int(stop), Right: int(right), Asked: int(asked), Done: line.At(4) == "done", Shown: line.At(4) == "shown"})
		inOrder := last < 0 || int(stop) > w.Answers[last].Stop
		return w.Lesson != "" && inOrder && 1 <= stop && stop <= lesson.MaxStops && 0 <= right && right <= asked && asked <= maxAsked
	}
	return last >= 0 && w.Answers[last].read(line)
}

func (a *Answer) read(line record.Line) bool {
	switch line.At(0) {
	case "gave":
		a.Given = lesson.Clip(line.At(1), MaxAnswer)
	case "hinted":
		a.Hinted = true
	case "verdict":
		a.Verdict = lesson.Clip(line.At(1), MaxName)
	case "mistakes":
		a.Mistakes = withMistakes(nil, line[1:])
	case "program":
		a.Program = line.At(1)
	default:
		return false
	}
	return true
}

func withMistakes(known, more []string) []string {
	for _, id := range more {
		if id != "" && len(id) <= 80 && len(known) < maxMistakes && !slices.Contains(known, id) {
			known = append(slices.Clip(known), id)
		}
	}
	return known
}

// Tidy returns a name or a class on one line, without spaces to spare.
func Tidy(name string) string { return lesson.Clip(strings.Join(strings.Fields(name), " "), MaxName) }
