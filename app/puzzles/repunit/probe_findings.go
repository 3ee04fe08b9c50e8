package repunit

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func diagnose(l *probe.Log) *ui.Node {
	runs := l.Where(func(r *probe.Result) bool { return lengthOf(r.Input) > 0 })
	slices.SortStableFunc(runs, func(a, b *probe.Result) int { return lengthOf(a.Input) - lengthOf(b.Input) })
	if !l.Settled && !findOtherNumber(l, runs) {
		findBreak(l, runs)
	}
	return lengthLadder(runs)
}

// findOtherNumber tries rules that have nothing to fit, so every run is a fresh one for them.
func findOtherNumber(l *probe.Log, runs []*probe.Result) bool {
	short := probe.Filter(runs, func(r *probe.Result) bool { return r.Input != "1" && lengthOf(r.Input) <= 48 })
	try := func(kind *probe.Kind, says say.Text, rule probe.Rule) bool {
		if !rule.Predicts(short, 4) || len(probe.Filter(short, func(r *probe.Result) bool { return r.Wrong() && rule(r.Input) != "" })) < 2 {
			return false
		}
		l.Find(kind, says, l.Explain(rule))
		probe.Excuse(probe.Filter(runs, func(r *probe.Result) bool { return r.Wrong() || rule(r.Input) == "" }))
		return true
	}
	if try(printsOnes, say.Text{}, func(n string) string { return strings.Repeat("1", min(lengthOf(n), 48)) }) ||
		try(resets, say.Text{}, firstZero(func(power, _ int) int { return power + 1 }, 10)) ||
		try(nines, say.Text{}, firstZero(func(power, _ int) int { return power*10 - 1 }, 10)) {
		return true
	}
	for _, factor := range [...]int{2, -1} {
		says := say.Text{EN: "Its answers are <b>{0}</> times the right ones.", KO: "정답의 <b>{0}</>배를 출력합니다."}.With(say.N(factor))
		if try(scaled, says, func(n string) string { return say.N(factor * lengthOf(n)) }) {
			return true
		}
	}
	for _, base := range [...]int{1, 2, 9, 11, 100} {
		says := say.Text{EN: "It answers as if each step were <code>× {0} + 1</>.", KO: "단계마다 <code>× {0} + 1</>을 계산할 때와 같은 답을 냅니다."}.With(say.N(base))
		if try(otherBase, says, firstZero(func(_, ones int) int { return ones }, base)) {
			return true
		}
	}
	return false
}

// firstZero is the rule of a program that tests some other number at step k, made from base^(k−1) and
// from k ones in that base. It says nothing where such a program would never end.
func firstZero(tested func(power, ones int) int, base int) probe.Rule {
	return func(input string) string {
		n := int(valueOf(input))
		for k, power, ones := 1, 1, 1; k <= n+1; k++ {
			if tested(power, ones)%n == 0 {
				return say.N(k)
			}
			power, ones = power*base%n, (ones*base+1)%n
		}
		return ""
	}
}

// findBreak looks for a length up to which every answer is right, and past which they fail, in whatever way.
// It allows one lucky answer, and leaves n = 1 to its class.
func findBreak(l *probe.Log, runs []*probe.Result) {
	runs = probe.Filter(runs, func(r *probe.Result) bool { return r.Input != "1" })
	first := slices.IndexFunc(runs, (*probe.Result).Missed)
	if first < 3 {
		return
	}
	failed := probe.Filter(runs[first:], (*probe.Result).Missed)
	good, bad := lengthOf(runs[first-1].Input), lengthOf(runs[first].Input)
	if lucky := len(runs) - first - len(failed); good == bad || lucky > 1 || lucky >= len(failed) {
		return
	}
	kind := breaksAtCap
	switch within := func(limit int) bool { return good <= limit && limit < bad }; {
	case within(10):
		kind = breaksAt32
	case within(16):
		kind = breaksAtFloat
	case within(20):
		kind = breaksAt64
	case within(4300) && good > 4000:
		kind = breaksAt4300
	}
	l.Find(kind, say.Text{
		EN: "In our runs it is right for answers up to <b>{0}</>, and fails from <b>{1}</> on.",
		KO: "넣어 본 n 중에서 답이 <b>{0}</> 이하일 때는 맞고, <b>{1}</>부터 실패합니다.",
	}.With(say.N(good), say.N(bad)), failed)
}

