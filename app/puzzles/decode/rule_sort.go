package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/decode"
)

// wordsToSort are the words of courseCode, in an order that mixes the two piles.
var wordsToSort = [...]string{"BEAN", "YKD", "BEAAD", "YAN", "BEKD", "YAAD"}

// wordPile holds the words whose last letter takes so many digits.
type wordPile int

func pileOf(word string) wordPile { return wordPile(decode.Width(word[len(word)-1])) }

func (p wordPile) rest() string   { return courseCode[:len(courseCode)-int(p)] }
func (p wordPile) digits() string { return courseCode[len(p.rest()):] }
func (p wordPile) letter() string { return letterFor(p.digits()) }

// askToSort has the words sorted, then asks what each pile is without its last letter, then for the sum.
func askToSort(moves []string) rule.Question {
	if len(moves) < len(wordsToSort) {
		return askForPile(wordsToSort[len(moves)])
	}
	return []rule.Question{
		askForRest(1, say.Text{EN: "Every word is in exactly one pile, so the two sizes add up to the answer.", KO: "모든 단어가 둘 중 한 곳에만 들어가므로, 두 묶음의 크기를 더하면 답입니다."}),
		askForRest(2, say.Text{EN: "The first pile is the same puzzle, one digit shorter.", KO: "첫째 묶음은 한 자리 짧은 암호에 대한 같은 문제입니다."}),
		{
			Prompt:  say.Text{EN: "dp[i] counts the words for the first i digits. Which count is the second pile?", KO: "dp[i]는 앞 i자리의 경우의 수입니다. 둘째 묶음의 크기는 무엇일까요?"},
			Choices: []string{"dp[1]", "dp[2]", "dp[3]", "dp[4]"}, Answer: "dp[3]",
			Fault: func(move string) say.Text {
				return say.Text{
					EN: "{0} counts the words for <b>{1}</>. The second pile holds the words for <second>{2}</>.",
					KO: "{0}{은/는} <b>{1}</>의 경우의 수입니다. 둘째 묶음에 있는 것은 <second>{2}</>의 단어입니다.",
				}.With(move, courseCode[:rule.Number(move[3:4])], wordPile(2).rest())
			},
		},
		{Said: say.Text{
			EN: "Two smaller answers give the big one, with no list of words. A rule like this is called a <b>recurrence</>.",
			KO: "단어를 나열하지 않아도 작은 문제 둘의 답으로 큰 문제의 답이 나옵니다. 이런 식을 <b>점화식</>이라고 합니다.",
		}},
	}[len(moves)-len(wordsToSort)]
}

func askForPile(word string) rule.Question {
	right := pileOf(word)
	return rule.Question{
		Prompt: say.Text{EN: "Sort the words by their last letter. Press the pile for <b>{0}</>.", KO: "마지막 글자에 따라 나눕니다. <b>{0}</>의 자리는 어느 묶음인가요?"}.With(word),
		Moves:  []string{"1", "2"}, Answer: say.N(right), Series: true,
		Fault: func(move string) say.Text {
			return say.Text{
				EN: "That pile is for a last letter written {0}. {1} ends in {2}, which is written <b>{3}</>.",
				KO: "그 묶음은 마지막 글자가 {0}인 단어의 자리입니다. {1}의 마지막 글자 {2}{은/는} <b>{3}</>입니다.",
			}.With(wordPile(rule.Number(move)).digits(), word, right.letter(), right.digits())
		},
	}
}

func askForRest(pile wordPile, said say.Text) rule.Question {
	return rule.Question{
		Said: said,
		Prompt: say.Text{
			EN: "Take the {0} off each word in its pile. What is left are the words for which code?",
			KO: "{0}{으로/로} 끝나는 단어에서 {0}{을/를} 떼어 냅니다. 남은 것은 어떤 암호의 단어일까요?",
		}.With(pile.letter()),
		Choices: []string{"25", "251", "2511", "5114"}, Answer: pile.rest(),
		Fault: func(code string) say.Text {
			return say.Text{
				EN: "{0} gives words such as {1}. But this pile is left with words such as <b>{2}</>: write that in digits.",
				KO: "{0}에서는 {1} 같은 단어가 나옵니다. 이 묶음에 남은 <b>{2}</>{을/를} 숫자로 바꿔 보세요.",
			}.With(code, wordsOf(code)[0], wordsOf(pile.rest())[0])
		},
	}
}

func sortingTable(h rule.Hand) *ui.Node {
	sorted, past := min(len(h.Moves), len(wordsToSort)), len(h.Moves)-len(wordsToSort)
	under := ui.Div("sort-queue")
	for i, word := range wordsToSort[sorted:] {
		under.Add(rule.Span("sort-word", word).ClassIf(i == 0, "current"))
	}
	switch {
	case past == 2:
		under = ui.P("rule-formula", say.Same("dp[5] = <read>dp[4]</> + <second> ? </>"))
	case past > 2:
		under = ui.P("rule-formula", say.Same("dp[5] = <read>dp[4]</> + <second>dp[3]</> = <read>{0}</> + <second>{1}</> = <write>{2}</>").
			With(say.N(decode.Count(wordPile(1).rest())), say.N(decode.Count(wordPile(2).rest())), say.N(decode.Count(courseCode))))
	}
	return ui.Div("rule-column", ui.Div("sort-piles", wordPile(1).draw(h, sorted, past).Class("read"), wordPile(2).draw(h, sorted, past).Class("second")), under)
}

// draw shows the pile after so many words were sorted, and so many later questions answered.
func (p wordPile) draw(h rule.Hand, sorted, past int) *ui.Node {
	parted, named := past >= int(p)-1, past >= int(p)
	words := ui.Span("sort-words")
	for _, word := range wordsToSort[:sorted] {
		if pileOf(word) == p {
			words.Add(ui.Span("sort-word", ui.Text(strings.TrimSuffix(word, p.letter())), ui.El("b", "", ui.Text(p.letter()))))
		}
	}
	caption := say.Text{EN: "Last letter: {0} {0|digit|digits}", KO: "마지막 글자가 {0}자리"}.With(say.N(p))
	if named {
		caption = say.Text{EN: "All the words for <b>{0}</>", KO: "<b>{0}</>의 모든 단어"}.With(p.rest())
	}
	return h.Button("sort-pile", say.N(p),
		ui.Span("sort-code", ui.Text(p.rest()), ui.El("b", "", ui.Text(p.digits()))),
		ui.Span("rule-note", ui.Say(caption)),
		words,
	).ClassIf(parted, "parted").ClassIf(named, "named")
}
