package sandbox

import (
	"strconv"
	"strings"
)

// Ending is how loading or running a program ended.
type Ending string

// Loading a program ends in one of these, or like a run.
const (
	Script        Ending = "script"         // it reads and prints by itself
	Solution      Ending = "solution"       // it is a bare class Solution with the method asked for
	OtherSolution Ending = "other-solution" // it is a bare class Solution without that method
	BadSyntax     Ending = "syntax"
)

// A run ends in one of these.
const (
	Finished    Ending = "finished"
	Crashed     Ending = "crashed"
	OutOfTime   Ending = "out-of-time"
	OutOfMemory Ending = "memory"
	Flooded     Ending = "flooded"
	TraceFull   Ending = "trace-full"
	Undecided   Ending = "undecided" // the browser's Python could not do what a judge's can
)

// Runnable reports whether a program that loaded so can be run.
func (e Ending) Runnable() bool { return e == Script || e == Solution || e == OtherSolution }

func (e Ending) endsRun() bool {
	switch e {
	case Finished, Crashed, OutOfTime, OutOfMemory, Flooded, TraceFull:
		return true
	}
	return false
}

// Result is what came of loading a program, or of one run.
type Result struct {
	Ending   Ending
	Line     int    // at which it crashed or was stopped, or 0
	Error    string // such as "IndexError: list index out of range"
	Output   string // for a bare class Solution, the value that it returned
	LongInts bool   // it needed Python's limit of 4,300 digits lifted
}

const mostErrorBytes = 1000

// ReadRun reads the sandbox's reply about a run. What makes no sense is Undecided.
func ReadRun(reply string) Result {
	r := readReply(reply)
	if !r.Ending.endsRun() {
		r.Ending = Undecided
	}
	return r
}

// ReadLoad reads the sandbox's reply about loading a program.
func ReadLoad(reply string) Result {
	r := readReply(reply)
	if !r.Ending.Runnable() && r.Ending != BadSyntax {
		r.Ending = Undecided
	}
	return r
}

// readReply reads five fields, each on a line but the last, which takes the rest.
func readReply(reply string) Result {
	fields := strings.SplitN(reply, "\n", 5)
	if len(fields) < 5 {
		return Result{}
	}
	return Result{
		Ending: Ending(fields[0]), Line: number(fields[1], MostSourceBytes), LongInts: fields[2] != "",
		Error: bounded(fields[3], mostErrorBytes), Output: bounded(fields[4], MostOutputBytes),
	}
}

// number reads a number from 0 to most. Anything else is 0.
func number(text string, most int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0
	}
	return n
}

func bounded(text string, mostBytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), mostBytes)], "")
}
