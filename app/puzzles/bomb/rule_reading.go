package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// The blanks of the rule.
const (
	startBlank = iota
	brokenBlank
	factorBlank
	keepBlank
	safeBlank
)

func readingRule() rule.Rule {
	return rule.Rule{
		Lines: []rule.Line{
			{Words: say.Text{EN: "Start with r = _. For each glyph:", KO: "r = _에서 시작해 한 자리씩:"}},
			{Class: "inner", Words: say.Text{EN: "if it is no digit, _", KO: "숫자가 아니면 _"}},
			{Class: "read inner", Words: say.Text{EN: "r = r × _ + its digit", KO: "r = r × _ + 읽은 숫자"}},
			{Class: "read inner", Words: say.Text{EN: "keep _", KO: "남길 값은 _"}},
			{Words: say.Text{EN: "At the end, BEER!! if _", KO: "끝에 _이면 BEER!!"}},
		},
		Blanks: []rule.Blank{
			startBlank:  {Name: say.Text{EN: "First r", KO: "r의 초기값"}, Options: say.Same("0|1|10")},
			brokenBlank: {Name: say.Text{EN: "A broken glyph", KO: "깨진 자리"}, Options: say.Text{EN: "skip it|read 0|BOOM!!", KO: "건너뛰기|0으로 읽기|BOOM!!"}},
			factorBlank: {Name: say.Text{EN: "Multiply by", KO: "곱하는 수"}, Options: say.Same("0|1|4|6|10")},
			keepBlank:   {Name: say.Text{EN: "What to keep", KO: "남길 값"}, Options: say.Text{EN: "all of r|r mod 3|r mod 6|r mod 10", KO: "r 전체|r mod 3|r mod 6|r mod 10"}},
			safeBlank:   {Name: say.Text{EN: "When it is safe", KO: "안전할 조건"}, Options: say.Same("r = 0|r mod 2 = 0|r mod 3 = 0|r mod 6 = 0")},
		},
		Shown:   "02420",
		Example: "1428",
		Goal:    say.Text{EN: "Only a multiple of 6 is safe, as 1428 is.", KO: "1428처럼 6의 배수일 때만 안전합니다."},
		Inputs:  cases.Strings("0123456789?", bomb.JudgeMinGlyphs, 3),
		Tried:   say.Text{EN: "The rule is right for every number of two or three digits, whole or with broken glyphs.", KO: "두세 자리의 모든 수에서, 깨진 자리가 있을 때도 맞았습니다."},
		Traps:   []string{"00", "12", "16", "33", "6?", "114"},
		Want:    func(digits string) string { return bomb.Solve(displayOf(digits)).String() },
		Answer:  func(f rule.Filling, digits string) string { return verdictWord(readByRule(f, digits).safe) },
		Explain: func(f rule.Filling, digits string) rule.Run { return readByRule(f, digits).table() },
	}
}

// ruleReading is what the learner's rule makes of a display, which is digits with "?" for a broken glyph.
type ruleReading struct {
	filling rule.Filling
	digits  string
	// values holds r after each glyph, up to one that sets the bomb off.
	values []int
	safe   bool
}

// moduli holds the modulus of each option that takes a remainder.
var moduli = map[string]int{"r mod 3": 3, "r mod 6": 6, "r mod 10": 10, "r mod 2 = 0": 2, "r mod 3 = 0": 3, "r mod 6 = 0": 6}

func readByRule(f rule.Filling, digits string) ruleReading {
	reading, r := ruleReading{filling: f, digits: digits}, f.Number(startBlank)
	reduced := func(n, blank int) int {
		if modulus, reduces := moduli[f[blank]]; reduces {
			return n % modulus
		}
		return n
	}
	for i := range len(digits) {
		digit := rule.Number(digits[i : i+1])
		if digit < 0 && f[brokenBlank] == "BOOM!!" {
			return reading
		}
		if digit >= 0 || f[brokenBlank] == "read 0" {
			r = reduced(r*f.Number(factorBlank)+max(digit, 0), keepBlank)
		}
		reading.values = append(reading.values, r)
	}
	reading.safe = reduced(r, safeBlank) == 0
	return reading
}

// astray returns the glyph at which a wrong reading loses the number's remainder, or the last if it never does.
func (r ruleReading) astray() int {
	if broken := strings.Index(r.digits, "?"); broken >= 0 {
		return broken
	}
	last := len(r.digits) - 1
	for i := range last {
		if r.lost(i) && r.lost(last) {
			return i
		}
	}
	return last
}

func (r ruleReading) lost(i int) bool {
	return (r.values[i]-rule.Number(r.digits[:i+1]))%bomb.Divisor != 0
}

func (r ruleReading) fault(i int) say.Text {
	if r.digits[i] == '?' && r.filling[brokenBlank] == "skip it" {
		return say.Text{EN: "Your rule skips the broken glyph, and cuts the wire. But with one broken glyph there is no number at all.", KO: "내 규칙은 깨진 자리를 건너뛰고 전선을 자릅니다. 하지만 한 자리라도 깨지면 수가 아닙니다."}
	}
	if r.digits[i] == '?' {
		return say.Text{EN: "Your rule reads the broken glyph as 0, and cuts the wire. But with one broken glyph there is no number at all.", KO: "내 규칙은 깨진 자리를 0으로 읽고 전선을 자릅니다. 하지만 한 자리라도 깨지면 수가 아닙니다."}
	}
	number := rule.Number(r.digits[:i+1])
	words := say.Text{EN: "{0} is a multiple of 6. But your r ends as {1}, which fails your test {4}.", KO: "{0}{은/는} 6의 배수입니다. 그런데 내 r은 {1}{으로/로} 끝나서 조건 {4}에 맞지 않습니다."}
	if r.lost(i) {
		words = say.Text{EN: "The number so far is {0}, but your r is {1}. Divided by 6, one leaves {2} and the other {3}.", KO: "여기까지 읽은 수는 {0}인데 내 r은 {1}입니다. 6으로 나눈 나머지가 각각 {2}, {3}{으로/로} 다릅니다."}
	} else if r.safe {
		words = say.Text{EN: "Your r ends as {1}, which passes your test {4}. But {0} is no multiple of 6: it leaves {2}.", KO: "내 r은 {1}{으로/로} 끝나서 조건 {4}에 맞습니다. 하지만 {0}{을/를} 6으로 나누면 {2}{이/가} 남습니다."}
	}
	return words.With(say.N(number), say.N(r.values[i]), say.N(number%bomb.Divisor), say.N(r.values[i]%bomb.Divisor), r.filling[safeBlank])
}

func (r ruleReading) table() rule.Run {
	run := rule.Run{
		Labels: [3]say.Text{{EN: "glyph", KO: "모양"}, {EN: "so far", KO: "읽은 수"}, {EN: "your r", KO: "내 r"}},
		Astray: r.astray(), Fault: r.fault(r.astray()),
	}
	for i, glyph := range displayOf(r.digits) {
		number, value := "–", "–"
		if soFar := rule.Number(r.digits[:i+1]); soFar >= 0 {
			number = say.N(soFar)
		}
		if i < len(r.values) {
			value = say.N(r.values[i])
		}
		run.AddColumn(lampGrid(glyph, 0), number, value)
	}
	return run
}
