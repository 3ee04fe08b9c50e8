package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// diagnose returns the map of pairs, if the program follows one.
func diagnose(l *probe.Log) *ui.Node {
	rule, fits := fitRule(l)
	if !fits {
		return nil
	}
	findReduction(l, &rule)
	found := findPairs(l, rule)
	mended := rule
	mended.base = [2]int{1, 1}
	found = l.Claim(probe.Claim{
		Kind: baseCase, On: ruleCodes(2, shortDigits), Rule: rule.answer, Shows: probe.Due(rule.answer, mended.answer),
		Says: say.Text{
			EN: "It counts as if it began with <code>dp[0] = {0}</> and <code>dp[1] = {1}</>.",
			KO: "초기값이 <code>dp[0] = {0}</>, <code>dp[1] = {1}</>일 때와 같은 답을 냅니다.",
		}.With(say.N(rule.base[0]), say.N(rule.base[1])),
	}) || found
	inRule := ruleCodes(3, shortDigits).Has
	if !probe.Rule(rule.answer).Predicts(l.Where(func(r *probe.Result) bool { return inRule(r.Input) }), 0) {
		return nil
	}
	l.Excuse(func(r *probe.Result) bool {
		return found && r.Wrong() && (len(r.Input) > shortDigits || r.Answer == rule.answer(r.Input))
	})
	return pairMap(l, rule)
}

// ruleCodes leaves out a code that starts with 0, which programs handle apart from their loop.
func ruleCodes(least, most int) probe.Class {
	return probe.Class{
		Name: say.Text{EN: "codes of {0} to {1} digits that do not start with 0", KO: "0으로 시작하지 않는 {0}~{1}자리 암호"}.With(say.N(least), say.N(most)),
		Has:  func(code string) bool { return !startsWithZero(code) && least <= len(code) && len(code) <= most },
	}
}

func codePatterns(site decode.Judge) []probe.Claim {
	countsWords := func(r *probe.Result) bool { n, _ := r.Number(); return n > 0 }
	// After its first digit, such a code has words, and too few for the modulus to hide.
	zeroThenWords := func(code string) bool {
		return startsWithZero(code) && len(code) <= shortDigits && (code == "0" || decode.Count(code[1:]) > 0)
	}
	return []probe.Claim{{
		Kind: dropsZeros, Where: startsWithZero,
		Rule: func(code string) string { return site.Answer(cmp.Or(strings.TrimLeft(code, "0"), "0")) },
	}, {
		Kind: onlyZero, Whole: true, Where: zeroThenWords, Holds: func(r *probe.Result) bool { return r.Wrong() == (r.Input != "0") && countsWords(r) == r.Wrong() },
		Does: say.Text{
			EN: "refuses the code 0, but counts words when a 0 comes before a short code that has some",
			KO: "암호 0은 걸러 내지만, 해석되는 짧은 암호 앞에 0이 붙으면 해석된다고 셉니다",
		},
	}, {
		Kind: leadingZero, Where: zeroThenWords, Holds: countsWords,
		Does: say.Text{EN: "counts words even when a 0 comes before a short code that has some", KO: "해석되는 짧은 암호 앞에 0이 붙어도 해석된다고 셉니다"},
	}, {
		Kind: selfPair, Where: func(code string) bool { return len(code) == 1 && code != "0" },
		Rule: func(code string) string { return site.Answer(code + code) },
	}}
}

// findPairs makes one claim of all the pairs that differ in the same way.
func findPairs(l *probe.Log, rule seenRule) (found bool) {
	for _, slip := range pairSlips {
		mended, pairs := rule, []int(nil)
		for pair := range rule.pairs {
			if slices.Contains(rule.slipsAt(pair), slip.kind) {
				pairs = append(pairs, pair)
				if slip.mendsOne {
					mended.pairs[pair].one = rightWeights(pair).one
				}
				if slip.mendsTwo {
					mended.pairs[pair].two = rightWeights(pair).two
				}
			}
		}
		if len(pairs) == 0 {
			continue
		}
		w, holding := rule.pairs[pairs[0]], ruleCodes(2, shortDigits)
		holding.Name = say.Text{EN: "short codes that hold {0}", KO: "{0}{이/가} 들어 있는 짧은 암호"}.With(pairRanges(pairs))
		found = l.Claim(probe.Claim{
			Kind: slip.kind, Says: slip.says.With(pairRanges(pairs), pairName(pairs[0]), say.N(w.one), say.N(w.two)),
			On: holding, Rule: rule.answer, Shows: probe.Due(rule.answer, mended.answer),
			Where: func(code string) bool {
				return slices.ContainsFunc(pairs, func(pair int) bool { return strings.Contains(code, pairName(pair)) })
			},
		}) || found
	}
	return found
}

func (s *seenRule) slipsAt(pair int) (kinds []*probe.Kind) {
	seen, right := s.pairs[pair], rightWeights(pair)
	switch {
	case seen == right:
		return nil
	case seen.one&^1 != 0 || seen.two&^1 != 0:
		return []*probe.Kind{oddSum}
	case s.either[pair] && seen.one+seen.two == 1 && right.one+right.two == 2:
		return []*probe.Kind{oneOfTwo}
	case seen == weights{1, 0} && right == weights{0, 1}:
		return []*probe.Kind{copiesCell}
	case seen.one > right.one:
		kinds = append(kinds, loneZero)
	case seen.one < right.one:
		kinds = append(kinds, missesDigit)
	}
	switch {
	case seen.two < right.two:
		kinds = append(kinds, missesPair)
	case seen.two == right.two:
	case pair < 10 && s.pairs[1].two == 1:
		kinds = append(kinds, zeroPair)
	case pair%10 == 0 && s.pairs[pair+1].two == 0:
		kinds = append(kinds, pairsEveryZero)
	default:
		kinds = append(kinds, extraPair)
	}
	return kinds
}

// pairRanges writes a list such as "17–19, 26", and cuts a long one short.
func pairRanges(pairs []int) string {
	var parts []string
	for start, end := 0, 0; start < len(pairs); start = end {
		for end = start + 1; end < len(pairs) && pairs[end] == pairs[end-1]+1; end++ {
		}
		part := pairName(pairs[start])
		if end > start+1 {
			part += "–" + pairName(pairs[end-1])
		}
		parts = append(parts, part)
	}
	if len(parts) > 4 {
		parts = []string{parts[0], parts[1], "…", parts[len(parts)-1]}
	}
	return strings.Join(parts, ", ")
}
