package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func (r *run) sentence(step bomb.Step) say.Text {
	switch {
	case step.K == 0:
		return say.Text{
			EN: "Nothing is read yet, so the remainder is <write>0</>. We read the glyphs from the left, and keep only the remainder modulo 6. Click the display to change it.",
			KO: "아직 읽은 자리가 없으니 나머지는 <write>0</>입니다. 왼쪽부터 한 자리씩 읽으면서 6으로 나눈 나머지만 기억합니다. 화면을 눌러 숫자를 바꿔 보세요.",
		}
	case step.Final:
		return verdictSentence(r.trace.Verdict)
	case step.Broken:
		nearest, differing := step.Glyph.Nearest()
		return say.Text{
			EN: "Glyph {0} is <bad>broken</>: it matches no digit. The nearest is {1}, but {2} {2|cell differs|cells differ}, and near is not enough.",
			KO: "{0}번째 자리는 어떤 숫자와도 맞지 않는 <bad>깨진 자리</>입니다. 가장 가까운 숫자는 {1}이지만 {2}칸이 다릅니다. 비슷하기만 해서는 안 됩니다.",
		}.With(say.N(step.K), say.N(nearest), say.N(differing.Count()))
	}
	return say.Text{
		EN: "Glyph {0} matches <b>{1}</>. A new digit multiplies the number by 10, so the remainder <read>{2}</> becomes (<read>{2}</> × 10 + {1}) mod 6 = <write>{3}</>.",
		KO: "{0}번째 자리는 <b>{1}</>입니다. 한 자리가 붙으면 앞의 수는 10배가 되므로 나머지 <read>{2}</>{은/는} (<read>{2}</> × 10 + {1}) mod 6 = <write>{3}</>{이/가} 됩니다.",
	}.With(say.N(step.K), say.N(step.Digit), say.N(step.Before), say.N(step.After))
}

func verdictSentence(verdict bomb.Verdict) say.Text {
	switch {
	case verdict.Broken >= 0:
		return say.Text{
			EN: "With glyph {0} broken the display shows no number at all, whatever follows it: <bad>BOOM!!</>",
			KO: "{0}번째 자리가 깨졌으니 뒤에 무엇이 오든 수가 될 수 없습니다. <bad>BOOM!!</>",
		}.With(say.N(verdict.Broken + 1))
	case verdict.Safe:
		return say.Text{
			EN: "Every glyph is a digit and the remainder is 0, so the number is a multiple of 6: {0}. <good>BEER!!</>",
			KO: "모든 자리가 숫자이고 나머지가 0이므로 6의 배수입니다({0}). <good>BEER!!</>",
		}.With(division(verdict))
	}
	return say.Text{
		EN: "The remainder is {1}, not 0, so the number is not a multiple of 6: {0}. <bad>BOOM!!</>",
		KO: "나머지가 0이 아니라 {1}이므로 6의 배수가 아닙니다({0}). <bad>BOOM!!</>",
	}.With(division(verdict), say.N(verdict.Remainder))
}
