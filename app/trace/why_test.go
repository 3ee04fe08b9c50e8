package trace_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/trace/tracetest"
)

const below26 = `s = input().strip()
if s[0] == "0":
    print(0)
    exit()
dp = [0] * (len(s) + 1)
dp[0] = dp[1] = 1
for i in range(2, len(s) + 1):
    if s[i - 1] != "0":
        dp[i] += dp[i - 1]
    if 10 <= int(s[i - 2 : i]) < 26:
        dp[i] += dp[i - 2]
print(dp[-1] % 1000000)
`

func traced(t testing.TB, source, input string) *trace.Trace {
	return tracetest.All(t, tracetest.Case{Source: source, Input: input + "\n"})[0].Trace()
}

func atEnd(tr *trace.Trace) trace.Moment { return tr.First().At(tr.First().Last()) }

func told(r trace.Reason) string {
	text := fmt.Sprintf("%d: %s = %s = %s = %s", r.Line, r.Name, trace.Text(r.Named), trace.Text(r.Filled), r.Text)
	for _, c := range r.Conditions {
		text += fmt.Sprintf("; %d %t: %s", c.Line, c.True, trace.Text(c.Filled))
	}
	for _, s := range r.Skips {
		text += fmt.Sprintf("; not %d from %v as %d %t: %s", s.KeptLine, s.KeptFrom, s.Line, s.True, trace.Text(s.Filled))
	}
	return text
}

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("got  %v\nwant %v", got, wanted)
	}
}

func TestEachValueLeadsOnToItsOwnReason(t *testing.T) {
	tr := traced(t, below26, "26")
	end := atEnd(tr)
	answer := end.Why(tr.Answer())
	want(t, told(answer), "12:  = dp[2] % 1000000 = 1 % 1000000 = 1")
	last := end.Why(answer.Named[0].Value)
	want(t, told(last), `9: dp[2] = dp[2] + dp[1] = 0 + 1 = 1; 8 true: '6' != "0"; not 11 from [{0 0 0}] as 10 false: 10 <= 26 < 26`)
	want(t, told(end.Why(last.Filled[2].Value)), "6: dp[1] = 1 = 1 = 1")
	want(t, end.Why(last.Filled[0].Value).Kind, "")
	want(t, told(end.Why(end.Variables()[0])), "1: s = input().strip() = '26' = '26'")
	want(t, fmt.Sprint(tr.UsedLines()), "[0 1 2 5 6 7 8 9 10 12]")
}

func TestTheArithmeticShownIsTrue(t *testing.T) {
	for statement, filled := range map[string]string{
		"dp[0] *= dp[1] + dp[2]":                          "2 * (-3 + 5)",
		"dp[0] = 1 if x < 0 else (dp[2] + x) if x else 3": "5 + 7",
		"dp[0] -= x":         "2 - 7",
		"dp[0] = dp[1] ** 2": "(-3) ** 2",
		"dp[0] = max(dp)":    "max(2, -3, 5)",
		"dp[0] = sum(v * x for v in dp if v > 0)":    "sum(14, 35)",
		"dp[0] = 1 + (dp[1] if x > 9 else dp[2])":    "1 + (5)",
		"dp[0] = len('가나') + abs(dp[1])":             "2 + abs(-3)",
		"dp[0] = min(dp[1],\n            dp[x - 5])": "min(-3, 5)",
	} {
		end := atEnd(traced(t, "dp, x = [2, -3, 5], 7\n"+statement, ""))
		if r := end.Why(end.Write); trace.Text(r.Filled) != filled || r.Loose {
			t.Errorf("%s is shown as %s", statement, trace.Text(r.Filled))
		}
	}
	for _, statement := range []string{"dp.sort()", "dp[0], dp[1] = divmod(7, 2)", "dp[:2] = [8, 9]", "dp += [4]"} {
		if end := atEnd(traced(t, "dp = [2, -3, 5]\n"+statement, "")); !end.Why(end.Write).Loose {
			t.Errorf("%s is shown as an equation", statement)
		}
	}
}

