package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// briefDigits is the longest number that a sentence has room for. The ends of longer ones can all look
// alike, so the sentence names those, and leaves their digits to the picture.
const briefDigits = 11

func brief(n uint64) string { return say.Short(say.N(n), briefDigits) }

// withoutNumbers holds the sentences of a step whose numbers are too long, by beat.
var withoutNumbers = map[int]say.Text{
	remainderGrows: {
		EN: "We need not keep the number. Do the same to <read>its remainder</>: multiply by 10 and add 1.",
		KO: "수 전체는 필요 없고 나머지만 계산해도 됩니다. <read>앞의 나머지</>에 10을 곱하고 1을 더합니다.",
	},
	remainderDivided: {
		EN: "Divide that by n, and keep <write>what is left</>. Dividing all the ones would leave just the same.",
		KO: "그 값을 n으로 나누면 <write>새 나머지</>가 나옵니다. 수 전체를 직접 나누어도 나머지는 같습니다.",
	},
	tokenTravels: {
		EN: "The walk moves from <read>the old remainder</> to <write>the new one</>. That is not 0, so n does not divide the number.",
		KO: "<read>앞의 나머지</>에서 <write>새 나머지</>로 옮겨 갑니다. 0이 아니므로 아직 n의 배수가 아닙니다.",
	},
	0: {
		EN: "Write a 1 after <read>the old remainder</>, and divide by n. <write>What is left</> is new and not 0, so we go on.",
		KO: "<read>앞의 나머지</> 뒤에 1을 붙이고 n으로 나눕니다. <write>새 나머지</>는 0이 아니고 처음 나온 값이므로 계속합니다.",
	},
}

func (r *run) sentence(step repunit.Step, beat int) say.Text {
	words, named := withoutNumbers[beat]
	if named && len(step.Dividend) > briefDigits && (beat > 0 || !step.Final) {
		return words
	}
	divisor := say.N(r.trace.N)
	if len(divisor) > briefDigits {
		divisor = "n"
	}
	switch {
	case beat == oneJoins && step.K == 1:
		words = say.Text{EN: "Write the first 1.", KO: "첫 번째 1을 씁니다."}
	case beat == oneJoins:
		words = say.Text{
			EN: "Write one more 1. That multiplies the number by 10 and adds 1, which makes {4}.",
			KO: "1을 하나 더 붙입니다. 10을 곱하고 1을 더한 것과 같고, 수는 {4}{이/가} 됩니다.",
		}
	case beat == remainderGrows:
		words = say.Text{
			EN: "We need not keep the number. Do the same to its remainder: <read>{0}</> × 10 + 1 = {1}.",
			KO: "수 전체는 필요 없고 나머지만 계산해도 됩니다. <read>{0}</> × 10 + 1 = {1}입니다.",
		}
	case beat == remainderDivided:
		words = say.Text{
			EN: "Divide {1} by {2}, and <write>{3}</> is left. Dividing {4} would leave just the same.",
			KO: "{1}{을/를} {2}{으로/로} 나눈 나머지는 <write>{3}</>입니다. {4}{을/를} 직접 나누어도 나머지는 같습니다.",
		}
	case beat == tokenTravels:
		words = say.Text{
			EN: "The remainder moves from <read>{0}</> to <write>{3}</>. That is not 0, so {2} does not divide {4}.",
			KO: "나머지가 <read>{0}</>에서 <write>{3}</>{으로/로} 옮겨 갑니다. 0이 아니므로 {4}{은/는} {2}의 배수가 아닙니다.",
		}
	case step.K == 0:
		words = say.Text{
			EN: "A repunit has only ones: 1, 11, 111, … Which is the first that {2} divides? We add a 1 at a time, and keep only the remainder, at first <write>0</>.",
			KO: "1로만 이루어진 수가 레퓨닛입니다. 1을 몇 개 써야 {2}의 배수가 될까요? 하나씩 붙이면서 나머지만 기억합니다. 초기값은 <write>0</>입니다.",
		}
	case step.Final:
		return r.lastSentence(step)
	default:
		words = say.Text{
			EN: "Another 1 turns the remainder <read>{0}</> into {1}, and dividing by {2} leaves <write>{3}</>. That is new, so we go on.",
			KO: "1을 붙이면 나머지 <read>{0}</>{은/는} {1}{이/가} 되고, {2}{으로/로} 나누면 <write>{3}</>{이/가} 남습니다. 처음 나온 나머지이므로 계속합니다.",
		}
	}
	return words.With(say.N(step.Before), step.Dividend, divisor, say.N(step.Remainder), repunit.Ones(step.K, 4).String())
}

func (r *run) lastSentence(step repunit.Step) say.Text {
	t := r.trace
	if t.Exists() {
		return say.Text{
			EN: "The remainder is <good>0</> after <b>{0}</> {0|one|ones}: {1} = {2} × {3}.",
			KO: "1을 <b>{0}</>개 쓰면 나머지가 <good>0</>입니다. {1} = {2} × {3}입니다.",
		}.With(say.N(step.K), repunit.Ones(step.K, 6).String(), say.N(t.N), t.Quotient(step.K, 6).String())
	}
	return say.Join(say.Text{
		EN: "Step {1} left <write>{0}</> too, so the remainders <bad>loop for ever</> without 0.",
		KO: "<write>{0}</>{은/는} {1}단계에 나온 나머지이므로 0 없이 <bad>같은 값만 반복됩니다</>.",
	}.With(brief(step.Remainder), say.N(t.Tail)), whyNever(t.Shared))
}

func whyNever(shared uint64) say.Text {
	switch shared {
	case 2:
		return say.Text{EN: "Multiples of n are even, and 11…1 is odd.", KO: "n의 배수는 짝수이고 11…1은 홀수입니다."}
	case 5:
		return say.Text{EN: "Multiples of n end in 0 or 5, not in 1.", KO: "n의 배수는 0이나 5로 끝납니다."}
	}
	return say.Text{EN: "Multiples of n end in 0, not in 1.", KO: "n의 배수는 0으로 끝납니다."}
}
