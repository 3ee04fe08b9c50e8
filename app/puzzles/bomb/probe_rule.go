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
	readsExplode = 10 + iota
	readsSkip
	readsStop // it and all after it are left out
	readingCount
)

// brokenIndex follows the ten digits in a rule's readings.
const brokenIndex = 10

// safetyTest is how a program decides, from the digits that it has read.
type safetyTest struct {
	kind *probe.Kind // nil for the right test
	says say.Text
	safe func(digits []int) bool
	// seen returns the glyphs that it looks at, if that is not all of them.
	seen func(glyphs string) string
}

// seenRule stands for a program: how it reads each glyph, and what it then tests.
type seenRule struct {
	readings [brokenIndex + 1]int
	test     safetyTest
	// digits remembers each display, since thousands of rules are tried on the same few.
	digits map[string]string
}

func rightRule() seenRule {
	return seenRule{
		readings: [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, readsExplode},
		test:     safetyTest{safe: leaves(10, bomb.Divisor, 0)},
		digits:   map[string]string{},
	}
}

// answer gives none where no digit is left to test, since programs differ there.
func (s seenRule) answer(stars string) string {
	shown, known := s.digits[stars]
	if !known {
		shown = glyphsOf(stars).Digits()
		s.digits[stars] = shown
	}
	if s.test.seen != nil {
		shown = s.test.seen(shown)
	}
	digits := make([]int, 0, bomb.JudgeMaxGlyphs)
	for _, c := range shown {
		reading := s.readings[min(int(c-'0'), brokenIndex)]
		if reading == readsExplode {
			return verdictWord(false)
		}
		if reading == readsStop {
			break
		}
		if reading != readsSkip {
			digits = append(digits, reading)
		}
	}
	if len(digits) == 0 {
		return ""
	}
	return verdictWord(s.test.safe(digits))
}

func (s seenRule) reading(glyph, reading int) seenRule {
	s.readings[glyph] = reading
	return s
}

func (s seenRule) predicts(runs []*probe.Result) bool {
	agreeing := 0
	for _, r := range runs {
		if answer := s.answer(r.Input); answer == r.Answer && answer != "" {
			agreeing++
		} else if answer != "" && r.Answer != "" {
			return false
		}
	}
	return 2*agreeing >= len(runs)
}

// fitDigits returns the plainest rule that gives the runs: it has the fewest slips, up to two.
func fitDigits(runs []*probe.Result) (seenRule, bool) {
	// Most rules fail on a wrong answer, so with those first each is soon ruled out.
	runs = append(probe.Filter(runs, (*probe.Result).Wrong), probe.Filter(runs, func(r *probe.Result) bool { return !r.Wrong() })...)
	right := rightRule()
	withTests := []seenRule{right}
	for _, test := range wrongTests() {
		withTests = append(withTests, seenRule{right.readings, test, right.digits})
	}
	misreadOnce := misreadings(right, 0)
	for _, rules := range [][]seenRule{withTests, misreadOnce} {
		if rule, ok := firstToPredict(rules, runs); ok {
			return rule, true
		}
	}
	for _, first := range append(misreadOnce, withTests[1:]...) {
		from := 0
		if misread := first.misread(); misread != "" {
			from = int(misread[0]-'0') + 1
		}
		if rule, ok := firstToPredict(misreadings(first, from), runs); ok && rule.tellsApart(runs) {
			return rule, true
		}
	}
	return right, false
}

// misread lists the digits that the rule does not read as themselves.
func (s seenRule) misread() (digits string) {
	for digit, reading := range s.readings[:brokenIndex] {
		if reading != digit {
			digits += say.N(digit)
		}
	}
	return digits
}

// tellsApart reports whether the runs show a rule's test at work on digits that it reads rightly. Two
// slips that only add up to one verdict for everything explain nothing.
func (s seenRule) tellsApart(runs []*probe.Result) bool {
	return slices.ContainsFunc(runs, func(r *probe.Result) bool {
		return r.Answer == verdictWord(true) && !strings.ContainsAny(glyphsOf(r.Input).Digits(), s.misread())
	})
}

