// Package tracetest runs the tracer in the machine's own Python, so that tests need no browser.
package tracetest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/trace"
)

// Case is a program and its input.
type Case struct {
	Source, Input string
	Seconds       float64 // of processor time, after which the plain run is given up; 5 if it is 0
}

// Run is what a case did as written, and under the tracer.
type Run struct {
	Plain, Traced run.Result
	Records       string
}

// Trace reads the records.
func (r Run) Trace() *trace.Trace { return trace.Read(r.Traced, r.Records) }

// All runs the cases, and fails the test wherever tracing changed the output or the exception.
func All(t testing.TB, cases ...Case) []Run {
	t.Helper()
	for i := range cases {
		cases[i].Seconds = cmp.Or(cases[i].Seconds, 5)
	}
	_, here, _, _ := runtime.Caller(0)
	request, _ := json.Marshal(cases) // strings and numbers always encode
	python := exec.Command("python3", filepath.Join(here, "../testdata/drive.py"), filepath.Join(here, "../../../../web/runner/src"))
	python.Stdin, python.Stderr, python.Dir = bytes.NewReader(request), os.Stderr, t.TempDir()
	reply, err := python.Output()
	var reports [][2]struct {
		Ending, Error, Output, Records string
		Line                           int
	}
	if err = cmp.Or(err, json.Unmarshal(reply, &reports)); err != nil {
		t.Fatal(err)
	}
	runs := make([]Run, len(cases))
	for i, pair := range reports {
		for j, result := range []*run.Result{&runs[i].Plain, &runs[i].Traced} {
			*result = run.Result{Ending: run.EndingNamed(pair[j].Ending), Line: pair[j].Line, Error: pair[j].Error, Output: pair[j].Output}
		}
		if runs[i].Records = pair[1].Records; runs[i].Traced != runs[i].Plain && runs[i].Traced.Ending != run.Flooded {
			t.Errorf("on %q, this program gives %+v, but traced %+v:\n%s", cases[i].Input, runs[i].Plain, runs[i].Traced, cases[i].Source)
		}
	}
	return runs
}
