package runner_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
)

// transcript writes a step on a line, with a star on what it changed.
func transcript(s sandbox.Step) string {
	star := map[bool]string{true: "*"}
	parts := []string{fmt.Sprintf("%c%d", s.Event, s.Line), s.Text}
	for _, call := range s.Calls {
		parts = append(parts, fmt.Sprintf("%s@%d", call.Title, call.Line))
	}
	for _, v := range append(s.Locals, s.Globals...) {
		text := v.Text
		for _, cell := range v.Cells {
			text += "|" + strings.TrimPrefix(cell.Key+":"+cell.Text, ":") + star[cell.Changed]
		}
		parts = append(parts, v.Name+star[v.Changed]+"="+text)
	}
	return strings.Join(strings.Fields(strings.Join(append(parts, s.Output), " ")), " ")
}

func wantSteps(t *testing.T, trace *sandbox.Trace, want string) {
	t.Helper()
	got := ""
	for k := 1; k <= trace.Last(); k++ {
		got += "\n" + transcript(trace.Step(k, 5, 5))
	}
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func (p page) testTrace(t *testing.T) {
	wantSteps(t, p.trace("s = input()\ndp = [1, 0]\nfor i in [1]:\n    dp[i] += dp[i - 1]\nprint(dp[1])\ndp[0] /= 1\ndel s\nexit()", "26\n"), `
L1 s*='26'
L2 s='26' dp*=|1*|0*
L3 s='26' dp=|1|0 i*=1
L4 s='26' dp=|1|1* i=1
L3 s='26' dp=|1|1 i=1
L5 s='26' dp=|1|1 i=1 1
L6 s='26' dp=|1.0*|1 i=1 1
L7 dp=|1.0|1 i=1 1
L8 dp=|1.0|1 i=1 1`)
}

func (p page) testTraceOfCalls(t *testing.T) {
	const source = `memo = {}
def f(n):
    memo[n] = [n]
    memo[n].append(10 ** 5000)
    return n
def g():
    return f(1) + [][0]
g()`
	wantSteps(t, p.trace(source, ""), `
L1 memo*=
L2 memo=
L6 memo=
C6 g()@8 memo=
C2 f(1)@7 g()@8 n*=1 memo=
L3 f(1)@7 g()@8 n=1 memo=|1:[1]*
L4 f(1)@7 g()@8 n=1 memo=|1:[1, ≈1.00000e5000]*
R5 1 f(1)@7 g()@8 n=1 memo=|1:[1, ≈1.00000e5000]
E7 IndexError: list index out of range g()@8 memo=|1:[1, ≈1.00000e5000]`)

	wantSteps(t, p.trace("class Solution:\n    def numDecodings(self, s):\n        self.n = len(s)\n        return self.n", "26\n"), `
L1
C2 numDecodings('26')@0 s*='26'
L3 numDecodings('26')@0 s='26' self.n*=2
R4 2 numDecodings('26')@0 s='26' self.n=2 2`)
}

func (p page) testLongTrace(t *testing.T) {
	deep := p.trace("def f(n):\n    n += 1\n    return f(n)\nf(0)", "")
	if end := deep.Step(deep.Last(), 0, 0); end.Event != sandbox.Raised || end.Line != 3 || end.Depth < 990 {
		t.Errorf("endless recursion ends on %+v", end)
	}

	trace := p.trace("dp = [0] * 5001\nfor i in range(10 ** 9):\n    dp[i % 5001] = i", "")
	if trace.Result.Ending != run.Flooded || trace.Last() != sandbox.MostTraceSteps {
		t.Fatalf("it ended %s after %d steps", trace.Result.Ending, trace.Last())
	}
	if got, want := transcript(trace.Step(60_001, 5, 4)), "L3 dp=|29997|29998|29999*|24999 i=29999"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
