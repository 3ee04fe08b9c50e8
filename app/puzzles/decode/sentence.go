package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

func (r *run) sentence(step decode.Step) say.Text {
	var said say.Text
	switch deadEnd := r.trace.DeadEnd; {
	case step.K == 0:
		return say.Text{
			EN: "<write>dp[0]</> is 1, not 0: with no digits there is exactly one reading, the empty word. Every reading grows from it.",
			KO: "<write>dp[0]</>은 0이 아니라 1입니다. 숫자가 하나도 없을 때의 해석은 빈 단어 하나이고, 모든 해석은 여기에 글자를 붙여 만듭니다.",
		}
	case step.K == deadEnd:
		said = say.Join(whyStuck(step), say.Text{
			EN: "This is a <bad>dead end</>: {0} has <write>0</> readings.",
			KO: "<bad>막다른 길</>이어서 {0}의 해석은 <write>0</>가지입니다.",
		}.With(r.prefix(step.K)))
	case !r.trace.Readable(step.K):
		said = say.Text{
			EN: "No reading got past the <bad>dead end</> at digit {0}, so there is none to add a letter to, and {1} is <write>0</> too.",
			KO: "{0}번째 숫자의 <bad>막다른 길</>을 지나온 해석이 없어 글자를 이어 붙일 곳이 없습니다. {1}도 <write>0</>입니다.",
		}.With(say.N(deadEnd), cellName(step.K))
	default:
		said = say.Join(lastLetter(step), r.count(step))
	}
	if step.Final {
		return say.Join(said, say.Text{EN: "That is the answer.", KO: "이 값이 정답입니다."})
	}
	return said
}

func whyStuck(step decode.Step) say.Text {
	switch step.Two.Refusal {
	case decode.NoPairYet:
		return say.Text{EN: "A lone 0 is not a letter, and no digit comes before it.", KO: "0 하나는 글자가 아닌데, 앞에 함께 묶을 숫자도 없습니다."}
	case decode.LeadingZero:
		return say.Text{EN: "A lone 0 is not a letter, and neither is 00.", KO: "0 하나는 글자가 아니고, 00도 글자가 아닙니다."}
	}
	return say.Text{EN: "A lone 0 is not a letter, and {0} is over 26.", KO: "0 하나는 글자가 아니고, {0}{은/는} 26보다 큽니다."}.With(step.Two.Digits)
}

func lastLetter(step decode.Step) say.Text {
	words := say.Text{
		EN: "The last letter is either <read>{0} ({1})</> or <second>{2} ({3})</>.",
		KO: "마지막 글자는 <read>{0}({1})</>일 수도, <second>{2}({3})</>일 수도 있습니다.",
	}
	switch {
	case step.One.Refusal == decode.LoneZero:
		words = say.Text{
			EN: "A lone 0 is not a letter, so the last letter must be <second>{2} ({3})</>.",
			KO: "0 하나는 글자가 아니므로 마지막 글자는 반드시 <second>{2}({3})</>입니다.",
		}
	case step.Two.Refusal == decode.NoPairYet:
		words = say.Text{
			EN: "One digit makes one letter, <read>{0} ({1})</>, which follows the empty word.",
			KO: "숫자가 하나뿐이니 빈 단어 뒤에 <read>{0}({1})</>{을/를} 붙이는 수밖에 없습니다.",
		}
	case step.Two.Refusal == decode.LeadingZero:
		words = say.Text{
			EN: "No letter starts with 0, as {3} does, so the last letter must be <read>{0} ({1})</>.",
			KO: "{3}처럼 0으로 시작하는 글자는 없으므로 마지막 글자는 반드시 <read>{0}({1})</>입니다.",
		}
	case step.Two.Refusal == decode.Over26:
		words = say.Text{
			EN: "The pair {3} is over 26, so the last letter must be <read>{0} ({1})</>.",
			KO: "{3}{은/는} 26보다 크므로 마지막 글자는 반드시 <read>{0}({1})</>입니다.",
		}
	}
	return words.With(step.One.Letter, step.One.Digits, step.Two.Letter, step.Two.Digits)
}

func (r *run) count(step decode.Step) say.Text {
	k, value := step.K, r.value(step.K)
	one, two := step.One.Refusal == decode.Allowed, step.Two.Refusal == decode.Allowed
	switch {
	case r.reduced(k):
		return reducedCount(step)
	case k == 1:
		return say.Text{EN: "So {0} has <write>1</> reading.", KO: "그래서 {0}의 해석은 <write>1</>가지입니다."}.With(r.prefix(k))
	case one && two:
		return say.Text{
			EN: "The digits before them have <read>{0}</> and <second>{1}</> readings, so {2} has <write>{3}</>.",
			KO: "그 앞부분의 해석이 각각 <read>{0}</>가지와 <second>{1}</>가지이므로 {2}의 해석은 <write>{3}</>가지입니다.",
		}.With(r.value(k-1), r.value(k-2), r.prefix(k), value)
	}
	return say.Text{
		EN: "So {0} has just as many readings as the digits before that letter: <write>{1}</>.",
		KO: "그래서 {0}의 해석은 그 글자 앞부분과 똑같이 <write>{1}</>가지입니다.",
	}.With(r.prefix(k), value)
}

func reducedCount(step decode.Step) say.Text {
	words := say.Text{
		EN: "The count before that letter carries over: <write>{0}</>, modulo 1,000,000.",
		KO: "그 글자 앞부분의 값 <write>{0}</>{을/를} 그대로 가져옵니다(1,000,000으로 나눈 나머지).",
	}
	switch {
	case step.Wrapped:
		words = say.Text{
			EN: "The two cells add up to {1}, which is <write>{0}</> modulo 1,000,000.",
			KO: "두 칸의 합 {1}{을/를} 1,000,000으로 나눈 나머지 <write>{0}</>만 남깁니다.",
		}
	case step.One.Refusal == decode.Allowed && step.Two.Refusal == decode.Allowed:
		words = say.Text{
			EN: "The two cells add up to <write>{0}</>, the count modulo 1,000,000.",
			KO: "두 칸을 더한 <write>{0}</>{이/가} 해석의 수를 1,000,000으로 나눈 나머지입니다.",
		}
	}
	words = words.With(say.N(step.Value), say.N(step.Sum))
	if step.Value == 0 {
		return say.Join(words, say.Text{EN: "This 0 is a remainder, not a dead end.", KO: "이 0은 나머지일 뿐, 막다른 길이 아닙니다."})
	}
	return words
}
