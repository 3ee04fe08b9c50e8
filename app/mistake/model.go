package mistake

import (
	"math"

	"github.com/digitlab/digitlab/app/run"
)

// Model works out what a program does with a legal case. It returns even where the program would not.
type Model func(input string) Steps

// Steps is a model's run: how it ends, and the values on the way there.
type Steps struct {
	run.Result // The Output has no final newline.
	// Unsure marks a run so near a limit that another machine may give the right answer.
	Unsure bool
	// Values are the remainder or table cell after step 0, step 1 and so on. A run that
	// does not finish keeps only enough of them to show where it goes astray.
	Values []int64
}

// These stand among the Values for a step that has no number.
const (
	Skipped int64 = math.MinInt64 + iota // the program left the step out
	Broken                               // it met a broken glyph
)

// Prints is a run that finishes.
func Prints(output string, values []int64) Steps {
	return Steps{Result: run.Result{Output: output}, Values: values}
}

// Crashes is a run that crashes before it prints anything.
func Crashes(fault run.Fault, values []int64) Steps {
	return Steps{Result: run.Result{Ending: run.Crashed, Fault: fault}, Values: values}
}

// Fails reports whether a judge would surely reject the run.
func (s Steps) Fails(right Steps) bool {
	return !s.Unsure && (s.Ending != run.Finished || s.Output != right.Output)
}

// Parting returns the first step at which the runs differ, or that one of them lacks. If they agree
// on every step, that is one past the last.
func (s Steps) Parting(right Steps) int {
	step := 0
	for step < len(s.Values) && step < len(right.Values) && s.Values[step] == right.Values[step] {
		step++
	}
	return step
}