var (
	printsOnes = &probe.Kind{
		Key:  "prints-ones",
		Name: say.Text{EN: "It prints the number 11…1 itself.", KO: "11…1 자체를 출력합니다."},
		Hint: say.Text{EN: "The problem asks how many digits it has.", KO: "문제에서 구하는 것은 그 수의 자릿수입니다."},
	}
	resets = &probe.Kind{
		Key: "resets", Bugs: "resets",
		Name: say.Text{EN: "It answers as if it tested 11, 101, 1001 and so on.", KO: "11, 101, 1001, …을 검사할 때와 같은 답을 냅니다."},
		Hint: say.Text{EN: "Each step must build on the number before. Many n divide none of those.", KO: "앞 단계의 수에 이어서 만들어야 합니다. 이 수들 중에는 배수가 없는 n도 많습니다."},
	}
	nines = &probe.Kind{
		Key:  "nines",
		Name: say.Text{EN: "It answers as if it tested 9, 99, 999 and so on.", KO: "9, 99, 999, …를 검사할 때와 같은 답을 냅니다."},
		Hint: say.Text{EN: "That gives the same length only if 3 does not divide n.", KO: "n이 3의 배수이면 11…1과 자릿수가 달라집니다."},
	}
	scaled = &probe.Kind{
		Key:  "scaled",
		Name: say.Text{EN: "Its answers are a multiple of the right ones.", KO: "정답의 일정한 배수를 출력합니다."},
		Hint: say.Text{EN: "The count goes up by 1 for each digit.", KO: "1을 하나 붙일 때마다 자릿수는 1씩 늘어납니다."},
	}
	otherBase = &probe.Kind{
		Key:  "other-base",
		Name: say.Text{EN: "It multiplies by something other than 10.", KO: "10이 아닌 수를 곱합니다."},
		Hint: say.Text{EN: "To append a 1, multiply by 10 and add 1.", KO: "뒤에 1을 붙이려면 10을 곱하고 1을 더합니다."},
	}
	breaksAt32 = &probe.Kind{
		Key:  "past-10-ones",
		Name: say.Text{EN: "It fails past about 10 ones.", KO: "10자리쯤을 넘으면 실패합니다."},
		Hint: say.Text{EN: "A 32-bit integer holds 10 ones. Keep only the remainder.", KO: "32비트 정수에는 1이 10개까지만 들어갑니다. 나머지만 저장하세요."},
	}
	breaksAtFloat = &probe.Kind{
		Key: "past-16-ones", Bugs: "floats",
		Name: say.Text{EN: "It fails past about 16 ones.", KO: "16자리쯤을 넘으면 실패합니다."},
		Hint: say.Text{EN: "A float keeps about 16 digits. Use integers, and keep only the remainder.", KO: "실수형은 16자리쯤까지만 정확합니다. 정수로 나머지만 저장하세요."},
	}
	breaksAt64 = &probe.Kind{
		Key: "past-20-ones", Bugs: "signed-64 unsigned-64",
		Name: say.Text{EN: "It fails past about 20 ones.", KO: "20자리쯤을 넘으면 실패합니다."},
		Hint: say.Text{EN: "A 64-bit integer holds 19 or 20 ones. Keep only the remainder.", KO: "64비트 정수에는 1이 19~20개까지만 들어갑니다. 나머지만 저장하세요."},
	}
	breaksAt4300 = &probe.Kind{
		Key: "past-4300-ones", Bugs: "long-string",
		Name: say.Text{EN: "It fails past about 4,300 ones.", KO: "4,300자리쯤을 넘으면 실패합니다."},
		Hint: say.Text{EN: "Python's <code>int</> and <code>str</> stop at 4,300 digits. Keep only the remainder.", KO: "파이썬의 <code>int</>와 <code>str</> 변환은 4,300자리까지입니다. 나머지만 저장하세요."},
	}
	breaksAtCap = &probe.Kind{
		Key:  "long-answers",
		Name: say.Text{EN: "It fails when the answer is long.", KO: "답이 커지면 실패합니다."},
		Hint: say.Text{EN: "The answer can be as large as n. Allow that many steps, and keep only the remainder.", KO: "답은 n까지 커질 수 있습니다. 그만큼 반복할 수 있게 하고, 나머지만 저장하세요."},
	}

	repunitKinds = []*probe.Kind{printsOnes, resets, nines, scaled, otherBase, breaksAt32, breaksAtFloat, breaksAt64, breaksAt4300, breaksAtCap}
)
