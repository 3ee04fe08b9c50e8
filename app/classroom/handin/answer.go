package handin

import (
	"slices"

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

// String is the answer's lines.
func (a Answer) String() string {
	var w record.Writer
	w.Line("at", say.N(a.Stop), say.N(a.Right), say.N(a.Asked), a.progress())
	w.LineIf(a.Given != "", "gave", a.Given)
	w.LineIf(a.Hinted, "hinted")
	w.LineIf(a.Verdict != "", "verdict", a.Verdict)
	w.LineIf(len(a.Mistakes) > 0, append([]string{"mistakes"}, a.Mistakes...)...)
	w.LineIf(a.Program != "", "program", a.Program)
	return w.String()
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

func (a *Answer) readLine(line record.Line) bool {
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
