package decode

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

// callRun is the recursion f(k) on a short code, a step at a time. Step 0 comes before the first
// call. A call that makes no calls opens and returns in one step, and any other takes two.
type callRun struct {
	trace  *decode.Trace
	memo   bool
	calls  []*treeCall // all those of the plain recursion, in the order they are made
	steps  []*treeCall // the call that each step belongs to, from step 1
	leaves float64
}

type treeCall struct {
	decode.Call
	value         string
	callees       []*treeCall
	opens, closes int       // steps; those of a spared call are its hit's
	hit           bool      // the memo answers it
	sparedBy      *treeCall // the hit that makes this call needless, if any
	across        float64   // its place in the drawing, in leaves from the left
}

func newCallRun(code string, memo bool) *callRun {
	r := &callRun{trace: decode.NewTrace(code), memo: memo}
	for i, call := range decode.Calls(code) {
		r.calls = append(r.calls, &treeCall{Call: call, value: say.N(r.trace.Cell(uint64(call.K)))})
		if call.Caller >= 0 {
			r.calls[call.Caller].callees = append(r.calls[call.Caller].callees, r.calls[i])
		}
	}
	r.visit(r.calls[0], nil)
	return r
}

// visit gives a call its steps and its place: a leaf the next free one, and a caller the middle of its calls.
func (r *callRun) visit(call, sparedBy *treeCall) {
	if call.sparedBy = sparedBy; sparedBy == nil {
		r.steps = append(r.steps, call)
		if call.hit = r.memo && call.wasteful(); call.hit {
			sparedBy = call
		}
	}
	call.opens = len(r.steps)
	for _, callee := range call.callees {
		r.visit(callee, sparedBy)
		call.across += callee.across / float64(len(call.callees))
	}
	if call.callees == nil {
		call.across, r.leaves = r.leaves+0.5, r.leaves+1
	} else if sparedBy == nil {
		r.steps = append(r.steps, call)
	}
	call.closes = len(r.steps)
}

// wasteful reports whether a memo would spare this call some work.
func (c *treeCall) wasteful() bool { return c.Repeat && len(c.callees) > 0 }

// end is the step at which the first call returns.
func (r *callRun) end() int { return len(r.steps) }

// made counts the calls up to a step.
func (r *callRun) made(step int) (count int) {
	for _, call := range r.calls {
		if call.sparedBy == nil && call.opens <= step {
			count++
		}
	}
	return count
}

// stepIn returns the same moment in another run of the same code.
func (r *callRun) stepIn(other *callRun, step int) int {
	if step == 0 {
		return 0
	}
	call := r.steps[min(step, r.end())-1]
	same := other.calls[slices.Index(r.calls, call)]
	if step == call.opens {
		return same.opens
	}
	return same.closes
}

func (r *callRun) sentence(step int) say.Text {
	switch {
	case step == 0:
		return say.Text{
			EN: "f(k) counts the words for the first k digits. It cuts off <read>one digit</> or <second>two</>, and calls itself on the rest. Press Next.",
			KO: "f(k)는 앞 k자리의 경우의 수입니다. 끝에서 <read>한 자리</>나 <second>두 자리</>를 떼고 재귀 호출합니다. ‘다음’을 누르세요.",
		}
	case step > r.end():
		return say.Text{
			EN: "Put the memo in order, and it is the table: dp[k]\u00a0=\u00a0f(k). A loop fills it from the left in O(n), with no calls at all.",
			KO: "메모를 순서대로 놓으면 DP 표가 됩니다. dp[k]\u00a0=\u00a0f(k)이고, 왼쪽부터 반복문으로 채우면 호출 없이 O(n)에 끝납니다.",
		}
	}
	call := r.steps[step-1]
	var terms []string
	for _, callee := range call.callees {
		term := callee.value
		if step == call.opens {
			term = "f(" + say.N(callee.K) + ")"
		}
		terms = append(terms, "<"+widthClasses[call.K-callee.K]+">"+term+"</>")
	}
	sum := strings.Join(terms, " + ")
	var words say.Text
	switch {
	case call.K == 0:
		words = say.Text{EN: "f(0) is the base case. No digits are left, so one word is complete: it returns <write>1</>.", KO: "f(0)은 초기값입니다. 남은 숫자가 없으면 단어 하나가 완성되므로 <write>1</>을 반환합니다."}
	case len(call.callees) == 0:
		words = say.Text{EN: "No letter can end {2}, so f({0}) returns <write>0</>.", KO: "{2}의 끝은 글자로 읽을 수 없으므로 f({0})의 값은 <write>0</>입니다."}
	case call.hit:
		words = say.Text{EN: "<good>A hit</>: f({0}) is in the memo, so it returns <write>{1}</> and calls nothing.", KO: "f({0})의 값은 <good>메모에 있습니다</>. 더 호출하지 않고 <write>{1}</>{을/를} 바로 반환합니다."}
	case step == call.opens && call.Repeat:
		words = say.Text{EN: "<bad>f({0}) again.</> Its answer was not kept, so it needs " + sum + " all over again.", KO: "<bad>f({0}) 중복 호출입니다.</> 답을 저장해 두지 않아서 " + sum + "의 값을 또 구합니다."}
	case step == call.opens:
		words = say.Text{EN: "f({0}) counts the words for {2}. It waits for " + sum + ".", KO: "f({0})의 값은 {2}의 경우의 수입니다. 먼저 " + sum + "의 값을 구해야 합니다."}
	case len(terms) == 1:
		words = say.Text{EN: "f({0}) has one choice of last letter, so it returns the same <write>{1}</>.", KO: "마지막 글자가 한 가지뿐이므로 f({0})의 값은 그대로 <write>{1}</>입니다."}
	default:
		words = say.Text{EN: "f({0}) returns " + sum + " = <write>{1}</>, the number of words for the first {0} digits.", KO: "앞 {0}자리의 경우의 수는 f({0}) = " + sum + " = <write>{1}</>입니다."}
	}
	return words.With(say.N(call.K), call.value, r.trace.Code[:call.K])
}
