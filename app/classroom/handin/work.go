// Package handin is a student's work on a lesson: kept in their browser as an Attempt, and then sent as a HandIn.
package handin

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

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

// Tidy returns a name or a class on one line, without spaces to spare.
func Tidy(name string) string { return lesson.Clip(strings.Join(strings.Fields(name), " "), MaxName) }

// At returns the answer at a stop, which is the zero Answer if the stop is untried.
func (w Work) At(stop int) Answer {
	for _, a := range w.Answers {
		if a.Stop == stop {
			return a
		}
	}
	return Answer{}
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
	order.By(w.Answers, func(a, b Answer) int { return a.Stop - b.Stop })
	return w
}

// WithEach returns the work with a change made to each answer.
func (w Work) WithEach(change func(*Answer)) Work {
	w.Answers = slices.Clone(w.Answers)
	for i := range w.Answers {
		change(&w.Answers[i])
	}
	return w
}

// String is the work's lines, the first of which has the tag "work". Equal work gives equal text.
func (w Work) String() string {
	var out record.Writer
	out.Line("work", w.Lesson, w.Class, w.Name, say.N(w.Time))
	out.LineIf(w.Attempt != "", "attempt", w.Attempt)
	for _, a := range w.Answers {
		out.WriteString(a.String())
	}
	return out.String()
}

// ReadLine takes one of the lines of String, and reports whether it made sense and kept to the limits.
func (w *Work) ReadLine(line record.Line) bool {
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
	return last >= 0 && w.Answers[last].readLine(line)
}

// readAll reads records that each hold a Work, and begin with its first line.
func readAll[T any](text string, readLine func(*T, record.Line) bool) (all []T, err error) {
	current := new(T)
	for line := range record.Lines(text) {
		if line.At(0) == "work" {
			all = append(all, *new(T))
			current = &all[len(all)-1]
		}
		if !readLine(current, line) {
			return nil, record.ErrDamaged
		}
	}
	return all, nil
}

// ReadOne reads a text that is one record with a Work in it.
func ReadOne[T any](text string, readLine func(*T, record.Line) bool) (one T, err error) {
	if all, _ := readAll(text, readLine); len(all) == 1 {
		return all[0], nil
	}
	return one, record.ErrDamaged
}

// ReadOldValue reads a value in which an earlier release stored many such records.
func ReadOldValue[T any](stored string, readLine func(*T, record.Line) bool) ([]T, error) {
	_, text, err := record.CutVersion(stored, 1)
	if err != nil {
		return nil, err
	}
	return readAll(text, readLine)
}
