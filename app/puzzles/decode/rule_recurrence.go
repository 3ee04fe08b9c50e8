package decode

import (
	"strings"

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
		Inputs: func(yield func(string) bool) {
			// The leading 1 keeps a code's zeros, and is cut off.
			for first := 10; first <= 1000; first *= 10 {
				for n := first; n < 2*first; n++ {
					if !yield(say.N(n)[1:]) {
						return
					}
				}
			}
		},
		Tried:   say.Text{EN: "The rule is right for all 1,110 codes of up to three digits.", KO: "세 자리 이하의 암호 1,110개에서 모두 맞았습니다."},
		Traps:   []string{"0", "10", "26", "27", "09", "101"},
		Naming:  "{0}",
		Want:    func(code string) string { return say.N(decode.Count(code)) },
		Run:     func(f rule.Filling, code string) string { return say.N(writtenOf(f).fill(code)[len(code)]) },
		Explain: func(f rule.Filling, code string) say.Text { return writtenOf(f).explain(code) },
		Picture: recurrenceTable,
	}
}

// writtenRecurrence is the learner's rule. Its terms are for a last letter of one digit, and of two.
type writtenRecurrence struct {
	base  int
	terms [2]writtenTerm
}

type writtenTerm struct{ low, high, back int }

func writtenOf(f rule.Filling) writtenRecurrence {
	return writtenRecurrence{f[0].Number, [2]writtenTerm{{f[1].Number, f[2].Number, f[3].Number}, {f[4].Number, f[5].Number, f[6].Number}}}
}

func (t writtenTerm) takes(digits string) bool {
	n := rule.Number(digits)
	return t.low <= n && n <= t.high
}

// fill runs the rule. A cell before dp[0] adds nothing.
func (w writtenRecurrence) fill(code string) []int {
	dp := make([]int, len(code)+1)
	dp[0] = w.base
	for i := 1; i <= len(code); i++ {
		for t, term := range w.terms {
			if i > t && i >= term.back && term.takes(code[i-t-1:i]) {
				dp[i] += dp[i-term.back]
			}
		}
	}
	return dp
}

// astray returns the first cell that the rule gets wrong, or -1 if its answer is right.
func (w writtenRecurrence) astray(code string) int {
	dp, trace := w.fill(code), decode.NewTrace(code)
	for i, count := range dp {
		if count != trace.Cell(uint64(i)) && dp[len(code)] != trace.Cell(trace.Last()) {
			return i
		}
	}
	return -1
}

func (w writtenRecurrence) explain(code string) say.Text {
	i := w.astray(code)
	for t, term := range w.terms[:min(i, 2)] {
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
	}.With(say.N(w.base))
}

func recurrenceTable(f rule.Filling, code string) *ui.Node {
	indexes := rule.Row{Label: say.Same("i"), Class: "index"}
	digits := rule.Row{Label: say.Text{EN: "digit", KO: "숫자"}, Class: "given"}
	yours := rule.Row{Label: say.Text{EN: "your dp[i]", KO: "내 dp[i]"}, Class: "yours"}
	for i := range len(code) + 1 {
		indexes.Add(say.N(i))
		digits.Add(code[max(i-1, 0):i])
		if f == nil {
			yours.Add("?")
		} else {
			yours.Add(say.N(writtenOf(f).fill(code)[i]))
		}
	}
	if f == nil {
		meaning := say.Text{EN: "dp[i] counts the words for the first i digits.", KO: "dp[i]는 앞 i자리의 경우의 수입니다."}
		return ui.Div("rule-column", rule.Table(-1, indexes, digits, yours), ui.P("rule-note", meaning))
	}
	var words []string
	for _, cutting := range wordCuttings(code) {
		word, _ := spell(cutting)
		words = append(words, word)
	}
	truth := say.Text{EN: "Its words: <code>{0}</>", KO: "실제 단어: <code>{0}</>"}.With(strings.Join(words, " "))
	if words == nil {
		truth = say.Text{EN: "No word is written this way.", KO: "이렇게 적히는 단어는 없습니다."}
	}
	return ui.Div("rule-column", rule.Table(writtenOf(f).astray(code), indexes, digits, yours), ui.P("rule-note", truth))
}
