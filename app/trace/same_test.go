package trace_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/trace/tracetest"
)

// tracetest.All makes the comparison in these tests. The mutants are in web/check.

func TestTracingChangesNoAwkwardProgram(t *testing.T) {
	text, err := os.ReadFile("testdata/awkward.txt")
	if err != nil {
		t.Fatal(err)
	}
	var cases []tracetest.Case
	for _, block := range strings.Split(string(text), "\n=== ")[1:] {
		cases = append(cases, tracetest.Case{Source: block[strings.Index(block, "\n")+1:]})
	}
	for i, r := range tracetest.All(t, cases...) {
		if r.Records == "" || r.Plain.Output+r.Plain.Error == "" {
			t.Errorf("this shows nothing, since it ended %s:\n%s", r.Plain.Ending, cases[i].Source)
		}
	}
}

func TestTracingChangesNoListing(t *testing.T) {
	inputs := map[string][]string{
		"bomb":    {"  * ***\n  *   *\n  * ***\n  * *  \n  * ***\n"},
		"repunit": {"3\n7\n"},
		"decode":  {"25114\n", "1002\n"},
	}
	var cases []tracetest.Case
	for puzzle, inputs := range inputs {
		err := filepath.WalkDir("../puzzles/"+puzzle, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".py" {
				return err
			}
			source, err := os.ReadFile(path)
			for _, input := range inputs {
				cases = append(cases, tracetest.Case{Source: string(source), Input: input, Seconds: 0.3})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	finished := 0
	for _, r := range tracetest.All(t, cases...) {
		if r.Traced.Ending == run.Finished {
			finished++
		}
	}
	if finished < 100 {
		t.Errorf("only %d of %d runs finished", finished, len(cases))
	}
}
