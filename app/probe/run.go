package probe

import (
	"strings"

	"github.com/digitlab/digitlab/solvers/fault"
)

// Ending is how a run ended.
type Ending uint8

const (
	Finished Ending = iota
	Crashed
	TimedOut
	Flooded
	OutOfMemory
	Undecided // the browser's Python gave up, and a judge's might not have
)

// Run is what a program did with one input.
type Run struct {
	Output   string
	Ending   Ending
	Error    string // after a crash, such as "IndexError: list index out of range"
	Line     int    // of the crash, or 0
	LongInts bool   // it converted an integer of over 4,300 digits to or from text
}

// These follow package fault's statuses, and their numbers too are part of a result code.
const (
	crashedOnFile fault.Status = fault.Crashed + 1 + iota
	crashedOnMemory
	crashedOnKey
	statusCount
)

// Cause is a cause of crashes, with the words by which Python, Java, Go and C++ report it.
type Cause struct {
	Status fault.Status
	Signs  []string
}

// Causes is read by check.py too. The first that matches counts.
var Causes = []Cause{
	{crashedOnFile, []string{"FileNotFound", "NoSuchFileException"}},
	{fault.CrashedAtEndOfInput, []string{"EOFError", "NoSuchElement", "null string", "NumberFormatException: null"}},
	{fault.CrashedTooDeep, []string{"RecursionError", "StackOverflow", "stack overflow"}},
	{fault.CrashedOnIndex, []string{"IndexError", "IndexOutOfBounds", "index out of range", "out_of_range"}},
	{fault.CrashedOnNumber, []string{"invalid literal", "Exceeds the limit", "NumberFormatException", "invalid_argument"}},
	{fault.CrashedOnOverflow, []string{"OverflowError"}},
	{crashedOnMemory, []string{"MemoryError", "bad_alloc"}},
	{crashedOnKey, []string{"KeyError", "not in list"}},
}

// status calls any output a WrongAnswer. Log.add compares it with the right one.
func (r Run) status() fault.Status {
	switch r.Ending {
	case Finished:
		return fault.WrongAnswer
	case TimedOut:
		return fault.TimedOut
	case Flooded:
		return fault.Flooded
	case OutOfMemory:
		return crashedOnMemory
	case Undecided:
		return fault.Untried
	}
	for _, cause := range Causes {
		for _, sign := range cause.Signs {
			if strings.Contains(r.Error, sign) {
				return cause.Status
			}
		}
	}
	return fault.CrashedOtherwise
}

// Tidy drops what a judge ignores: spaces at the ends of lines, and blank lines at the end.
func Tidy(output string) string {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// KeptEnds is how many characters are kept at each end of a long output, for each case of the input.
// It bounds a result code, and leaves the answer in sight before or after any other text.
const KeptEnds = 24

func clip(output string, cases int) string {
	keep := KeptEnds * cases
	if runes := []rune(output); len(runes) > 2*keep+1 {
		return string(runes[:keep]) + "…" + string(runes[len(runes)-keep:])
	}
	return output
}
