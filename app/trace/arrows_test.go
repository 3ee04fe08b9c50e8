package trace_test

import (
	"os"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/trace/tracetest"
)

type arrowCase struct {
	name, want string
	tracetest.Case
}

func arrowCases(t testing.TB) (cases []arrowCase) {
	text, err := os.ReadFile("testdata/arrows.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(string(text), "\n=== ")[1:] {
		name, rest, _ := strings.Cut(block, "\n")
		source, rest, _ := strings.Cut(rest, "\n---")
		input, want, _ := strings.Cut(rest, "\n")
		cases = append(cases, arrowCase{name, want, tracetest.Case{Source: source, Input: strings.TrimSpace(input) + "\n"}})
	}
	return cases
}

func arrows(tr *trace.Trace) (text string) {
	for step := 1; step <= tr.First().Last(); step++ {
		moment := tr.First().At(step)
		reason := moment.Why(moment.Write)
		text += reason.Name
		for i, o := range reason.Origins {
			if i == 0 {
				text += " <"
			}
			if o.Lost {
				o.Name = "(" + o.Name + ")"
			}
			text += " " + o.Name
		}
		text += "\n"
	}
	return text
}

func TestProgramsAsStudentsWriteThemGetExactlyTheirArrows(t *testing.T) {
	cases, problems := arrowCases(t), map[string]bool{}
	var programs []tracetest.Case
	for _, c := range cases {
		problem, _, _ := strings.Cut(c.name, ":")
		problems[problem], programs = true, append(programs, c.Case)
	}
	if len(cases) < 25 || len(problems) < 10 {
		t.Errorf("only %d programs over %d problems", len(cases), len(problems))
	}
	for i, r := range tracetest.All(t, programs...) {
		if got := arrows(r.Trace()); got != cases[i].want || r.Plain.Error != "" {
			t.Errorf("%s: %s\ngot\n%swant\n%s", cases[i].name, r.Plain.Error, got, cases[i].want)
		}
	}
}
