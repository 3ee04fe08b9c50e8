package decode

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// diagnose returns the map of pairs, if the program follows one.
func diagnose(l *probe.Log, judge decode.Judge) *ui.Node {
	if l.Settled || findSkippedLast(l, judge) {
		return nil
	}
	findLeadingZero(l)
	findSelfPair(l)
	rule, holds := fitRule(l, judge)
	if !holds {
		findUnreduced(l, judge.Answer)
		return nil
	}
	findReduction(l, &rule, judge)
	wrong := l.Explain(rule.answer)
	findPairs(l, rule, wrong)
	mended := rule
	mended.base = [2]int{1, 1}
	l.Find(baseCase, say.Text{
		EN: "It counts as if it began with <code>dp[0] = {0}</> and <code>dp[1] = {1}</>.",
		KO: "초기값이 <code>dp[0] = {0}</>, <code>dp[1] = {1}</>일 때와 같은 답을 냅니다.",
	}.With(say.N(rule.base[0]), say.N(rule.base[1])), probe.Due(wrong, mended.answer))
	if len(wrong) > 0 {
		probe.Excuse(l.Where(func(r *probe.Result) bool { return r.Wrong() && len(r.Input) > ruleDigits }))
	}
	return pairMap(l, rule)
}

// findSkippedLast has nothing to fit, so every run is a fresh one. Skipping the first digit needs no
// such rule: it gives the same answers as dp[0] = 0.
func findSkippedLast(l *probe.Log, judge decode.Judge) bool {
	rule := probe.Rule(func(code string) string {
		if len(code) == 1 || code[0] == '0' || len(code) > 20 {
			return ""
		}
		return judge.Answer(code[:len(code)-1])
	})
	if !rule.Predicts(l.Answered(), len(freshCodes)) {
		return false
	}
	l.Find(skipsLast, say.Text{}, l.Explain(rule))
	probe.Excuse(l.Where((*probe.Result).Wrong))
	return true
}

func findLeadingZero(l *probe.Log) {
	wrong := l.Where(func(r *probe.Result) bool { return r.Input[0] == '0' && r.Wrong() })
	withoutZeros := probe.Rule(func(code string) string {
		if code = strings.TrimLeft(code, "0"); code == "" {
			return ""
		}
		return l.Of(code).Answer
	})
	switch {
	case l.Of("0").Answer != "0":
		l.Find(leadingZero, say.Text{}, wrong)
	case withoutZeros.Predicts(l.Each(zeroLedCodes), 5):
		l.Find(dropsZeros, say.Text{}, wrong)
	default:
		l.Find(onlyZero, say.Text{}, wrong)
	}
}

// findSelfPair looks for a lone digit that is read twice: 11 and 22 are letters, and 33 to 99 are not.
func findSelfPair(l *probe.Log) {
	rule := probe.Rule(func(code string) string {
		if len(code) > 1 || code == "0" {
			return ""
		}
		return say.N(decode.Count(code + code))
	})
	if rule.Predicts(l.Answered(), 4) {
		l.Find(selfPair, say.Text{}, l.Explain(rule))
	}
}

// findPairs makes one finding of all the pairs that differ in the same way.
func findPairs(l *probe.Log, rule seenRule, wrong []*probe.Result) {
	for _, slip := range pairSlips {
		mended, pairs := rule, []int(nil)
		for pair := range rule.pairs {
			if slices.Contains(rule.slipsAt(pair), slip.kind) {
				pairs = append(pairs, pair)
				if right := rightWeights(pair); slip.mendsOne && slip.mendsTwo {
					mended.pairs[pair] = right
				} else if slip.mendsOne {
					mended.pairs[pair].one = right.one
				} else {
					mended.pairs[pair].two = right.two
				}
			}
		}
		if len(pairs) > 0 {
			w := rule.pairs[pairs[0]]
			l.Find(slip.kind, slip.says.With(pairRanges(pairs), pairName(pairs[0]), say.N(w.one), say.N(w.two)), probe.Due(wrong, mended.answer))
		}
	}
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
