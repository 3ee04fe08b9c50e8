package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func diagnose(l *probe.Log) *ui.Node {
	grid := twoDigitNumbers()
	if fit := l.Each(slices.Concat(grid[1:], starsOf(fitNumbers))); !l.Settled && len(l.Answered()) >= len(fit)/2 {
		if rule, fits := fitDigits(fit); fits && rule.predicts(l.Each(starsOf(freshNumbers))) {
			findSlips(l, rule)
		}
	}
	return verdictGrid(l.Each(grid))
}

func findSlips(l *probe.Log, rule seenRule) {
	rule = fitBrokenGlyph(l, rule)
	right, wrong := rightRule(), l.Explain(rule.answer)
	if rule.test.kind != nil {
		l.Find(rule.test.kind, rule.test.says, probe.Due(wrong, seenRule{rule.readings, right.test, rule.digits}.answer))
	}
	whole := l.Where(func(r *probe.Result) bool { return !hasBroken(r) })
	for digit, reading := range rule.readings[:brokenIndex] {
		due := probe.Due(wrong, rule.reading(digit, digit).answer)
		if reading >= readsExplode {
			l.Find(unknownDigit, say.Text{EN: "It does not recognise the digit <b>{0}</>.", KO: "숫자 <b>{0}</>{을/를} 알아보지 못합니다."}.With(say.N(digit)), due)
		} else {
			en, ko := alikeDigits(rule, digit, whole)
			l.Find(misreadsDigit, say.Text{
				EN: "It reads <b>{0}</> as if it were <b>{1}</>.", KO: "<b>{0}</>{을/를} <b>{2}</>{으로/로} 읽을 때와 같은 답을 냅니다.",
			}.With(say.N(digit), en, ko), due)
		}
	}
	due := probe.Due(wrong, rule.reading(brokenIndex, readsExplode).answer)
	switch rule.readings[brokenIndex] {
	case readsExplode:
		nearMisses := l.Where(func(r *probe.Result) bool { return isNearMiss(r.Input) })
		accepted := probe.Filter(nearMisses, func(r *probe.Result) bool { return r.Wrong() && r.Unexplained() })
		if len(accepted) == 0 || len(accepted) == len(nearMisses) {
			return // it accepts no broken glyph, or any
		}
		l.Find(nearMiss, say.Text{}, accepted)
	case readsSkip:
		l.Find(skipsBroken, say.Text{}, due)
	case readsStop:
		l.Find(stopsAtBroken, say.Text{}, due)
	default:
		en, ko := alikeDigits(rule, brokenIndex, l.Each(starsOf(fitBroken+" "+freshBroken)))
		l.Find(brokenAsDigit, say.Text{
			EN: "It reads a broken glyph as if it were <b>{0}</>.", KO: "깨진 자리를 <b>{1}</>{으로/로} 읽을 때와 같은 답을 냅니다.",
		}.With(en, ko), due)
	}
	probe.Excuse(l.Where(func(r *probe.Result) bool { return r.Wrong() && hasBroken(r) }))
}

func hasBroken(r *probe.Result) bool { return strings.Contains(judgeDisplay(r.Input).Digits(), "?") }

// fitBrokenGlyph works with one broken pattern, and believes the result if it holds for others too.
// A few of those may differ, since a slip in the program's table makes a digit of one.
func fitBrokenGlyph(l *probe.Log, rule seenRule) seenRule {
	var rules []seenRule
	for i := range readingCount {
		rules = append(rules, rule.reading(brokenIndex, (readsExplode+i)%readingCount))
	}
	seen, fits := firstToPredict(rules, l.Each(starsOf(fitBroken)))
	if !fits || !seen.predicts(l.Each(starsOf(freshBroken))) {
		return rule
	}
	unforeseen := l.Where(func(r *probe.Result) bool {
		return isNearMiss(r.Input) && !probe.Rule(seen.answer).Predicts([]*probe.Result{r}, 0)
	})
	if len(unforeseen) > 2 {
		return rule
	}
	return seen
}

// alikeDigits names what a glyph may be read as. Digits that differ by 6 give the same verdicts.
func alikeDigits(rule seenRule, glyph int, runs []*probe.Result) (en, ko string) {
	var digits []string
	for digit := range brokenIndex {
		if digit == rule.readings[glyph] || rule.reading(glyph, digit).predicts(runs) {
			digits = append(digits, say.N(digit))
		}
	}
	if len(digits) > 2 {
		digits = digits[:1]
	}
	return strings.Join(digits, " or "), strings.Join(digits, " 또는 ")
}