// misreadings changes how one digit is read, from the given one up.
func misreadings(rule seenRule, from int) (rules []seenRule) {
	for digit := from; digit < brokenIndex; digit++ {
		for reading := readingCount - 1; reading >= 0; reading-- {
			if reading != digit {
				rules = append(rules, rule.reading(digit, reading))
			}
		}
	}
	return rules
}

func firstToPredict(rules []seenRule, runs []*probe.Result) (seenRule, bool) {
	for _, rule := range rules {
		if rule.predicts(runs) {
			return rule, true
		}
	}
	return seenRule{}, false
}

// leaves tests the remainder of the digits, read as a number in some base.
func leaves(base, divisor, remainder int) func(digits []int) bool {
	return func(digits []int) bool {
		r := 0
		for _, digit := range digits {
			r = (r*base + digit) % divisor
		}
		return r == remainder
	}
}

func wrongTests() []safetyTest {
	right := leaves(10, bomb.Divisor, 0)
	tests := []safetyTest{
		{kind: lastDigitOnly, safe: leaves(0, bomb.Divisor, 0)},
		{kind: digitSum, safe: leaves(1, bomb.Divisor, 0)},
		{kind: swapsVerdicts, safe: func(digits []int) bool { return !right(digits) }},
		{kind: skipsLastGlyph, safe: right, seen: func(glyphs string) string { return glyphs[:len(glyphs)-1] }},
		{kind: skipsFirstGlyph, safe: right, seen: func(glyphs string) string { return glyphs[1:] }},
		{kind: alwaysSafe, safe: func([]int) bool { return true }},
		{kind: trailingSpace, safe: func(digits []int) bool {
			// Of the even digits, 2 and 6 have a row that ends with a space.
			return right(digits) && digits[len(digits)-1]%4 != 2
		}},
		{kind: backwards, safe: func(digits []int) bool {
			// 10, 100 and so on all leave 4, so only the digit in the ones place is told from the rest.
			return right(append(digits[1:len(digits):len(digits)], digits[0]))
		}},
	}
	for _, divisor := range [...]int{2, 3, 4, 5, 7, 8, 9, 10, 12} {
		says := say.Text{EN: "It says BEER!! for the multiples of <b>{0}</>.", KO: "<b>{0}</>의 배수일 때 BEER!!를 출력합니다."}
		tests = append(tests, safetyTest{kind: otherDivisor, says: says.With(say.N(divisor)), safe: leaves(10, divisor, 0)})
	}
	for remainder := 1; remainder < bomb.Divisor; remainder++ {
		says := say.Text{EN: "It says BEER!! when the remainder by 6 is <b>{0}</>.", KO: "6으로 나눈 나머지가 <b>{0}</>일 때 BEER!!를 출력합니다."}
		tests = append(tests, safetyTest{kind: otherRemainder, says: says.With(say.N(remainder)), safe: leaves(10, bomb.Divisor, remainder)})
	}
	for _, base := range [...]int{8, 9, 11} {
		says := say.Text{EN: "It answers as if each step multiplied by <b>{0}</>.", KO: "자리마다 <b>{0}</>{을/를} 곱할 때와 같은 답을 냅니다."}
		tests = append(tests, safetyTest{kind: otherBase, says: says.With(say.N(base)), safe: leaves(base, bomb.Divisor, 0)})
	}
	for count := 1; count < bomb.JudgeMaxGlyphs; count++ {
		says := say.Text{EN: "It answers for the first <b>{0}</> {0|glyph|glyphs} alone.", KO: "앞의 <b>{0}</>자리만 보고 답합니다."}
		tests = append(tests, safetyTest{firstGlyphs, says.With(say.N(count)), right, func(glyphs string) string { return glyphs[:min(count, len(glyphs))] }})
	}
	return tests
}
