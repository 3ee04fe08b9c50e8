package rule

import (
	"slices"
	"strings"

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

func (r Record) found() (stages int) {
	for _, work := range r.Stages {
		if work.Found() {
			stages++
		}
	}
	return stages
}

// Format is how a Record is stored. Stages and options are known by their place, so reordering either
// needs a new version.
func (c *Course) Format() store.Format[Record] {
	return store.Format[Record]{Version: 1, Read: c.readRecord, Write: Record.String}
}

// String writes the rule on one line, and then a line for each stage: whether it is solved, whether it
// was shown, its counterexamples, its wrong move and its right moves.
func (r Record) String() string {
	var text record.Writer
	text.LineIf(r.Written != "", r.Written)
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
	return text.String()
}

func (c *Course) readRecord(_ int, body string) (Record, error) {
	lines := slices.Collect(record.Lines(body))
	if len(lines) == 0 { // A tab writes this if it has not yet heard that the record was cleared.
		return Record{}, nil
	}
	if len(lines) != 1+len(c.Stages) || !c.Rule.fits(lines[0].At(0)) {
		return Record{}, record.ErrDamaged
	}
	r := Record{Written: lines[0][0]}
	for _, line := range lines[1:] {
		if len(line) < 4 {
			return Record{}, record.ErrDamaged
		}
		r.Stages = append(r.Stages, Work{line[0] == "solved", line[1] == "shown", strings.Fields(line[2]), line[3], line[4:]})
	}
	return r, nil
}
