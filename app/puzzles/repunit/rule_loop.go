package repunit

import (
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// The blanks of the rule.
const (
	firstK = iota
	firstR
	stepFactor
	stepAddend
	stepModulus
	stopTest
	stopPlace
)

func loopRule() rule.Rule {
	return rule.Rule{
		Lines: []rule.Line{
			{Words: say.Text{EN: "Start: k = _, r = _", KO: "시작: k = _, r = _"}},
			{Words: say.Text{EN: "Each step: k = k + 1, and", KO: "갱신: k = k + 1"}},
			{Class: "read inner", Words: say.Same("r = (r × _ + _) mod _")},
			{Words: say.Text{EN: "Stop and answer k if _,", KO: "종료: _이면 k를 출력"}},
			{Class: "inner", Words: say.Text{EN: "checked _ each step", KO: "검사는 매번 갱신 _에"}},
		},
		Blanks: []rule.Blank{
			firstK:      {Name: say.Text{EN: "First k", KO: "k의 초기값"}, Options: say.Same("0|1")},
			firstR:      {Name: say.Text{EN: "First r", KO: "r의 초기값"}, Options: say.Same("0|1|1 mod n")},
			stepFactor:  {Name: say.Text{EN: "Multiply by", KO: "곱하는 수"}, Options: say.Same("1|2|10|11")},
			stepAddend:  {Name: say.Text{EN: "Add", KO: "더하는 수"}, Options: say.Same("0|1|10")},
			stepModulus: {Name: say.Text{EN: "Divide by", KO: "나누는 수"}, Options: say.Same("7|10|n")},
			stopTest:    {Name: say.Text{EN: "When to stop", KO: "종료 조건"}, Options: say.Same("k = n|r = 0|r = 1")},
			stopPlace:   {Name: say.Text{EN: "When to check", KO: "검사 시점"}, Options: say.Text{EN: "before|after", KO: "전|후"}},
		},
		Shown:       "0021211",
		Example:     say.N(easyN),
		Goal:        say.Text{EN: "k counts the ones. r should be what they leave, divided by n = {0}.", KO: "k는 1의 개수, r은 그 수를 n = {0}{으로/로} 나눈 나머지입니다."}.With(say.N(easyN)),
		Inputs:      mistakes.Catalog.Small()[:400],
		Tried:       say.Text{EN: "The rule is right for all 400 n below 1,000 that neither 2 nor 5 divides.", KO: "2나 5의 배수가 아닌 1,000 미만의 n 400개에서 모두 맞았습니다."},
		Traps:       []string{"1", "3", "9", "23", "337", "983"},
		InputPrefix: "n = ",
		Want:        func(n string) string { return repunit.Answer(uint64(rule.Number(n))) },
		Answer:      func(f rule.Filling, n string) string { return runLoop(f, rule.Number(n)).answer() },
		Explain:     func(f rule.Filling, n string) rule.Run { return runLoop(f, rule.Number(n)).table() },
	}
}

// loopRun is what the learner's loop does for one n.
type loopRun struct {
	filling rule.Filling
	n       int
	// values holds r for each k, with 0 for any k before the first.
	values  []int
	stopped bool
}

func runLoop(f rule.Filling, n int) loopRun {
	k, r, factor, addend, modulus := f.Number(firstK), f.Number(firstR), f.Number(stepFactor), f.Number(stepAddend), f.Number(stepModulus)
	if f[firstR] == "1 mod n" {
		r = 1 % n
	}
	if f[stepModulus] == "n" {
		modulus = n
	}
	run, test := loopRun{filling: f, n: n, values: make([]int, k)}, f[stopTest]
	// Past this many steps, k has passed n and r has had every value that it will ever have.
	for step := 0; step < max(n, modulus)+2 && !run.stopped; step++ {
		run.values = append(run.values, r)
		holds := test == "k = n" && k == n || test == "r = 0" && r == 0 || test == "r = 1" && r == 1
		run.stopped = holds && (step > 0 || f[stopPlace] == "before")
		k, r = k+1, (r*factor+addend)%modulus
	}
	return run
}

func (l loopRun) first() int { return l.filling.Number(firstK) }
func (l loopRun) last() int  { return len(l.values) - 1 }

func (l loopRun) answer() string {
	if !l.stopped {
		return "∞"
	}
	return say.N(l.last())
}

// fault explains the k at which the loop has a wrong remainder, stops too soon or fails to stop.
func (l loopRun) fault(k, truth int) say.Text {
	r := l.values[k]
	var words say.Text
	switch {
	case r != truth && k == l.first():
		words = say.Text{
			EN: "Your loop starts with r = {1}. But for k = {0} and n = {3}, the remainder is {2}.",
			KO: "내 규칙은 r = {1}에서 시작합니다. 하지만 1이 {0}개일 때 {3}{으로/로} 나눈 나머지는 {2}입니다.",
		}
	case r != truth:
		return say.Text{
			EN: "At k = {0} your step gives ({1} × {2} + {3}) mod {4} = {5}. But {6} leaves {7} when divided by {8}.",
			KO: "k = {0}에서 내 규칙은 ({1} × {2} + {3}) mod {4} = {5}입니다. 하지만 {6}{을/를} {8}{으로/로} 나눈 나머지는 {7}입니다.",
		}.With(say.N(k), say.N(l.values[k-1]), l.filling[stepFactor], l.filling[stepAddend], l.filling[stepModulus],
			say.N(r), onlyOnes(k), say.N(truth), say.N(l.n))
	case k == 0:
		words = say.Text{EN: "{4} is true at the very start, so your loop stops before it has written a single 1.", KO: "처음부터 {4}이어서, 1을 하나도 쓰기 전에 반복이 끝납니다."}
	case truth != 0:
		words = say.Text{EN: "Your loop stops at k = {0} because {4}. But the remainder there is {1}, so {3} does not divide it.", KO: "k = {0}에서 {4}이어서 반복이 끝납니다. 하지만 나머지가 {1}이므로 {3}의 배수가 아닙니다."}
	case k == l.first() && l.filling[stopPlace] == "after":
		words = say.Text{EN: "At k = {0} the remainder is 0 already, but your loop takes a step before it checks.", KO: "k = {0}에서 이미 나머지가 0인데, 내 규칙은 검사하기 전에 갱신부터 합니다."}
	default:
		words = say.Text{EN: "At k = {0} the remainder is 0, so {3} divides it. But your loop goes on, waiting for {4}.", KO: "k = {0}에서 나머지가 0이니 {3}의 배수입니다. 그런데 내 규칙은 {4}{을/를} 기다리며 계속 돕니다."}
	}
	return words.With(say.N(k), say.N(r), say.N(truth), say.N(l.n), l.filling[stopTest])
}

// table shows a few steps, up to just past the one at which the loop goes astray.
func (l loopRun) table() rule.Run {
	const widest = 8
	trace := repunit.NewTrace(uint64(l.n))
	truth := func(k int) int { return int(trace.Remainder(uint64(k))) }
	astray, length := l.first(), int(trace.Last())
	for astray < min(l.last(), length) && l.values[astray] == truth(astray) {
		astray++
	}
	from := max(l.first(), astray-widest+2)
	to := min(max(length, l.last()), max(length+1, 4), from+widest-1)
	run := rule.Run{
		Labels: [3]say.Text{{EN: "k ones", KO: "1이 k개"}, {EN: "leave", KO: "나머지"}, {EN: "your r", KO: "내 r"}},
		Astray: astray - from, Fault: l.fault(astray, truth(astray)),
	}
	pastTheEnd := ""
	if !l.stopped {
		pastTheEnd, run.Note = "…", say.Text{EN: "Your loop never stops.", KO: "내 규칙은 끝나지 않습니다."}
	}
	for k := from; k <= to; k++ {
		value := pastTheEnd
		if k <= l.last() {
			value = say.N(l.values[k])
		}
		run.AddColumn(ui.Text(say.N(k)), say.N(truth(k)), value)
	}
	return run
}
