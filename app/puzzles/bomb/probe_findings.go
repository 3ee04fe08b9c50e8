package bomb

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func diagnose(l *probe.Log) *ui.Node {
	whole := l.Where(func(r *probe.Result) bool { return !hasBroken(r.Input) })
	if len(whole) >= len(twoDigitNumbers()) {
		if rule, fits := fitDigits(whole); fits {
			findSlips(l, rule, whole)
		}
	}
	return verdictGrid(l.Each(twoDigitNumbers()))
}

// A slip in a program's table makes a digit of some glyph that is one cell off, so this leaves those out.
var plainlyBroken = probe.Class{
	Name: say.Text{EN: "displays with a plainly broken glyph", KO: "뚜렷하게 깨진 자리가 있는 입력"},
	Has: func(stars string) bool {
		return hasBroken(stars) && !slices.ContainsFunc(bomb.FromStars(stars), isNearMiss)
	},
}

func findSlips(l *probe.Log, rule seenRule, whole []*probe.Result) {
	broken, found := l.Each(starsOf(brokenNumbers)), false
	if i := slices.IndexFunc(readings, func(as rune) bool { return rule.reading(brokenIndex, as).predicts(broken) }); i >= 0 {
		rule = rule.reading(brokenIndex, readings[i])
	}
	// claim says that the rule holds on a class, where it differs from the mended one.
	claim := func(kind *probe.Kind, says say.Text, on probe.Class, mended seenRule) {
		found = l.Claim(probe.Claim{Kind: kind, Says: says, On: on, Rule: rule.answer, Shows: probe.Due(rule.answer, mended.answer)}) || found
	}
	if says, misread := rule.says, rule.misread(); rule.kind != nil {
		if misread != "" {
			aside := say.Text{EN: "This leaves aside numbers that hold the digit {0}.", KO: "{0}{이/가} 들어 있는 수는 예외입니다."}
			says = say.Join(cmp.Or(says, rule.kind.Name()), aside.With(misread))
		}
		claim(rule.kind, says, probe.Class{
			Name: say.Text{EN: "displays with no broken glyph", KO: "깨진 자리가 없는 입력"},
			Has:  func(stars string) bool { return !strings.ContainsAny(digitsOf(stars), "?"+misread) },
		}, seenRule{rule.reads, rightRule.safetyTest})
	}
	for _, digit := range rule.misread() {
		glyph := int(digit - '0')
		kind, says := unknownDigit, say.Text{EN: "It answers as if it did not recognise the digit <b>{0}</>.", KO: "숫자 <b>{0}</>{을/를} 알아보지 못할 때와 같은 답을 냅니다."}
		if rule.reads[glyph] >= '0' {
			kind, says = misreadsDigit, say.Text{EN: "It answers as if <b>{0}</> were <b>{1}</>.", KO: "<b>{0}</>{을/를} <b>{2}</>{으로/로} 읽을 때와 같은 답을 냅니다."}
		}
		en, ko := alikeDigits(rule, glyph, whole)
		claim(kind, says.With(say.N(glyph), en, ko), probe.Class{
			Name: say.Text{EN: "numbers that hold the digit {0}", KO: "{0}{이/가} 들어 있는 수"}.With(say.N(glyph)),
			Has:  func(stars string) bool { return !hasBroken(stars) && strings.ContainsRune(digitsOf(stars), digit) },
		}, rule.reading(glyph, digit))
	}
	switch mended := rule.reading(brokenIndex, explodes); rule.reads[brokenIndex] {
	case explodes:
	case skipped:
		claim(skipsBroken, say.Text{}, plainlyBroken, mended)
	case stops:
		claim(stopsAtBroken, say.Text{}, plainlyBroken, mended)
	default:
		says := say.Text{EN: "It answers as if a broken glyph were <b>{0}</>.", KO: "깨진 자리를 <b>{1}</>{으로/로} 읽을 때와 같은 답을 냅니다."}
		claim(brokenAsDigit, says.With(alikeDigits(rule, brokenIndex, broken)), plainlyBroken, mended)
	}
	found = found || findNearMiss(l)
	l.Excuse(func(r *probe.Result) bool { return found && r.Wrong() && hasBroken(r.Input) })
}

// findNearMiss looks for a program that refuses most glyphs that are one cell off a digit, but not all.
func findNearMiss(l *probe.Log) bool {
	probes := l.Each(probe.Filter(l.Judge.Quick, startsWithNearMiss))
	accepted := probe.Filter(probes, (*probe.Result).Wrong)
	return 2*len(accepted) < len(probes) && l.Observe(probe.Claim{Kind: nearMiss}, accepted...)
}

// alikeDigits names what a glyph may be read as. Digits that differ by 6 give the same verdicts.
func alikeDigits(rule seenRule, glyph int, runs []*probe.Result) (en, ko string) {
	digits := probe.Filter(strings.Split("0123456789", ""), func(digit string) bool { return rule.reading(glyph, rune(digit[0])).predicts(runs) })
	if len(digits) > 2 {
		digits = digits[:1]
	}
	return strings.Join(digits, " or "), strings.Join(digits, " 또는 ")
}