func TestAnArgumentLeadsBackToItsCall(t *testing.T) {
	end := atEnd(traced(t, "dp = [3, 0]\ndef twice(x):\n    return 2 * x\ndp[1] = twice(dp[0] + 1)", ""))
	returned := end.Why(end.Why(end.Write).Named[0].Value)
	want(t, told(returned), "3:  = 2 * x = 2 * 4 = 8")
	want(t, told(end.Why(returned.Named[1].Value)), "4: x = dp[0] + 1 = 3 + 1 = 4")
}

func TestVariablesAreThoseThatTheStepUsed(t *testing.T) {
	tr := traced(t, "dp = [0, 0, 0]\nfor i in (1, 2):\n    v = 10 * i\n    dp[i] = dp[i - 1] + v", "")
	want(t, tr.First().At(1).Variables()[0].Text, "10")
}

func TestTheDecidingStep(t *testing.T) {
	opens := func(tr *trace.Trace, known trace.Evidence) string {
		at := tr.Deciding(known)
		return fmt.Sprintf("step %d, line %d, %s", at.Step, at.Line, tr.First().At(at.Step).Why(at.Subject).Name)
	}
	failing, passing := traced(t, below26, "2611"), traced(t, below26, "2511")
	want(t, opens(failing, trace.Evidence{}), "step 6, line 0, dp[4]")
	want(t, opens(failing, trace.Evidence{Passing: passing}), "step 3, line 10, dp[2]")

	want(t, opens(failing, trace.Evidence{Passing: traced(t, below26, "0611")}), "step 6, line 0, dp[4]")

	// Here the first branch to differ, at 3 against 1, is not to blame.
	failing, passing = traced(t, below26, "31261"), traced(t, below26, "111")
	known := trace.Evidence{Passing: passing, Prefixes: strings.Fields("1 1 2 3 3"), PassingPrefixes: strings.Fields("1 2 3")}
	want(t, opens(failing, known), "step 6, line 0, dp[4]")

	want(t, opens(traced(t, strings.Replace(below26, "(len(s) + 1)\n", "len(s)\n", 1), "123"), trace.Evidence{}), "step 4, line 9, dp[3]")
	want(t, opens(traced(t, "dp = [0]\ntry:\n    dp[5]\nexcept IndexError:\n    1 / 0", ""), trace.Evidence{}), "step 0, line 5, ")
	if early := traced(t, below26, "0"); early.First().Last() > 0 || early.Deciding(trace.Evidence{}).Subject.Text != "0" {
		t.Error("a run with no table does not open at its answer")
	}
}

func TestAxesAreLabelledOnlyByWhatTheyFollow(t *testing.T) {
	labels := func(source, input string) string {
		table := traced(t, source, input).First()
		var all []string
		for _, axis := range []trace.Axis{table.Rows, table.Columns} {
			for i := range axis.Len {
				all = append(all, axis.Label(i))
			}
			all = append(all, "/")
		}
		return strings.Join(all, "|")
	}
	wanted := map[string]string{
		"subsequence: rows of lists":                     "|A|B|/||B|A|/",
		"subsequence: a previous and a current row":      "|A|B|/||B|A|/",
		"rise: max of a generator":                       "|/|1|5|2|3|/",
		"binary strings: two lists that feed each other": "zero|one|/||||/",
		"stairs: a list":                                 "|/|||||/",
	}
	for _, c := range arrowCases(t) {
		if text, listed := wanted[c.name]; listed {
			want(t, labels(c.Source, c.Input), text)
		}
	}
	want(t, labels(below26, "26"), "|/||2|6|/")
	want(t, labels("s, dp = input(), [0] * 4\ndef cost(c):\n    return 1 if c == 'a' else 2\nfor i in range(3):\n    dp[i + 1] = dp[i] + cost(s[i])", "abc"), "|/||a|b|c|/")
	want(t, labels("s, dp = input(), [1, 1, 0]\nfor _ in range(3):\n    dp[2] += int(s[0])", "10"), "|/||||/")
	grid := "g = [[1, 2, 3, 4], [5, 6, 7, 8]]\nt = [[0] * 4, [0] * 4]\nfor i in (0, 1):\n    for j in range(4):\n        t[i][j] = t[i][j - 1] + g[i][j]"
	want(t, labels(grid, ""), "||/|||||/")
}

