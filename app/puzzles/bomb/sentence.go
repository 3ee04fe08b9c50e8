package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func (r *run) sentence(step bomb.Step, beat int) say.Text {
	switch {
	case step.K == 0:
		return say.Text{
			EN: "Is this number a multiple of 6? Each digit is drawn as a shape, a glyph. We read one at a time, and keep only the remainder, at first <write>0</>.",
			KO: "화면의 수는 6의 배수일까요? 숫자 모양을 한 자리씩 읽으면서 6으로 나눈 나머지만 기억합니다. 초기값은 <write>0</>입니다.",
		}
	case step.Final && beat == pliersReady:
		return readySentence(r.trace.Verdict)
	case step.Final:
		return verdictSentence(r.trace.Verdict)
	case beat == glyphFound:
		return say.Text{
			EN: "Each glyph takes three columns and a gap, so for x = {0} we need columns {1} to {2}.",
			KO: "한 자리는 세 열과 빈 열 하나를 차지합니다. x = {0}일 때는 {1}열부터 {2}열까지 읽습니다.",
		}.With(say.N(step.Index), say.N(4*step.Index), say.N(4*step.Index+2))
	case beat == rowsCut:
		return say.Text{
			EN: "Cut those three columns from each of the five rows. The 15 cells are all that we need of the glyph.",
			KO: "다섯 줄에서 이 세 열을 차례로 잘라 내어 15칸짜리 문자열로 잇습니다.",
		}
	case step.Broken:
		nearest, differing := step.Glyph.Nearest()
		return say.Text{
			EN: "This glyph is <bad>broken</>: it matches no digit. The nearest is {0}, but {1} {1|cell differs|cells differ}, and near is not enough.",
			KO: "어떤 숫자와도 일치하지 않는 <bad>깨진 자리</>입니다. 가장 비슷한 {0}{과/와}도 {1}칸이 다릅니다.",
		}.With(say.N(nearest), say.N(differing.Count()))
	case beat == glyphMatched:
		return say.Text{
			EN: "Lay the cells over each digit until all 15 agree. They match <second>{0}</>.",
			KO: "15칸이 모두 같은 숫자를 찾을 때까지 하나씩 겹쳐 봅니다. <second>{0}</>{과/와} 일치합니다.",
		}.With(say.N(step.Digit))
	}
	return say.Text{
		EN: "This glyph is <second>{0}</>. It is enough to write it after the remainder <read>{1}</>: that makes {2}, and dividing by 6 leaves <write>{3}</>.",
		KO: "이번 숫자는 <second>{0}</>입니다. 앞에서 구한 나머지 <read>{1}</>에 10을 곱하고 <second>{0}</>{을/를} 더하면 {2}이고, 6으로 나눈 나머지는 <write>{3}</>입니다.",
	}.With(say.N(step.Digit), say.N(step.Before), say.N(10*step.Before+step.Digit), say.N(step.After))
}

func readySentence(verdict bomb.Verdict) say.Text {
	if verdict.Broken >= 0 {
		return say.Text{EN: "No digit matched, so the reading stops here. What if we cut the wire?", KO: "일치하는 숫자가 없으므로 더 읽지 않습니다. 이대로 전선을 자르면 어떻게 될까요?"}
	}
	return say.Text{
		EN: "Every glyph is read, and the remainder is <write>{0}</>. Is the wire safe to cut?",
		KO: "모든 자리를 읽었고 나머지는 <write>{0}</>입니다. 전선을 잘라도 될까요?",
	}.With(say.N(verdict.Remainder))
}

func verdictSentence(verdict bomb.Verdict) say.Text {
	switch {
	case verdict.Broken >= 0:
		return say.Text{
			EN: "With a broken glyph the display shows no number at all, whatever follows it: <bad>BOOM!!</>",
			KO: "깨진 자리가 있으므로 뒤에 무엇이 오든 올바른 수가 아닙니다. <bad>BOOM!!</>",
		}
	case verdict.Safe:
		return say.Text{
			EN: "The remainder is 0, so the number is a multiple of 6, and the bomb is safe: <good>BEER!!</>",
			KO: "나머지가 0이므로 6의 배수입니다. 해체에 성공했습니다. <good>BEER!!</>",
		}
	}
	return say.Text{
		EN: "The remainder is {0}, not 0, so the number is not a multiple of 6. <bad>BOOM!!</>",
		KO: "나머지가 0이 아니라 {0}이므로 6의 배수가 아닙니다. <bad>BOOM!!</>",
	}.With(say.N(verdict.Remainder))
}
