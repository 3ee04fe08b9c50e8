package rule

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

// Record is a learner's work on one puzzle's stages.
type Record struct {
	// Written is the rule as far as it is filled in. Write and Test share it.
	Written string
	Stages  []Work
}

// Work is what was done on one stage. Starting again clears Moves and Wrong, and nothing else.
type Work struct {
	// Solved reports that the stage has been finished. Shown and Counterexamples tell of the time before that.
	Solved, Shown bool
	// Counterexamples are the first few inputs on which Test it broke the rule.
	Counterexamples []string
	// Wrong is the wrong move that came after the right Moves, if any.
	Wrong string
	Moves []string
}

// Found reports whether the learner finished the stage without Show me.
func (w Work) Found() bool { return w.Solved && !w.Shown }

// storedVersion is that of a Record's text. Stages and options are known by their place, so reordering
// either needs a new one.
const storedVersion = 1

// String writes the rule on one line, and then a line for each stage: whether it is solved, whether it
// was shown, its counterexamples, its wrong move and its right moves.
func (r Record) String() string {
	var text record.Writer
	text.Line(r.Written)
	for _, w := range r.Stages {
		state, help := "open", "unaided"
		if w.Solved {
			state = "solved"
		}
		if w.Shown {
			help = "shown"
		}
		text.Line(append([]string{state, help, strings.Join(w.Counterexamples, " "), w.Wrong}, w.Moves...)...)
	}
	return record.WithVersion(storedVersion, text.String())
}

// readRecord reads what String wrote. What it cannot read is work not yet begun.
func (c *Course) readRecord(text string) Record {
	r := Record{Written: c.Rule.tidy(""), Stages: make([]Work, len(c.Stages))}
	_, body, err := record.CutVersion(text, storedVersion)
	if err != nil {
		return r
	}
	stage := -1
	for line := range record.Lines(body) {
		if stage < 0 {
			r.Written = c.Rule.tidy(line.At(0))
		} else if stage < len(r.Stages) && len(line) >= 4 {
			r.Stages[stage] = Work{line[0] == "solved", line[1] == "shown", strings.Fields(line[2]), line[3], line[4:]}
		}
		stage++
	}
	return r
}

// openRecord returns the text of a puzzle's Record, as String writes it.
func openRecord(work store.Key, puzzle *lab.Puzzle) *store.Doc[string] {
	return store.Format[string]{
		Version: storedVersion,
		Read: func(version int, body string) (string, error) {
			for i, line := range slices.Collect(record.Lines(body)) {
				if i > 0 && len(line) < 4 {
					return "", record.ErrDamaged
				}
			}
			return record.WithVersion(version, body), nil
		},
		Write: func(text string) string { return strings.TrimPrefix(text, record.WithVersion(storedVersion, "")) },
	}.At(work.Of(store.Rule, puzzle.Key()))
}

// maxCounterexamples keeps a hand-in small.
const maxCounterexamples = 3

func (w *Work) note(counterexample string) {
	if !w.Solved && len(w.Counterexamples) < maxCounterexamples && !slices.Contains(w.Counterexamples, counterexample) {
		w.Counterexamples = append(w.Counterexamples, counterexample)
	}
}
