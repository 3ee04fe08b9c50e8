// Package sandbox runs a learner's Python in the frame and worker of web/runner. A program can forge
// whatever comes back from there, so all of it is read as untrusted text, within bounds.
//
// There is one Python for the page. A request ends the one before, whose callback is then not called.
package sandbox

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
)

// The limits of a program, and of each of its runs.
const (
	MostSourceBytes = 64 << 10
	MostOutputBytes = 64 << 10
	MostMemoryBytes = 256 << 20
	MostTraceSteps  = 100_000

	// ShortTime is for an input that is next to no work, and so is what an endless loop costs.
	ShortTime = 5 * time.Second
	// LongTime is for the rest. It allows for a slow device, and for arithmetic on long integers,
	// which is several times slower here than on a judge.
	LongTime = 30 * time.Second
)

// Program is a source, and the method to call if it is a bare class Solution.
type Program struct{ Source, Method string }

// Request is what the sandbox is asked, to run a program on the inputs.
func (p Program) Request(inputs []string, limit time.Duration, traced bool) browser.PythonRequest {
	return browser.PythonRequest{
		Source: p.Source, Method: p.Method, Inputs: inputs, Traced: traced,
		Time: limit, OutputBytes: MostOutputBytes, MemoryBytes: MostMemoryBytes,
	}
}

var latest int // counts requests, to tell the current one

func ask(request browser.PythonRequest, done func(loaded Result, replies []string)) {
	latest++
	mine := latest
	browser.AskPython(request, func(replies []string) {
		switch {
		case mine != latest:
		case len(replies) == 0:
			done(Result{Ending: Undecided}, nil)
		default:
			done(ReadLoad(replies[0]), replies[1:])
		}
	})
}

// Load compiles the program and runs none of it.
func (p Program) Load(done func(loaded Result)) {
	ask(p.Request(nil, LongTime, false), func(loaded Result, _ []string) { done(loaded) })
}

// Run runs a program that loads on the first input, and on as many of the next as a quarter of a
// second allows. It goes no further than a run that passes a limit.
func (p Program) Run(inputs []string, limit time.Duration, done func(runs []Result)) {
	ask(p.Request(inputs, limit, false), func(_ Result, replies []string) {
		runs := []Result{{Ending: Undecided}}
		for i, reply := range replies[:min(len(replies), len(inputs))] {
			runs = append(runs[:i], ReadRun(reply))
		}
		done(runs)
	})
}

// Trace runs a program that loads, and records each line.
func (p Program) Trace(input string, done func(*Trace)) {
	ask(p.Request([]string{input}, LongTime, true), func(_ Result, replies []string) {
		replies = append(replies, "", "")
		reader, mine := NewTraceReader(ReadRun(replies[0]), replies[1]), latest
		var readSome func()
		readSome = func() {
			if mine != latest {
				return
			}
			if trace := reader.Read(20_000); trace != nil {
				done(trace)
			} else {
				browser.After(0, readSome)
			}
		}
		readSome()
	})
}

// Stop ends the request that is running, if any.
func Stop() {
	latest++
	browser.StopPython()
}