func TestOneRowUnderManyNamesIsDrawnSo(t *testing.T) {
	for rows, shared := range map[string]bool{"[[0] * 2] * 3": true, "[[0] * 2 for _ in range(3)]": false} {
		end := atEnd(traced(t, "t = "+rows+"\nt[1][0] = 7", ""))
		_, twin := end.Twin(trace.Place{Row: 1})
		if other := end.Cell(trace.Place{Row: 2}); twin != shared || other.Written != shared || (other.Text == "7") != shared {
			t.Errorf("after t = %s, t[2][0] is %+v", rows, other)
		}
	}
}

func TestRepeatedCallsAreMarked(t *testing.T) {
	const f = "def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)\nf(5)"
	plain, cached := atEnd(traced(t, f, "")).Cell(trace.Place{Column: 1}), atEnd(traced(t, "import functools\n@functools.cache\n"+f, "")).Cell(trace.Place{Column: 1})
	if plain.Repeats != 4 || plain.Cached || cached.Repeats != 1 || !cached.Cached || cached.Text != "1" {
		t.Errorf("f(1) is %+v, and with a cache %+v", plain, cached)
	}
}

func TestKeysThatLookAlikeHaveCellsOfTheirOwn(t *testing.T) {
	for source, cells := range map[string]int{
		"def f(a):\n    return a[0] + f(a[1:]) if a else 0\nf([1, 2])":                                               3,
		"class T:\n    def size(self, kids):\n        return 1 + sum(T().size(0) for _ in range(kids))\nT().size(2)": 3,
		"class Node:\n    pass\nsize = {}\nfor node in Node(), Node(), Node():\n    size[node] = 1":                  3,
		"seen = {}\nfor n in 1, 2, 3, 3:\n    seen[10**60 + n] = seen['x' * 70 + str(n)] = 1":                        6,
	} {
		want(t, traced(t, source, "").First().Columns.Len, cells)
	}
}

func TestAncestryTellsWhatCountedFromWhatLost(t *testing.T) {
	end := atEnd(traced(t, "dp = [1, 5, 9, 0, 0]\ndp[3] = max(dp[0], dp[1])\ndp[4] = dp[3] + 1", ""))
	want(t, fmt.Sprint(end.Ancestry(end.Write)), "map[{0 0 0}:false {0 0 1}:true {0 0 3}:true]")
}

func TestEveryTableCanBePicked(t *testing.T) {
	tr := traced(t, "a = [3, 1]\nlog, dp = [], [0] * 1_000_001\nfor i in range(9):\n    log.append(i)\nfor i in (1, 2):\n    dp[i] = dp[i - 1] + a[i - 1]", "")
	var names []string
	for _, table := range tr.Tables {
		names = append(names, table.Name)
	}
	if !slices.Equal(names, []string{"dp", "log", "a"}) || atEnd(tr).Cell(trace.Place{Column: 1_000_000}).Text != "0" {
		t.Errorf("the tables are %v", names)
	}
}

func TestARunStopsAtTheLimitAndKeepsWhatItHas(t *testing.T) {
	tr := traced(t, "dp = [0] * 9\nfor i in range(150_000):\n    dp[i % 9] = i", "")
	if tr.Result.Ending != run.Flooded || tr.First().Last() != trace.MostWrites || tr.First().At(54_321).Write.Text != "54320" {
		t.Errorf("it ended %s after %d writes", tr.Result.Ending, tr.First().Last())
	}
}
