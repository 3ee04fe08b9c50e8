// Package sandbox runs a learner's program in the frames and workers of web/runner. A program can forge
// whatever comes back from there, so all of it is read as untrusted text, within bounds.
//
// There is one sandbox for the page. A request ends the one before, whose callback is then not called.
package sandbox

import (
	"cmp"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/run"
)

// The limits of a program, and of each of its runs.
const (
	MostSourceBytes = 64 << 10
	MostOutputBytes = 64 << 10
	MostMemoryBytes = 256 << 20

	// ShortTime is for an input that is next to no work, and so is what an endless loop costs.
	ShortTime = 5 * time.Second
	// LongTime is for the rest. It allows for a slow device, and for arithmetic on long integers,
	// which is several times slower here than on a judge.
	LongTime = 30 * time.Second
)

// Program is a learner's program. A Loader must have made its language ready before it is used.
type Program struct {
	Language Language
	Source   string
	Method   string // to call if the source is a bare class Solution
	// OutputBytes is for a program of our own that prints much. If it is 0, the limit is MostOutputBytes.
	OutputBytes int
}

// Request is what the sandbox is asked, to run a program on the inputs.
func (p Program) Request(inputs []string, limit time.Duration, traced bool) browser.SandboxRequest {
	return browser.SandboxRequest{
		Language: string(p.Language), Source: p.Source, Method: p.Method, Inputs: inputs, Traced: traced,
		Time: limit, OutputBytes: cmp.Or(p.OutputBytes, MostOutputBytes), MemoryBytes: MostMemoryBytes,
	}
}

var latest int // counts requests, to tell the current one

func ask(request browser.SandboxRequest, done func(compiled Compiled, replies []string)) {
	latest++
	mine := latest
	browser.AskSandbox(request, func(replies []string) {
		switch {
		case mine != latest:
		case len(replies) == 0:
			done(ReadCompiled(""), nil)
		default:
			done(ReadCompiled(replies[0]), replies[1:])
		}
	})
}

// Compile compiles the program and runs none of it.
func (p Program) Compile(done func(Compiled)) {
	ask(p.Request(nil, LongTime, false), func(compiled Compiled, _ []string) { done(compiled) })
}

// Run runs a program that compiles on the first input, and on as many of the next as a quarter of a
// second allows. It goes no further than a run that passes a limit.
func (p Program) Run(inputs []string, limit time.Duration, done func(runs []run.Result)) {
	ask(p.Request(inputs, limit, false), func(_ Compiled, replies []string) {
		runs := []run.Result{{Ending: run.Undecided}}
		for i, reply := range replies[:min(len(replies), len(inputs))] {
			runs = append(runs[:i], readRun(reply, cmp.Or(p.OutputBytes, MostOutputBytes)))
		}
		done(runs)
	})
}

// Trace runs a program under the tracer, and hands over the records that app/trace reads. A run that
// fills its trace ends as Flooded.
func (p Program) Trace(input string, done func(result run.Result, records string)) {
	ask(p.Request([]string{input}, LongTime, true), func(compiled Compiled, replies []string) {
		if replies = append(replies, "", ""); compiled.Runnable() {
			done(ReadRun(replies[0]), replies[1])
		} else {
			done(compiled.Failure, "")
		}
	})
}

// Stop ends the request that is running, if any.
func Stop() {
	latest++
	browser.StopSandbox()
}
