package check_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/probe/probetest"
)

func kindsOf(r *probe.Report) (kinds []string) {
	for _, f := range r.Findings {
		kinds = append(kinds, f.Kind)
	}
	return kinds
}

func TestRunnerTakesASourceFile(t *testing.T) {
	run := runner(t, "")
	const c = "#include <stdio.h>\nint main() { puts(\"7\"); }"
	for _, source := range []struct {
		name, tool, text string
		status           int
		want             string
	}{
		{"my program.py", "python3", "print(7)", 1, "printed:\n7\n"},
		{"main.c", "gcc", c, 1, "printed:\n7\n"},
		{"main.cpp", "g++", c, 1, "printed:\n7\n"},
		{"main.go", "go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"7\") }", 1, "printed:\n7\n"},
		// It prints nothing, which spares most of the probes: Java is slow to start.
		{"4375.java", "javac", "\ufeffpackage boj;\n// 한글\npublic class Main { public static void main(String[] a) {} }", 1, "it printed nothing"},
		{"bad.py", "python3", "print(7", 2, "SyntaxError"},
		{"bad.cpp", "g++", "int main() { oops; }", 2, "oops"},
	} {
		t.Run(source.name, func(t *testing.T) {
			t.Parallel()
			listingtest.Need(t, source.tool)
			printed, status := run("", "repunit", written(t, source.name, source.text), "--time", "120")
			if status != source.status || !strings.Contains(printed, source.want) {
				t.Errorf("want %q and exit status %d, got %d and:\n%s", source.want, source.status, status, printed)
			}
		})
	}
}

var everySlip = flag.Bool("slips", false, "take every program of testdata/slips through check.py, which takes minutes")

// The page's own tests expect the same verdicts and findings of these programs.
func TestResultCodesCarryTheSameFindings(t *testing.T) {
	run := runner(t, "")
	few := []string{"typo-skipped", "prompt-and-below-26", "offset-and-no-end", "first-case-only", "input-file", "right-lines", "spoj-with-modulus"}
	for _, p := range puzzles() {
		for _, program := range probetest.Programs(t, p.Name) {
			if strings.Contains(program.Source, "class Solution") || program.PageOnly || !*everySlip && !slices.Contains(few, program.Name) {
				continue
			}
			t.Run(p.Name+"/"+program.Name, func(t *testing.T) {
				t.Parallel()
				seconds := "120"
				if *everySlip && !program.LongInts {
					seconds = "3"
				}
				// Python is started without its site module, which is where exit comes from.
				command := listingtest.Build(t, "from sys import exit\n"+program.Source, listing.Python).Command
				printed, _ := run("", slices.Concat([]string{p.Name, "--time", seconds, "--"}, command)...)
				t.Log(probe.CodeIn(printed))
				report, err := p.judges.ReadCode(printed)
				if err != nil {
					t.Fatalf("%v after:\n%s", err, printed)
				}
				if string(report.Verdict) != program.Verdict || !slices.Equal(kindsOf(report), program.Kinds) {
					t.Errorf("got %s %v, want %s %v", report.Verdict, kindsOf(report), program.Verdict, program.Kinds)
				}
			})
		}
	}
}

func TestOverflowsOfJavaAndCPPAreFound(t *testing.T) {
	if !*everySlip {
		t.Skip("slow: -slips")
	}
	run := runner(t, "")
	want := map[string]string{"signed-64": "past-20-ones", "unsigned-64": "past-20-ones", "late-modulus": "late-modulus"}
	for _, p := range puzzles() {
		for _, bug := range p.Bugs {
			if bug.Program.Language == listing.Python {
				continue
			}
			t.Run(bug.ID, func(t *testing.T) {
				source := written(t, "Main"+bug.Program.Language.Extension(), p.wrong(bug).Without(listing.Fix).Text())
				printed, _ := run("", p.Name, source)
				if report, err := p.judges.ReadCode(printed); err != nil || !slices.Equal(kindsOf(report), []string{want[bug.ID]}) {
					t.Errorf("got %v and %+v after:\n%s", err, report, printed)
				}
			})
		}
	}
}
