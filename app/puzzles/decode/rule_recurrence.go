package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/decode"
)

func recurrenceRule() rule.Rule {
	lowest, highest := say.Text{EN: "Lowest", KO: "최솟값"}, say.Text{EN: "Highest", KO: "최댓값"}
	back := say.Text{EN: "Cells back", KO: "몇 칸 앞"}
	one, two := say.Text{EN: "One digit:", KO: "한 자리:"}, say.Text{EN: "Two digits:", KO: "두 자리:"}
	return rule.Rule{
		Lines: []rule.Line{
			{Words: say.Text{EN: "With no digits, dp[0] = _", KO: "초기값 dp[0] = _"}},
			{Class: "read", Words: say.Text{EN: "If the last digit is _ to _,", KO: "끝 한 자리가 _ ~ _이면"}},
			{Class: "read inner", Words: say.Same("dp[i] += dp[i − _]")},
			{Class: "second", Words: say.Text{EN: "If the last two are _ to _,", KO: "끝 두 자리가 _ ~ _이면"}},
			{Class: "second inner", Words: say.Same("dp[i] += dp[i − _]")},
		},
		Blanks: []rule.Blank{
			{Name: say.Text{EN: "Base case", KO: "초기값"}, Options: say.Same("0|1|2")},
			{Name: say.Join(one, lowest), Options: say.Same("0|1|2")},
			{Name: say.Join(one, highest), Options: say.Same("6|9|26")},
			{Name: say.Join(one, back), Options: say.Same("1|2|3")},
			{Name: say.Join(two, lowest), Options: say.Same("1|9|10|11")},
			{Name: say.Join(two, highest), Options: say.Same("25|26|27|99")},
			{Name: say.Join(two, back), Options: say.Same("1|2|3")},
		},
		Shown:   "1110211",
		Example: courseCode,
		Goal:    say.Text{EN: "dp[i] counts the words for the first i digits.", KO: "dp[i]는 앞 i자리의 경우의 수입니다."},
		Inputs:  mistakes.Catalog.Small(),
		Tried:   say.Text{EN: "The rule is right for all 1,110 codes of up to three digits.", KO: "세 자리 이하의 암호 1,110개에서 모두 맞았습니다."},
		Traps:   []string{"0", "10", "26", "27", "09", "101"},
		Want:    func(code string) string { return say.N(decode.Count(code)) },
		Answer:  func(f rule.Filling, code string) string { return say.N(fillByRule(f, code)[len(code)]) },
		Explain: recurrenceTable,
	}
}

// writtenTerm is the part of the learner's rule for a last letter of one digit, or of two.
type writtenTerm struct{ low, high, back int }

func termsOf(f rule.Filling) []writtenTerm {
	return []writtenTerm{{f.Number(1), f.Number(2), f.Number(3)}, {f.Number(4), f.Number(5), f.Number(6)}}
}

func (t writtenTerm) takes(digits string) bool {
	n := rule.Number(digits)
	return t.low <= n && n <= t.high
}

// fillByRule runs the rule. A cell before dp[0] adds nothing.
func fillByRule(f rule.Filling, code string) []int {
	dp := make([]int, len(code)+1)
	dp[0] = f.Number(0)
	for i := 1; i <= len(code); i++ {
		for t, term := range termsOf(f) {
			if i > t && i >= term.back && term.takes(code[i-t-1:i]) {
				dp[i] += dp[i-term.back]
			}
		}
	}
	return dp
}

// recurrenceFault says why dp[i] is wrong, where all the cells before it are right.
func recurrenceFault(f rule.Filling, code string, i int) say.Text {
	for t, term := range termsOf(f)[:min(i, 2)] {
		digits := code[i-t-1 : i]
		switch letter := letterFor(digits); {
		case letter == "" && term.takes(digits):
			return say.Text{
				EN: "Your rule takes <b>{0}</> for a letter, as it lies in {1} to {2}. But no letter is written {0}.",
				KO: "내 규칙은 {1} ~ {2} 범위에 드는 <b>{0}</>{을/를} 글자로 봅니다. 하지만 {0}{으로/로} 적는 글자는 없습니다.",
			}.With(digits, say.N(term.low), say.N(term.high))
		case letter != "" && !term.takes(digits):
			return say.Text{
				EN: "<b>{0}</> is the letter {3}, but your range of {1} to {2} leaves it out.",
				KO: "<b>{0}</>{은/는} 글자 {3}인데, 내 규칙의 범위 {1} ~ {2}에서 빠져 있습니다.",
			}.With(digits, say.N(term.low), say.N(term.high), letter)
		case letter != "" && term.back != len(digits):
			return say.Text{
				EN: "The letter {0} uses up {1} {1|digit|digits} of {2}, but your rule goes back {3} {3|cell|cells}.",
				KO: "{2}에서 마지막 글자 {0}{이/가} 차지하는 것은 {1}자리인데, 내 규칙은 {3}칸 앞의 값을 더합니다.",
			}.With(letter, say.N(len(digits)), code[:i], say.N(term.back))
		}
	}
	return say.Text{
		EN: "The first letter of every word adds dp[0], so your dp[0] = {0} counts each word {0} times.",
		KO: "모든 단어는 첫 글자에서 dp[0]을 더합니다. dp[0] = {0}이면 단어 하나를 {0}번 세게 됩니다.",
	}.With(f[0])
}

func recurrenceTable(f rule.Filling, code string) rule.Run {
	run := rule.Run{
		Labels: [3]say.Text{say.Same("i"), {EN: "digit", KO: "숫자"}, {EN: "your dp[i]", KO: "내 dp[i]"}},
		Note:   say.Text{EN: "No word is written this way.", KO: "이렇게 적히는 단어는 없습니다."},
	}
	if words := wordsOf(code); words != nil {
		run.Note = say.Text{EN: "Its words: <code>{0}</>", KO: "실제 단어: <code>{0}</>"}.With(strings.Join(words, " "))
	}
	for i, count := range fillByRule(f, code) {
		run.AddColumn(ui.Text(say.N(i)), code[max(i-1, 0):i], say.N(count))
		if run.Fault.IsZero() && count != decode.Count(code[:i]) {
			run.Astray, run.Fault = i, recurrenceFault(f, code, i)
		}
	}
	return run
}
