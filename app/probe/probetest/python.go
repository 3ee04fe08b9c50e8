package probetest

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/probe"
)

//go:embed testdata/serve.py
var server string

// Check takes a program through a whole check in this machine's Python, with so many seconds of
// processor time for each run. It also returns the runs that were made.
func Check(t testing.TB, kit *probe.Kit, source string, seconds float64) (*probe.Report, []probe.Run) {
	t.Helper()
	var python *process
	var runs []probe.Run
	check := probe.Start(kit)
	for batch := check.Next(); len(batch) > 0; batch = check.Next() {
		for _, stdin := range batch {
			if python == nil {
				python = start(t)
			}
			run := python.run(request{source, kit.Method, stdin, seconds})
			check.Record(stdin, run)
			if runs = append(runs, run); run.Ending > probe.Crashed {
				python.stop()
				python = nil
				break
			}
		}
	}
	if python != nil {
		python.stop()
	}
	return check.Report(), runs
}

type request struct {
	Source, Method, Stdin string
	Seconds               float64
}

type process struct {
	command  *exec.Cmd
	requests *json.Encoder
	replies  *json.Decoder
}

func start(t testing.TB) *process {
	command := exec.Command(listingtest.Python(t), "-S", "-c", server)
	command.Dir = t.TempDir()
	stdin, _ := command.StdinPipe() // these fail only if the process has started
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	return &process{command, json.NewEncoder(stdin), json.NewDecoder(stdout)}
}

func (p *process) run(r request) probe.Run {
	var reply struct {
		Output, Error string
		Flooded       bool
	}
	switch {
	case p.requests.Encode(r) != nil || p.replies.Decode(&reply) != nil:
		return probe.Run{Ending: probe.TimedOut}
	case reply.Flooded:
		return probe.Run{Output: reply.Output, Ending: probe.Flooded}
	case reply.Error != "":
		return probe.Run{Output: reply.Output, Ending: probe.Crashed, Error: reply.Error}
	}
	return probe.Run{Output: reply.Output}
}

func (p *process) stop() {
	_ = p.command.Process.Kill() // it may have ended already
	_ = p.command.Wait()
}
