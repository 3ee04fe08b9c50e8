package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// A glyph is read as a digit, or as one of these.
const (
	explodes = '!'
	skipped  = -1  // strings.Map drops it
	stops    = '.' // it and all after it are left out
)

// brokenIndex follows the ten digits in a rule's readings.
const brokenIndex = 10

// readings are all that a glyph may be read as, the likeliest first.
var readings = append([]rune{explodes, skipped, stops}, []rune("0123456789")...)

// safetyTest is how a program decides, from the digits that it has read.
type safetyTest struct {
	kind *probe.Kind // nil for the right test
	says say.Text
	safe func(digits string) bool
	// seen returns the glyphs that it looks at, if that is not all of them.
	seen func(glyphs string) string
}

// seenRule stands for a program: how it reads each glyph, and what it then tests.
type seenRule struct {
	reads [brokenIndex + 1]rune
	*safetyTest
}

var rightRule = seenRule{[...]rune{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9', explodes}, &safetyTest{safe: leaves(10, bomb.Divisor, 0)}}

func (s seenRule) answer(stars string) string { return s.answerFor(digitsOf(stars)) }

// answerFor gives none where no digit is left to test, since programs differ there.
func (s seenRule) answerFor(glyphs string) string {
	if s.seen != nil {
		glyphs = s.seen(glyphs)
	}
	read := strings.Map(func(glyph rune) rune { return s.reads[min(glyph-'0', brokenIndex)] }, glyphs)
	if read, _, _ = strings.Cut(read, string(stops)); read == "" {
		return ""
	}
	return verdictWord(!strings.ContainsRune(read, explodes) && s.safe(read))
}

func (s seenRule) reading(glyph int, as rune) seenRule {
	s.reads[glyph] = as
	return s
}

func (s seenRule) predicts(runs []*probe.Result) bool {
	return probe.Rule(s.answer).Predicts(runs, (len(runs)+1)/2)
}

// misread lists the digits that the rule does not read as themselves.
func (s seenRule) misread() (digits string) {
	for digit, as := range s.reads[:brokenIndex] {
		if as != rightRule.reads[digit] {
			digits += say.N(digit)
		}
	}
	return digits
}

// fitDigits returns the plainest rule that gives the runs: it has the fewest slips, up to two.
func fitDigits(runs []*probe.Result) (seenRule, bool) {
	// Most rules fail on a wrong answer, so with those first each is soon ruled out.
	runs = append(probe.Filter(runs, (*probe.Result).Wrong), probe.Filter(runs, func(r *probe.Result) bool { return !r.Wrong() })...)
	glyphs := map[string]string{} // Thousands of rules are tried, so each display is read only once.
	for _, r := range runs {
		glyphs[r.Input] = digitsOf(r.Input)
	}
	var mistested []seenRule
	for _, test := range wrongTests() {
		mistested = append(mistested, seenRule{rightRule.reads, test})
	}
	rules := slices.Concat([]seenRule{rightRule}, mistested, misreadings(rightRule))
	for _, first := range append(misreadings(rightRule), mistested...) {
		rules = append(rules, misreadings(first)...)
	}
	for _, rule := range rules {
		// Two slips that only add up to one verdict for everything explain nothing.
		atWork := func(r *probe.Result) bool {
			return r.Answer == verdictWord(true) && !strings.ContainsAny(glyphs[r.Input], rule.misread())
		}
		answer := probe.Rule(func(stars string) string { return rule.answerFor(glyphs[stars]) })
		if answer.Predicts(runs, (len(runs)+1)/2) && slices.ContainsFunc(runs, atWork) {
			return rule, true
		}
	}
	return rightRule, false
}

// misreadings changes how one more digit is read.
func misreadings(rule seenRule) (rules []seenRule) {
	for digit := range brokenIndex {
		for _, as := range readings {
			rules = append(rules, rule.reading(digit, as))
		}
	}
	return rules
}

// leaves tests the remainder of the digits, read as a number in some base.
func leaves(base, divisor, remainder int) func(digits string) bool {
	return func(digits string) bool {
		r := 0
		for _, digit := range digits {
			r = (r*base + int(digit-'0')) % divisor
		}
		return r == remainder
	}
}

func wrongTests() []*safetyTest {
	right := rightRule.safe
	tests := []*safetyTest{
		{kind: lastDigitOnly, safe: leaves(0, bomb.Divisor, 0)},
		{kind: digitSum, safe: leaves(1, bomb.Divisor, 0)},
		{kind: swapsVerdicts, safe: func(digits string) bool { return !right(digits) }},
		{kind: skipsLastGlyph, safe: right, seen: func(glyphs string) string { return glyphs[:len(glyphs)-1] }},
		{kind: skipsFirstGlyph, safe: right, seen: func(glyphs string) string { return glyphs[1:] }},
		{kind: alwaysSafe, safe: func(string) bool { return true }},
		// Of the even digits, 2 and 6 have a row that ends with a space.
		{kind: trailingSpace, safe: func(digits string) bool { return right(digits) && strings.TrimRight(digits, "26") == digits }},
		// 10, 100 and so on all leave 4, so only the digit in the ones place is told from the rest.
		{kind: backwards, safe: func(digits string) bool { return right(digits[1:] + digits[:1]) }},
	}
	for _, divisor := range [...]int{2, 3, 4, 5, 7, 8, 9, 10, 12} {
		says := say.Text{EN: "It says BEER!! for the multiples of <b>{0}</>.", KO: "<b>{0}</>의 배수일 때 BEER!!를 출력합니다."}
		tests = append(tests, &safetyTest{kind: otherDivisor, says: says.With(say.N(divisor)), safe: leaves(10, divisor, 0)})
	}
	for remainder := 1; remainder < bomb.Divisor; remainder++ {
		says := say.Text{EN: "It says BEER!! when the remainder by 6 is <b>{0}</>.", KO: "6으로 나눈 나머지가 <b>{0}</>일 때 BEER!!를 출력합니다."}
		tests = append(tests, &safetyTest{kind: otherRemainder, says: says.With(say.N(remainder)), safe: leaves(10, bomb.Divisor, remainder)})
	}
	for _, base := range [...]int{8, 9, 11} {
		says := say.Text{EN: "It answers as if each step multiplied by <b>{0}</>.", KO: "자리마다 <b>{0}</>{을/를} 곱할 때와 같은 답을 냅니다."}
		tests = append(tests, &safetyTest{kind: otherBase, says: says.With(say.N(base)), safe: leaves(base, bomb.Divisor, 0)})
	}
	for count := 1; count < bomb.JudgeMaxGlyphs; count++ {
		says := say.Text{EN: "It answers for the first <b>{0}</> {0|glyph|glyphs} alone.", KO: "앞의 <b>{0}</>자리만 보고 답합니다."}
		tests = append(tests, &safetyTest{firstGlyphs, says.With(say.N(count)), right, func(glyphs string) string { return glyphs[:min(count, len(glyphs))] }})
	}
	return tests
}
