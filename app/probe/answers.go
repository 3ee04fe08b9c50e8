package probe

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

func whole(text string) (*big.Int, bool) { return new(big.Int).SetString(text, 10) }

// excess is how much too high a run's answer is, or nil if that cannot be told.
func (r *Result) excess() *big.Int {
	n, isNumber := whole(r.Answer)
	if right, ok := whole(r.Right); ok && isNumber {
		return n.Sub(n, right)
	}
	return nil
}

// ofRight makes the rule of a program that does something to the right number.
func (l *Log) ofRight(change func(right *big.Int) *big.Int) Rule {
	return func(input string) string {
		if right, ok := whole(l.right(input)); ok {
			return change(right).String()
		}
		return ""
	}
}

// asIf makes the rule of a program that answers for an input a little unlike its own.
func (l *Log) asIf(edit func(input string) string) Rule {
	return func(input string) string {
		if input = edit(input); l.Judge.Legal(input) {
			return l.right(input)
		}
		return ""
	}
}

// plainPatterns are those that no rule of a puzzle's should be fitted to: one output, or one offset.
func (l *Log) plainPatterns(seed *Result) (patterns []Claim) {
	if seed.Run.Ending == run.Finished && seed.Printed != "" && seed.Printed != unknown {
		printed := excerpt(seed.Printed, 24)
		same := func(r *Result) bool { return r.Printed == seed.Printed }
		patterns = append(patterns, Claim{
			Kind: inPlace, Holds: same, Where: func(input string) bool { return l.right(input) == seed.Right },
			Does: say.Text{
				EN: "prints <code>{0}</> where the answer is <code>{1}</>", KO: "정답이 <code>{1}</>일 때 <code>{0}</>{을/를} 출력합니다",
			}.With(printed, excerpt(seed.Right, 24)),
		}, Claim{
			Kind: constant, Holds: same,
			Does: say.Text{EN: "always prints <code>{0}</>", KO: "항상 <code>{0}</>{을/를} 출력합니다"}.With(printed),
		})
	}
	if excess := seed.excess(); excess != nil {
		does := say.Text{EN: "gives answers that are <b>{0}</> too high", KO: "정답보다 <b>{0}</>만큼 큰 값을 출력합니다"}
		if excess.Sign() < 0 {
			does = say.Text{EN: "gives answers that are <b>{0}</> too low", KO: "정답보다 <b>{0}</>만큼 작은 값을 출력합니다"}
		}
		patterns = append(patterns, Claim{
			Kind: offset, Does: does.With(say.Short(new(big.Int).Abs(excess).String(), 20)),
			Rule: l.ofRight(func(n *big.Int) *big.Int { return n.Add(n, excess) }),
		})
	}
	return patterns
}

// findPlain reports whether a plain pattern, on all inputs but those that are often set apart, accounts for nearly every failure.
func (l *Log) findPlain() bool {
	failures := l.Where((*Result).Missed)
	if len(failures) == 0 {
		return false
	}
	middle := len(failures) / 2 // the first inputs are often special cases
	failures[0], failures[middle] = failures[middle], failures[0]
	classes := append([]Class{everyInput}, Filter(l.Judge.opposites(), func(c Class) bool { return c.Apart })...)
	var claims []Claim
	for _, p := range Filter(l.plainPatterns(failures[0]), func(p Claim) bool { return p.Kind != inPlace }) {
		for _, class := range classes {
			claims = append(claims, p.on(class))
		}
	}
	best, evidence := l.best(claims, failures)
	return 10*len(evidence) >= 9*len(failures) && l.Claim(best)
}

// answerClaims are all that may account for the first of some missed answers, the sharpest first.
func (l *Log) answerClaims(failures []*Result) []Claim {
	seed := failures[0]
	s := seed.symptom()
	failing := l.universal([]Claim{{symptom: s, Holds: s.shownBy}}, failures)
	if s.ending == run.TimedOut {
		return slices.Concat(l.bounds(s), failing)
	}
	if s != wrongAnswer {
		return slices.Concat(failing, l.bounds(s))
	}
	noAnswer := Claim{
		Kind: nonAnswer, Holds: func(r *Result) bool {
			return r.Answer == "" && r.Printed != "" && len(r.mentions) == 0 && r.Printed != unknown
		},
		Does: say.Text{EN: "prints no answer, but text such as <code>{0}</>", KO: "답 대신 <code>{0}</> 같은 내용을 출력합니다"}.With(excerpt(seed.Printed, 24)),
	}
	claims := l.universal(slices.Concat(l.Judge.Patterns, l.plainPatterns(seed), l.numberPatterns(), l.neighbourPatterns(), []Claim{noAnswer}), failures)
	if slices.ContainsFunc(l.results, func(r *Result) bool { return r.Wrong() && r.explained }) && l.failure.explained {
		return claims // what is left is likely more of a slip that has been named
	}
	return slices.Concat(claims, failing, l.bounds(s))
}

