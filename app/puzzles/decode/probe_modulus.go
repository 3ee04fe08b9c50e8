package decode

import (
	"math/big"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

// reduction is one account of what a program does with a large count.
type reduction struct {
	kind   *probe.Kind
	says   say.Text
	reduce func(*big.Int) *big.Int
}

// findReduction looks at the long runs of ones, and gives the rule the first reduction that predicts them.
func findReduction(l *probe.Log, rule *seenRule) {
	long := probe.Filter(l.Each(longProbes()), func(r *probe.Result) bool { return r.Answer != "" && len(r.Input) <= ruleDigits })
	// The two longest are kept back, to test a modulus that the others give.
	modulus := commonDivisor(*rule, long[:max(len(long)-2, 0)])
	for _, account := range reductions(modulus, l.Judge.Rules == probe.Baekjoon) {
		seen := *rule
		seen.reduce = account.reduce
		if probe.Rule(seen.answer).Predicts(long, 0) && l.Claim(probe.Claim{
			Kind: account.kind, Says: account.says, On: ruleCodes(2, ruleDigits), Rule: seen.answer, Shows: probe.Due(seen.answer, rule.answer),
		}) {
			*rule = seen
			l.Excuse(func(r *probe.Result) bool { return r.Wrong() && len(r.Input) > ruleDigits })
			return
		}
	}
}

// commonDivisor returns the greatest number that divides each difference between count and answer.
func commonDivisor(rule seenRule, runs []*probe.Result) *big.Int {
	divisor := new(big.Int)
	for _, r := range runs {
		if n, ok := r.Number(); ok {
			difference := rule.exact(r.Input)
			for rest := difference.Abs(difference.Sub(difference, big.NewInt(n))); rest.Sign() != 0; {
				divisor, rest = rest, divisor.Mod(divisor, rest)
			}
		}
	}
	return divisor
}

func reductions(modulus *big.Int, hasModulus bool) (all []reduction) {
	says := say.Text{EN: "It takes the remainder by <b>{0}</>.", KO: "<b>{0}</>{으로/로} 나눈 나머지를 구합니다."}.With(say.GroupedDigits(modulus.String()))
	if modulus.Cmp(bigOf(1)) > 0 && !hasModulus {
		return []reduction{{needlessModulus, says, remainderBy(modulus)}}
	}
	if !hasModulus {
		return nil
	}
	if all = []reduction{{kind: noModulus, reduce: unreduced}}; modulus.Cmp(bigOf(1)) > 0 {
		all = append(all, reduction{otherModulus, says, remainderBy(modulus)})
	}
	for _, bits := range [...]uint{32, 64} {
		size := new(big.Int).Lsh(bigOf(1), bits)
		half := new(big.Int).Rsh(size, 1)
		wrap := func(n *big.Int) *big.Int { return n.Sub(n.Mod(n.Add(n, half), size), half) }
		late := say.Text{
			EN: "Its count overflows <b>{0} bits</> before it takes the remainder.", KO: "나머지를 구하기 전에 값이 <b>{0}비트</> 범위를 넘습니다.",
		}.With(say.N(int(bits)))
		all = append(all,
			reduction{kind: noModulus, reduce: wrap},
			reduction{lateModulus, late, func(n *big.Int) *big.Int { return n.Rem(wrap(n), bigOf(decode.Modulus)) }},
			reduction{lateModulus, late, func(n *big.Int) *big.Int { return n.Mod(wrap(n), bigOf(decode.Modulus)) }},
			reduction{lateModulus, late, func(n *big.Int) *big.Int { return n.Mod(n.Mod(n, size), bigOf(decode.Modulus)) }},
		)
	}
	return all
}
