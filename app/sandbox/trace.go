package sandbox

import (
	"sort"

	"github.com/digitlab/digitlab/app/run"
)

// Event is what happened at a step.
type Event byte

const (
	Started  Event = 0   // nothing has run yet
	Ran      Event = 'L' // the line ran
	Called   Event = 'C' // a function began
	Returned Event = 'R' // the line ended its function, with the value in Text
	Raised   Event = 'E' // the line raised the error in Text
)

// Trace is a recorded run. Each value keeps the list of its changes, so any step costs the same.
type Trace struct {
	Result run.Result
	steps  []step
	top    *frame
}

type step struct {
	event         Event
	line, printed int32
	text          string
	frame         *frame
}

// frame is one call of a function, or the program's top level.
type frame struct {
	title     string
	parent    *frame
	callLine  int // in the parent
	depth     int
	variables []*variable
}

type variable struct {
	name    string
	history history
}

type table struct {
	length      history
	latest      history // the first cell that each step changed
	cells, keys []history
}

// history is a value's changes in order. A value that is not there has the zero change.
type history []change

type change struct {
	step   int32
	number int32 // a length or an index
	text   string
	table  *table
}

func (h history) at(k int) change {
	if i := sort.Search(len(h), func(i int) bool { return int(h[i].step) > k }); i > 0 {
		return h[i-1]
	}
	return change{}
}

// Last is the number of the last step. Step 0 is before the first line.
func (t *Trace) Last() int { return len(t.steps) - 1 }

// Step is the program just after something happened.
type Step struct {
	Event  Event
	Line   int
	Text   string
	Output string // so far
	// Calls are the innermost calls, the current one first, and Depth is how many there are in all.
	Calls           []Call
	Depth           int
	Locals, Globals []Variable
}

// Call is a function that has not yet returned.
type Call struct {
	Title string // such as "count('26')"
	Line  int    // from which it was called
}

// Variable is a plain value, or a window on a list or a dictionary.
type Variable struct {
	Name, Text string
	Changed    bool
	IsTable    bool
	Length     int
	Cells      []Cell
}

// Cell is an item of a list or a dictionary.
type Cell struct {
	Index     int
	Key, Text string // a list has no keys
	Changed   bool
}

// Step returns step k, with at most so many calls, and so many cells of each table.
func (t *Trace) Step(k, mostCalls, mostCells int) Step {
	at := t.steps[k]
	output := t.Result.Output
	if k < t.Last() { // output that the program held back arrives at its end
		output = bounded(output, int(at.printed))
	}
	s := Step{Event: at.event, Line: int(at.line), Text: at.text, Output: output, Depth: at.frame.depth, Globals: t.top.at(k, mostCells)}
	if at.frame != t.top {
		s.Locals = at.frame.at(k, mostCells)
	}
	for f := at.frame; f != t.top && len(s.Calls) < mostCalls; f = f.parent {
		s.Calls = append(s.Calls, Call{f.title, f.callLine})
	}
	return s
}

func (f *frame) at(k, mostCells int) (variables []Variable) {
	for _, v := range f.variables {
		now := v.history.at(k)
		if now.text == "" {
			continue
		}
		shown := Variable{Name: v.name, Text: now.text, Changed: int(now.step) == k}
		if now.table != nil {
			shown.Text, shown.IsTable, shown.Length = "", true, int(now.table.length.at(k).number)
			shown.Cells = now.table.window(k, min(shown.Length, len(now.table.cells)), mostCells)
		}
		variables = append(variables, shown)
	}
	return variables
}

// window returns the cells around the one that changed last, which mostly has those it was made from on its left.
func (t *table) window(k, length, mostCells int) (cells []Cell) {
	first := 0
	if length > mostCells {
		first = max(min(int(t.latest.at(k).number)-mostCells+2, length-mostCells), 0)
	}
	for i := first; i < min(first+mostCells, length); i++ {
		now := t.cells[i].at(k)
		cell := Cell{Index: i, Text: now.text, Changed: int(now.step) == k}
		if i < len(t.keys) {
			cell.Key = t.keys[i].at(k).text
		}
		cells = append(cells, cell)
	}
	return cells
}