func (l *Log) numberPatterns() (patterns []Claim) {
	for _, factor := range [...]int64{2, -1} {
		patterns = append(patterns, Claim{
			Kind: scaled, Rule: l.ofRight(func(n *big.Int) *big.Int { return n.Mul(n, big.NewInt(factor)) }),
			Does: say.Text{EN: "gives <b>{0}</> times the right answer", KO: "정답의 <b>{0}</>배를 출력합니다"}.With(say.N(factor)),
		})
	}
	patterns = append(patterns, Claim{Kind: wraps, Rule: l.ofRight(func(n *big.Int) *big.Int { return n.SetInt64(int64(int32(n.Int64()))) })})
	for _, modulus := range [...]int{1_000_000_007, 1_000_000, 10_007} {
		patterns = append(patterns, Claim{
			Kind: unreduced, ofAnswers: true, Holds: func(r *Result) bool {
				excess := r.excess()
				if excess == nil {
					return strings.Contains(r.Answer, unknown)
				}
				return !r.Wrong() || excess.Sign() > 0 && excess.Rem(excess, big.NewInt(int64(modulus))).Sign() == 0
			},
			Does: say.Text{EN: "is right, or too high by a multiple of <b>{0}</>", KO: "정답이나, 정답보다 <b>{0}</>의 배수만큼 큰 값을 출력합니다"}.With(say.Grouped(modulus)),
		})
	}
	return patterns
}

func (l *Log) neighbourPatterns() []Claim {
	patterns := []Claim{
		{Kind: skipsLast, Rule: l.asIf(func(input string) string { return input[:max(len(input)-1, 0)] })},
		{Kind: skipsFirst, Rule: l.asIf(func(input string) string { return input[min(len(input), 1):] })},
	}
	for _, digit := range [...]string{"1", "0", "9"} {
		does := say.Text{EN: "answers as if one more digit, such as {0}, came at the end of the line", KO: "줄 끝에 {0} 같은 숫자가 하나 더 있을 때의 답을 냅니다"}
		patterns = append(patterns, Claim{Kind: extraDigit, Does: does.With(digit), Rule: l.asIf(func(input string) string { return input + digit })})
	}
	for step, sum := range []string{"n − 1", "n + 1"} {
		does := say.Text{EN: "gives the answer for {0} when the input is n", KO: "입력이 n일 때 {0}의 답을 냅니다"}
		patterns = append(patterns, Claim{Kind: offByOne, Does: does.With(sum), Rule: l.asIf(func(input string) string {
			n, err := strconv.Atoi(input)
			if err != nil {
				return ""
			}
			return say.N(n + 2*step - 1)
		})})
	}
	return patterns
}

// findDirection is the last word on wrong numbers that no sharp finding accounts for. It leaves out large
// inputs, where a modulus may have turned the answer round.
func (l *Log) findDirection() {
	const small = 20
	class := l.Judge.UpTo(small)
	if l.Judge.answers != nil {
		class = everyInput // a Table's Size says little of the answer's, so fresh inputs must show any turning round
	}
	vague := l.Where(func(r *Result) bool {
		return r.Wrong() && class.holds(r) && !slices.ContainsFunc(l.findings, func(f Finding) bool {
			return !f.claim.vague() && !f.claim.Kind.leavesAnswer && slices.Contains(f.evidence, r)
		})
	})
	if len(vague) < leastRuns || vague[0].excess() == nil || vague[0].excess().Sign() == 0 {
		return
	}
	kind, sign := tooHigh, vague[0].excess().Sign()
	if sign < 0 {
		kind = tooLow
	}
	holds := func(r *Result) bool { return !r.Wrong() || r.excess() != nil && r.excess().Sign() == sign }
	l.Claim(Claim{Kind: kind, Holds: holds, ofAnswers: true}.on(class))
}
