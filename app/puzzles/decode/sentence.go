package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

func (r *run) sentence(step decode.Step, beat int) say.Text {
	switch beat {
	case lookAtOne:
		return say.Text{
			EN: "How can a word for {0} end? First try the last digit alone: <read>{1}</>.",
			KO: "{0}의 마지막 글자는 무엇이 될 수 있을까요? 먼저 끝의 한 자리 <read>{1}</>{을/를} 봅니다.",
		}.With(r.prefix(step.K), step.One.Digits)
	case oneTravels:
		return r.branchSentence("read", step.One, step.K-1)
	case lookAtTwo:
		if step.Two.Refusal == decode.NoPairYet {
			return say.Text{EN: "Now try the last two digits. There is only one so far.", KO: "이번에는 끝의 두 자리를 볼 차례인데, 아직 한 자리뿐입니다."}
		}
		return say.Text{
			EN: "Now try the last two digits as one letter: <second>{0}</>.", KO: "이번에는 끝의 두 자리 <second>{0}</>{을/를} 한 글자로 묶어 봅니다.",
		}.With(step.Two.Digits)
	case twoTravels:
		return r.branchSentence("second", step.Two, step.K-2)
	}
	if step.Final {
		return say.Join(r.wholeSentence(step), say.Text{EN: "That is the answer.", KO: "이 값이 정답입니다."})
	}
	return r.wholeSentence(step)
}

// branchSentence tells what a branch adds from the cell that it reads, in that branch's style.
func (r *run) branchSentence(style string, branch decode.Branch, cell uint64) say.Text {
	if branch.Refusal != decode.Allowed {
		return say.Join(whyRefused(branch), say.Text{EN: "Nothing is added.", KO: "더하지 않고 넘어갑니다."})
	}
	letter := say.Text{EN: "<" + style + ">{0} is {1}</>,", KO: "<" + style + ">{0}{은/는} {1}</>입니다."}
	words := say.Text{EN: "so it can follow each of the words for {2}. That adds", KO: "{2}{으로/로} 만든 단어마다 뒤에 붙일 수 있으므로"}
	switch {
	case cell == 0:
		words = say.Text{EN: "so it can follow the empty word. That adds", KO: "빈 단어 뒤에 붙일 수 있으므로"}
	case !r.trace.Readable(cell):
		words = say.Text{EN: "but {2} has no word for it to follow. That adds", KO: "하지만 {2}{으로/로} 만든 단어가 없으므로"}
	}
	added := say.Text{EN: "<" + style + ">{3}</>.", KO: "<" + style + ">{3}</>{을/를} 더합니다."}
	return say.Join(letter, words, added).With(branch.Digits, branch.Letter, r.prefix(cell), r.value(cell))
}

func whyRefused(branch decode.Branch) say.Text {
	switch branch.Refusal {
	case decode.LoneZero:
		return say.Text{EN: "No letter is 0.", KO: "0에 해당하는 글자는 없습니다."}
	case decode.NoPairYet:
		return say.Text{EN: "One digit makes no pair.", KO: "한 자리로는 두 자리 글자를 만들 수 없습니다."}
	case decode.LeadingZero:
		return say.Text{EN: "{0} starts with 0, and no letter does.", KO: "{0}처럼 0으로 시작하는 글자는 없습니다."}.With(branch.Digits)
	}
	return say.Text{EN: "{0} is over 26, past Z.", KO: "{0}{은/는} 26(Z)보다 큽니다."}.With(branch.Digits)
}

func (r *run) wholeSentence(step decode.Step) say.Text {
	switch deadEnd := r.trace.DeadEnd; {
	case step.K == 0:
		return say.Text{
			EN: "How many words can {0} be? We count a digit at a time. Before the first digit there is one word, the empty one: the base case is dp[0]\u00a0=\u00a01.",
			KO: "{0}{으로/로} 만들 수 있는 단어는 몇 가지일까요? 한 자리씩 늘려 가며 셉니다. 숫자가 없을 때는 빈 단어 하나뿐이므로 초기값은 dp[0]\u00a0=\u00a01입니다.",
		}.With(r.prefix(r.Last()))
	case step.K == deadEnd:
		return say.Join(whyRefused(step.One), whyRefused(step.Two), say.Text{
			EN: "This is a <bad>dead end</>: {0} has <write>0</> words.", KO: "여기서 <bad>막히므로</> {0}의 경우의 수는 <write>0</>입니다.",
		}.With(r.prefix(step.K)))
	case !r.trace.Readable(step.K):
		return say.Text{
			EN: "No word got past the <bad>dead end</> at digit {0}, so there is none to add a letter to: {1} is <write>0</> too.",
			KO: "{0}번 자리에서 <bad>막혔으므로</> 글자를 이어 붙일 단어가 없습니다. {1}도 <write>0</>입니다.",
		}.With(say.N(deadEnd), cellName(step.K))
	}
	return say.Join(lastLetter(step), r.count(step))
}

func lastLetter(step decode.Step) say.Text {
	var why say.Text
	words := say.Text{
		EN: "The last letter is <read>{0} ({1})</> or <second>{2} ({3})</>,", KO: "마지막 글자는 <read>{0}({1})</> 또는 <second>{2}({3})</>이므로",
	}
	switch {
	case step.One.Refusal != decode.Allowed:
		why, words = whyRefused(step.One), say.Text{EN: "The last letter must be <second>{2} ({3})</>,", KO: "마지막 글자는 <second>{2}({3})</>뿐이므로"}
	case step.Two.Refusal != decode.Allowed:
		why, words = whyRefused(step.Two), say.Text{EN: "The last letter must be <read>{0} ({1})</>,", KO: "마지막 글자는 <read>{0}({1})</>뿐이므로"}
	}
	return say.Join(why, words.With(step.One.Letter, step.One.Digits, step.Two.Letter, step.Two.Digits))
}

// count ends the sentence that lastLetter begins.
func (r *run) count(step decode.Step) say.Text {
	k := step.K
	words := say.Text{EN: "so {0} has <write>{1}</> {1|word|words}.", KO: "{0}의 경우의 수는 <write>{1}</>입니다."}
	switch {
	case r.reduced(k) && step.Value == 0:
		return say.Text{
			EN: "and modulo 1,000,000 the count is <write>0</>: a remainder, not a dead end.",
			KO: "경우의 수를 1,000,000으로 나눈 나머지는 <write>0</>입니다. 막힌 것은 아닙니다.",
		}
	case r.reduced(k):
		words = say.Text{EN: "so the count is <write>{1}</>, modulo 1,000,000.", KO: "경우의 수를 1,000,000으로 나눈 나머지는 <write>{1}</>입니다."}
	case step.One.Refusal == decode.Allowed && step.Two.Refusal == decode.Allowed:
		return say.Text{
			EN: "so {0} has <read>{2}</> + <second>{3}</> = <write>{1}</> words.", KO: "{0}의 경우의 수는 <read>{2}</> + <second>{3}</> = <write>{1}</>입니다.",
		}.With(r.prefix(k), r.value(k), r.value(k-1), r.value(k-2))
	}
	return words.With(r.prefix(k), r.value(k))
}
