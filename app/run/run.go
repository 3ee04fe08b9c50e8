// Package run says how a run of a program ended. The sandbox, the checker and the models of mistakes
// all speak in these terms.
package run

import "slices"

// Result is what a program did with one input.
type Result struct {
	Output string // for a bare class Solution, the value that it returned
	Ending Ending
	// Fault is the cause of a crash. C and C++ go on after most faults, so a run with any other ending
	// may have one too: the first that it met.
	Fault Fault
	Line  int    // of the fault, or else where the run was stopped; 0 if unknown
	Error string // in the language's own words, such as "IndexError: list index out of range"
	// Index and Length describe a BadIndex in C or C++. Both are 0 where they are not known.
	Index, Length int64
	// LongInts says that the run needed Python's limit of 4,300 digits lifted.
	LongInts bool
}

// Ending is how a run ended.
type Ending uint8

const (
	Finished    Ending = iota
	Crashed            // the Fault says why
	TimedOut           // it was still running when its time was up
	Flooded            // it printed more than is allowed
	OutOfMemory        // it needed more memory than is allowed
	Undecided          // our tools could not do what a judge's can, so the program is not to blame
	BadSyntax          // it does not compile, so it never began
	Endless            // it is in a loop that it cannot leave; only a model can know this
	TooSlow            // it would finish long after a judge has given up; only a model can know this
)

var endingNames = []string{"finished", "crashed", "timed-out", "flooded", "memory", "undecided", "syntax", "endless", "too-slow"}

func (e Ending) String() string { return endingNames[e] }

// EndingNamed undoes String. A name that it does not know is Undecided.
func EndingNamed(name string) Ending {
	if i := slices.Index(endingNames, name); i >= 0 {
		return Ending(i)
	}
	return Undecided
}

// CutShort reports whether the run was ended from outside, and not by the program itself.
func (e Ending) CutShort() bool { return e != Finished && e != Crashed }

// Observed is the ending that a real run would show, where a time limit hides why it took so long.
func (e Ending) Observed() Ending {
	if e == Endless || e == TooSlow {
		return TimedOut
	}
	return e
}
