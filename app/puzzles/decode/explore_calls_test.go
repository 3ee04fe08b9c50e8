package decode

import (
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

// logCalls runs the recursion itself, and notes each call that waits for others and each return.
func logCalls(code string, withMemo bool) (log []string, calls int) {
	memo := map[int]int{}
	var f func(k int) int
	f = func(k int) int {
		calls++
		count, known := memo[k]
		one, two := k > 0 && code[k-1] != '0', k > 1 && code[k-2:k] >= "10" && code[k-2:k] <= "26"
		if k == 0 {
			count = 1
		} else if !known && (one || two) {
			log = append(log, "open "+strconv.Itoa(k))
			if one {
				count += f(k - 1)
			}
			if two {
				count += f(k - 2)
			}
		}
		if withMemo {
			memo[k] = count
		}
		log = append(log, strconv.Itoa(k)+" gives "+strconv.Itoa(count))
		return count
	}
	f(len(code))
	return log, calls
}

func TestCallRunDoesWhatTheRecursionDoes(t *testing.T) {
	for number := range 5 * 5 * 5 * 5 * 5 {
		code := strings.NewReplacer("3", "6", "4", "7").Replace(strconv.FormatInt(int64(number), 5))
		for _, memo := range []bool{false, true} {
			run, other := newCallRun(code, memo), newCallRun(code, !memo)
			want, calls := logCalls(code, memo)
			if run.end() != len(want) || run.made(run.end()) != calls || memo && calls != decode.MemoCalls(code) {
				t.Fatalf("%s, memo %v: %d steps and %d calls, want %d and %d", code, memo, run.end(), run.made(run.end()), len(want), calls)
			}
			for i, line := range want {
				step, call := i+1, run.steps[i]
				got := "open " + strconv.Itoa(call.K)
				if step == call.closes {
					got = strconv.Itoa(call.K) + " gives " + call.value
				}
				if got != line || strings.ContainsAny(run.sentence(step).In(say.KO), "{<") {
					t.Fatalf("%s, memo %v, step %d: %q, want %q: %s", code, memo, step, got, line, run.sentence(step).In(say.KO))
				}
				if back := other.stepIn(run, run.stepIn(other, step)); memo && back != step {
					t.Fatalf("%s: the switch, off and on, moves step %d to %d", code, step, back)
				}
			}
		}
	}
}
