package runner_test

import (
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/trace"
)

func (p page) trace(source, input string) *trace.Trace {
	replies := p.ask(p.decoder(source).Request([]string{input}, 2*time.Minute, true))
	return trace.Read(sandbox.ReadRun(replies[1]), replies[2])
}

// testTracedRuns holds what the machine's own Python, in app/trace, cannot show of the browser's.
func (p page) testTracedRuns(t *testing.T) {
	for source, writes := range map[string]int{
		"from functools import cache\n@cache\ndef f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f'{f(int(input())):>{9}}')":                 27,
		"class Solution:\n    def numDecodings(self, s):\n        dp = [1]\n        for _ in s:\n            dp.append(dp[-1] * 2)\n        return dp[-1]": 2,
		"import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return n and f(n - 1) + 1\nprint(f(5000))":                                               5001,
		"add = lambda a, b: a + b\ndp = {0: 1}\ndp[1] = add(dp[0], dict(dp)[0])\nprint(f'{dp[1]=}', add.__name__)\nadd()":                                  1,
		"def f(n):\n    n += 1\n    return f(n)\nf(0)": 0,
		"dp = [0]\ndp[0] = 1\nprint(dp[0])\ndp[1] = 2": 1,
	} {
		traced := p.trace(source, "26\n")
		if plain := p.run(source, "26\n"); traced.Result != plain || traced.First().Last() != writes {
			t.Errorf("%s\ngives %+v, but traced %+v with %d writes", source, plain, traced.Result, traced.First().Last())
		}
	}
}

func (p page) testLongTrace(t *testing.T) {
	long := p.trace("dp = [0] * 5001\nfor i in range(10 ** 9):\n    dp[i % 5001] = i", "")
	if long.Result.Ending != run.Flooded || long.First().Last() != trace.MostWrites {
		t.Fatalf("it ended %s after %d writes", long.Result.Ending, long.First().Last())
	}
	if write := long.First().At(30_000).Write; write.Name != "dp[4994]" || write.Text != "29999" {
		t.Errorf("step 30,000 wrote %+v", write)
	}
}
