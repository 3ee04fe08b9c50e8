package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/decode"
)

// A cutting is a code with "|" wherever one letter ends and the next begins, such as "25|1|14".

// cuttings lists every way to cut a code.
func cuttings(code string) []string {
	if len(code) <= 1 {
		return []string{code}
	}
	var all []string
	for _, start := range cuttings(code[:len(code)-1]) {
		all = append(all, start+"|"+code[len(code)-1:], start+code[len(code)-1:])
	}
	return all
}

// letterFor returns the letter that is written with these digits, or "".
func letterFor(digits string) string {
	if n := rule.Number(digits); n >= 1 && n <= 26 && digits[0] != '0' {
		return string(rune('A' + n - 1))
	}
	return ""
}

// spell returns a cutting's word, or else its first piece that is no letter.
func spell(cutting string) (word, badPiece string) {
	for piece := range strings.SplitSeq(cutting, "|") {
		if letterFor(piece) == "" {
			return "", piece
		}
		word += letterFor(piece)
	}
	return word, ""
}

// wordsOf lists the words of a short code, in dictionary order.
func wordsOf(code string) (words []string) {
	readings := decode.NewReadings(code)
	for rank := range decode.Count(code) {
		words = append(words, readings.At(bigOf(rank)))
	}
	return words
}

const noMoreWords = "all"

func askForWords(found []string) rule.Question {
	collected := func(cutting string) bool { return slices.Contains(found, cutting) }
	if collected(noMoreWords) {
		return rule.Question{Said: say.Text{
			EN: "{0} words, from five digits. A code of 50 digits can have billions, so we need to count them without listing them.",
			KO: "다섯 자리에서 {0}가지가 나왔습니다. 50자리면 수십억 가지가 넘기도 하니, 나열하지 않고 세는 방법이 필요합니다.",
		}.With(say.N(len(found) - 1))}
	}
	missing := slices.DeleteFunc(cuttings(courseCode), func(cutting string) bool {
		word, _ := spell(cutting)
		return word == "" || collected(cutting)
	})
	q := rule.Question{
		Prompt: say.Text{
			EN: "Collect every word that this code could be.",
			KO: "이 암호에서 나올 수 있는 단어를 모두 모으세요.",
		},
		Moves:  append(slices.DeleteFunc(cuttings(courseCode), func(cutting string) bool { return cutting == courseCode || collected(cutting) }), noMoreWords),
		Answer: append(missing, noMoreWords)[0],
		Series: true,
		Fault: func(move string) say.Text {
			if move == noMoreWords {
				return missingWordHint(missing[0], found)
			}
			if _, piece := spell(move); piece != "" {
				return say.Text{
					EN: "<b>{0}</> is no letter: the alphabet ends at Z = 26. It needs another cut.",
					KO: "알파벳은 Z = 26까지라서 <b>{0}</>{은/는} 글자가 될 수 없습니다. 더 잘라 보세요.",
				}.With(piece)
			}
			return say.Text{}
		},
	}
	if len(found) > 0 {
		word, _ := spell(found[len(found)-1])
		q.Said = say.Text{EN: "<b>{0}</> counts: any string of letters is a word here. Is there another?", KO: "<b>{0}</>, 좋습니다. 뜻이 없어도 단어로 셉니다. 더 있을까요?"}.With(word)
	}
	return q
}

// missingWordHint gives the shortest start of a missing word that none of the found words has.
func missingWordHint(missing string, found []string) say.Text {
	start := ""
	for piece := range strings.SplitSeq(missing, "|") {
		start += piece + "|"
		if !slices.ContainsFunc(found, func(cutting string) bool { return strings.HasPrefix(cutting+"|", start) }) {
			break
		}
	}
	return say.Text{
		EN: "There is more. You have {0}, but none that begins <code>{1}</>",
		KO: "아직 더 있습니다. 지금까지 {0}개를 모았는데, 이렇게 시작하는 단어가 없습니다: <code>{1}</>",
	}.With(say.N(len(found)), start)
}

func cuttingTable(h rule.Hand) *ui.Node {
	found, cutting := h.Moves, cmp.Or(*h.Draft, courseCode)
	if slices.Contains(found, noMoreWords) {
		return ui.Div("rule-column", rule.Span("cut-code", courseCode), wordShelf(found[:len(found)-1]))
	}
	collect := say.Text{EN: "Collect this word", KO: "단어 추가"}
	if slices.Contains(found, cutting) {
		collect = say.Text{EN: "Collected", KO: "추가됨"}
	}
	word, _ := spell(cutting)
	return ui.Div("rule-column cutting",
		ui.P("rule-note", say.Same("A = 1, B = 2 … Z = 26")),
		cuttableCode(cutting, h.Draft),
		ui.Div("row",
			h.Button("button", cutting, ui.Say(collect)).ClassIf(word != "", "primary").Test("rule-collect"),
			h.Button("button", noMoreWords, ui.Say(say.Text{EN: "I have them all", KO: "다 찾았습니다"})),
		),
		wordShelf(found),
	)
}

const scissors ui.Shape = "M7 2a3 3 0 1 0 .1 0M17 2a3 3 0 1 0 .1 0M8.5 7.7L17 22M15.5 7.7L7 22"

// cuttableCode draws the digits with a switch in each gap, and under each piece its letter.
func cuttableCode(cutting string, draft *string) *ui.Node {
	row, at, digits := ui.Div("cut-row"), 0, 0
	noLetter := ui.Span("rule-note", ui.Say(say.Text{EN: "no letter", KO: "글자 아님"}))
	if cutting == courseCode {
		noLetter = ui.El("strong", "", ui.Say(say.Text{EN: "Press the scissors to cut it into letters", KO: "가위를 눌러 글자 단위로 자르세요"}))
	}
	for piece := range strings.SplitSeq(cutting, "|") {
		letter := letterFor(piece)
		name := noLetter
		if letter != "" {
			name = ui.El("b", "", ui.Text(letter))
		}
		for i := range len(piece) {
			at, digits = at+1, digits+1
			last := i == len(piece)-1
			row.Add(ui.Span("cut-digit", rule.Span("", piece[i:i+1]), ui.If(i == 0, ui.Span("cut-letter", name).Number(len(piece)))).ClassIf(letter != "", "letter"))
			if digits == len(courseCode) {
				break
			}
			toggled := cutting[:at] + "|" + cutting[at:]
			if last {
				toggled = cutting[:at] + cutting[at+1:]
				at++
			}
			row.Add(ui.Button("cut-gap", func() { *draft = toggled }, ui.Icon(scissors)).Pressed(last).Test("rule-gap-" + say.N(digits)).
				Label(say.Text{EN: "Cut after digit {0}", KO: "{0}번째 숫자 뒤에서 자르기"}.With(say.N(digits))))
		}
	}
	return row
}

func wordShelf(found []string) *ui.Node {
	shelf := ui.Div("cut-shelf").Group(say.Text{EN: "Collected words", KO: "모은 단어"})
	for _, cutting := range found {
		word, _ := spell(cutting)
		shelf.Add(ui.Div("cut-word", rule.Span("", word), rule.Span("rule-note", cutting)))
	}
	return shelf
}
