// Package sandbox runs a learner's program in the frames and workers of web/runner. A program can forge
// whatever comes back from there, so all of it is read as untrusted text, within bounds.
//
// There is one sandbox for the page. A request ends the one before, whose callback is then not called.
// If that one asks the same, it goes on and answers the new one. A request waits until its language's Tools have loaded.
package sandbox

import (
	"cmp"
	"reflect"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/listing"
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

// Program is a learner's program.
type Program struct {
	Language listing.Language
	Source   string
	Method   string // to call if the source is a bare class Solution
	// OutputBytes is for a program of our own that prints much. If it is 0, the limit is MostOutputBytes.
	OutputBytes int
	// KeepsDigitLimit lets Python refuse an integer of over 4,300 digits, where it would run again without that limit.
	KeepsDigitLimit bool
}

// Request is what the sandbox is asked, to run a program on the inputs.
func (p Program) Request(inputs []string, limit time.Duration, traced bool) browser.SandboxRequest {
	return browser.SandboxRequest{
		Language: string(p.Language), Source: p.Source, Method: p.Method, Inputs: inputs, Traced: traced, KeepsDigitLimit: p.KeepsDigitLimit,
		Time: limit, OutputBytes: cmp.Or(p.OutputBytes, MostOutputBytes), MemoryBytes: MostMemoryBytes,
	}
}

type request struct {
	browser.SandboxRequest
	tools *Tools
	done  func(compiled Compiled, replies []string)
}

// current is the request that is waiting or running, if any.
var current *request

func (p Program) ask(inputs []string, limit time.Duration, traced bool, done func(Compiled, []string)) {
	asked := p.Request(inputs, limit, traced)
	if current != nil && Awaited() == nil && reflect.DeepEqual(current.SandboxRequest, asked) {
		current.done = done
		return
	}
	current = &request{asked, ToolsFor[p.Language], done}
	current.send()
}

func (r *request) send() {
	if r.tools.Phase != Ready {
		r.tools.Load()
		return
	}
	browser.AskSandbox(r.SandboxRequest, func(replies []string) {
		if current != r {
			return
		}
		if current = nil; replies == nil {
			replies = []string{""}
		}
		r.done(ReadCompiled(replies[0]), replies[1:])
	})
}

// Awaited returns the tools for which the request is waiting, or nil.
func Awaited() *Tools {
	if current == nil || current.tools.Phase == Ready {
		return nil
	}
	return current.tools
}

// Stop ends the request, if there is one, and any download for which it is waiting.
func Stop() {
	if current != nil {
		browser.StopSandbox(current.tools.name)
		current = nil
	}
}

// Compile compiles the program and runs none of it.
func (p Program) Compile(done func(Compiled)) {
	p.ask(nil, LongTime, false, func(compiled Compiled, _ []string) { done(compiled) })
}

// Run runs a program on the first input, and on as many of the next as a quarter of a second allows. It
// goes no further than a run that passes a limit. A program that does not compile has that as its one result.
func (p Program) Run(inputs []string, limit time.Duration, done func(runs []run.Result)) {
	p.ask(inputs, limit, false, func(compiled Compiled, replies []string) {
		runs := []run.Result{cmp.Or(compiled.Failure, run.Result{Ending: run.Undecided})}
		for i, reply := range replies[:min(len(replies), len(inputs))] {
			runs = append(runs[:i], readRun(reply, cmp.Or(p.OutputBytes, MostOutputBytes)))
		}
		done(runs)
	})
}

// Trace runs a program under the tracer, and hands over the records that app/trace reads. A run that
// fills its trace ends as Flooded.
func (p Program) Trace(input string, done func(result run.Result, records string)) {
	p.ask([]string{input}, LongTime, true, func(compiled Compiled, replies []string) {
		replies = append(replies, "", "")
		done(cmp.Or(compiled.Failure, ReadRun(replies[0])), replies[1])
	})
}
