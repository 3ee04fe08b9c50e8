package probetest

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
)

//go:embed testdata/serve.py
var server string

// Check takes a program through a whole check in this machine's Python, with so many seconds of
// processor time for each run. It also returns the runs that were made, by their stdin.
func Check(t testing.TB, judges probe.Judges, source string, seconds float64) (*probe.Report, map[string]run.Result) {
	t.Helper()
	python, runs := NewPython(t, source, seconds), map[string]run.Result{}
	defer python.Stop()
	check := judges.For("", strings.Contains(source, "class Solution")).Start(source)
	for more := true; more; {
		more = false
		check.Plan(func(batch []string) {
			for _, stdin := range batch {
				more, runs[stdin] = true, python.Run(check.Judge().Method, stdin)
				if check.Record(stdin, runs[stdin]); runs[stdin].Ending.CutShort() {
					break
				}
			}
		})
	}
	return check.Report(), runs
}

// Python runs a program again and again. Its Source and Seconds may change between runs.
type Python struct {
	t       testing.TB
	Source  string
	Seconds float64

	command  *exec.Cmd // nil while none is running
	requests *json.Encoder
	replies  *json.Decoder
}

// NewPython gives each run so many seconds of processor time. The caller must Stop it.
func NewPython(t testing.TB, source string, seconds float64) *Python {
	return &Python{t: t, Source: source, Seconds: seconds}
}

func (p *Python) start() {
	p.command = exec.Command(listingtest.Python(p.t), "-S", "-c", server)
	p.command.Dir = p.t.TempDir()
	stdin, _ := p.command.StdinPipe() // these fail only if the process has started
	stdout, _ := p.command.StdoutPipe()
	if err := p.command.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.requests, p.replies = json.NewEncoder(stdin), json.NewDecoder(stdout)
}

// Run calls the method on the program's class Solution, or with none runs the program.
func (p *Python) Run(method, stdin string) run.Result {
	if p.command == nil {
		p.start()
	}
	request := struct {
		Source, Method, Stdin string
		Seconds               float64
	}{p.Source, method, stdin, p.Seconds}
	var reply struct {
		Output, Error string
		Flooded       bool
	}
	switch {
	case p.requests.Encode(request) != nil || p.replies.Decode(&reply) != nil:
		p.Stop()
		return run.Result{Ending: run.TimedOut}
	case reply.Flooded:
		p.Stop()
		return run.Result{Output: reply.Output, Ending: run.Flooded}
	case reply.Error != "":
		return run.Result{Output: reply.Output, Ending: run.Crashed, Fault: run.FaultIn(reply.Error), Error: reply.Error}
	}
	return run.Result{Output: reply.Output}
}

// Stop ends the interpreter, if one is running.
func (p *Python) Stop() {
	if p.command != nil {
		_ = p.command.Process.Kill() // it may have ended already
		_ = p.command.Wait()
		p.command = nil
	}
}
