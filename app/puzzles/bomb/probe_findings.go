package bomb

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func diagnose(l *probe.Log) *ui.Node {
	whole := l.Where(func(r *probe.Result) bool { return !hasBroken(r.Input) })
	if len(whole) >= len(twoDigitNumbers()) {
		if rule, fits := fitDigits(whole); fits {
			findSlips(l, fitBrokenGlyph(l, rule), whole)
		}
	}
	return verdictGrid(l.Each(twoDigitNumbers()))
}

// A slip in a program's table makes a digit of some glyph that is one cell off, so this leaves those out.
var plainlyBroken = probe.Class{
	Name: say.Text{EN: "displays with a plainly broken glyph", KO: "뚜렷하게 깨진 자리가 있는 입력"},
	Has: func(stars string) bool {
		return hasBroken(stars) && !slices.ContainsFunc(glyphsOf(stars), isNearMiss)
	},
}

func findSlips(l *probe.Log, rule seenRule, whole []*probe.Result) {
	found := false
	// claim says that the rule holds on a class, where it differs from the mended one.
	claim := func(kind *probe.Kind, says say.Text, on probe.Class, mended seenRule) {
		has := on.Has
		on.Has = func(stars string) bool { return has(stars) && rule.answer(stars) != "" }
		found = l.Claim(probe.Claim{Kind: kind, Says: says, On: on, Rule: rule.answer, Shows: probe.Due(rule.answer, mended.answer)}) || found
	}
	if misread := rule.misread(); rule.test.kind != nil {
		says := cmp.Or(rule.test.says, rule.test.kind.Name)
		if misread != "" {
			says = say.Join(says, say.Text{EN: "This leaves aside numbers that hold the digit {0}.", KO: "{0}{이/가} 들어 있는 수는 예외입니다."}.With(misread))
		}
		claim(rule.test.kind, says, probe.Class{
			Name: say.Text{EN: "displays with no broken glyph", KO: "깨진 자리가 없는 입력"},
			Has:  func(stars string) bool { return !strings.ContainsAny(glyphsOf(stars).Digits(), "?"+misread) },
		}, seenRule{rule.readings, rightRule().test, rule.digits})
	}
	for digit, reading := range rule.readings[:brokenIndex] {
		if reading == digit {
			continue
		}
		kind, says := unknownDigit, say.Text{EN: "It answers as if it did not recognise the digit <b>{0}</>.", KO: "숫자 <b>{0}</>{을/를} 알아보지 못할 때와 같은 답을 냅니다."}
		if reading < readsExplode {
			kind, says = misreadsDigit, say.Text{EN: "It answers as if <b>{0}</> were <b>{1}</>.", KO: "<b>{0}</>{을/를} <b>{2}</>{으로/로} 읽을 때와 같은 답을 냅니다."}
		}
		en, ko := alikeDigits(rule, digit, whole)
		claim(kind, says.With(say.N(digit), en, ko), probe.Class{
			Name: say.Text{EN: "numbers that hold the digit {0}", KO: "{0}{이/가} 들어 있는 수"}.With(say.N(digit)),
			Has: func(stars string) bool {
				return !hasBroken(stars) && strings.Contains(glyphsOf(stars).Digits(), say.N(digit))
			},
		}, rule.reading(digit, digit))
	}
	switch mended := rule.reading(brokenIndex, readsExplode); rule.readings[brokenIndex] {
	case readsExplode:
	case readsSkip:
		claim(skipsBroken, say.Text{}, plainlyBroken, mended)
	case readsStop:
		claim(stopsAtBroken, say.Text{}, plainlyBroken, mended)
	default:
		en, ko := alikeDigits(rule, brokenIndex, l.Each(starsOf(brokenNumbers)))
		says := say.Text{EN: "It answers as if a broken glyph were <b>{0}</>.", KO: "깨진 자리를 <b>{1}</>{으로/로} 읽을 때와 같은 답을 냅니다."}
		claim(brokenAsDigit, says.With(en, ko), plainlyBroken, mended)
	}
	found = found || findNearMiss(l)
	l.Excuse(func(r *probe.Result) bool { return found && r.Wrong() && hasBroken(r.Input) })
}

// findNearMiss looks for a program that refuses most glyphs that are one cell off a digit, but not all.
func findNearMiss(l *probe.Log) bool {
	probes := probe.Filter(l.Each(l.Judge.Quick), func(r *probe.Result) bool { return isNearMiss(glyphsOf(r.Input)[0]) })
	accepted := probe.Filter(probes, (*probe.Result).Wrong)
	return 2*len(accepted) < len(probes) && l.Observe(nearMiss, say.Text{}, accepted)
}

// fitBrokenGlyph returns the rule with the first reading of a broken glyph that gives the runs, if any does.
func fitBrokenGlyph(l *probe.Log, rule seenRule) seenRule {
	for i := range readingCount {
		if seen := rule.reading(brokenIndex, (readsExplode+i)%readingCount); seen.predicts(l.Each(starsOf(brokenNumbers))) {
			return seen
		}
	}
	return rule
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
