package fault

import "math"

// Ending is how a run of a program ends.
type Ending uint8

const (
	Finished      Ending = iota
	Endless              // it is in a loop that it cannot leave
	Slow                 // it would finish, long after a judge has given up
	BadIndex             // it reads past the end of a list or a text
	BadNumber            // it converts something that is no number
	NoInput              // it reads past the end of the input
	TooDeep              // it passes Python's recursion limit
	TooManyDigits        // it passes the limit of Python's int on the length of a text
	Overflow             // it converts a number too large for a float
	Floods               // it prints without end
)

// These stand among a Run's values for a step that has no number.
const (
	Skipped int64 = math.MinInt64 + iota // the program left the step out
	Broken                               // it met a broken glyph
)

// Run is what a program does with one input.
type Run struct {
	Output string // without the final newline
	Ending Ending
	// Unsure marks a run so near a limit that another machine may give the right answer.
	Unsure bool
	// Values are the remainder or table cell after step 0, step 1 and so on. A run that
	// does not finish keeps only enough of them to show where it goes astray.
	Values []int64
}

// Fails reports whether a judge would surely reject the run.
func (r Run) Fails(right Run) bool {
	return !r.Unsure && (r.Ending != Finished || r.Output != right.Output)
}

// Parting returns the first step at which the runs differ, or that one of them lacks. If they agree
// on every step, that is one past the last.
func (r Run) Parting(right Run) int {
	step := 0
	for step < len(r.Values) && step < len(right.Values) && r.Values[step] == right.Values[step] {
		step++
	}
	return step
}
