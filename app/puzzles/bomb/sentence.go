package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func (r *run) sentence(step bomb.Step, beat int) say.Text {
	var words say.Text
	switch {
	case step.K == 0:
		return say.Text{
			EN: "Is the display a multiple of 6? We read one glyph at a time, and keep only the remainder, which starts at <write>0</>.",
			KO: "화면의 수는 6의 배수일까요? 한 자리씩 읽으면서 6으로 나눈 나머지만 기억합니다. 초기값은 <write>0</>입니다.",
		}
	case step.Final && beat == pliersReady:
		return readySentence(r.trace.Verdict)
	case step.Final:
		return verdictSentence(r.trace.Verdict)
	case beat == glyphFound:
		return say.Text{
			EN: "Each glyph takes three columns and a gap, so glyph {0} is in columns {1} to {2}, counting from 0.",
			KO: "한 자리는 세 열과 빈 열 하나를 차지합니다. {0}번째 자리는 {1}열부터 {2}열까지입니다(0열부터 셉니다).",
		}.With(say.N(step.K), say.N(4*step.Index), say.N(4*step.Index+2))
	case beat == rowsCut:
		return say.Text{
			EN: "Cut those three columns from each of the five rows. The 15 cells are all that we need of the glyph.",
			KO: "다섯 줄에서 이 세 열을 차례로 잘라 내어 15칸짜리 문자열로 잇습니다.",
		}
	case step.Broken:
		nearest, differing := step.Glyph.Nearest()
		return say.Text{
			EN: "Glyph {0} is <bad>broken</>: it matches no digit. The nearest is {1}, but {2} {2|cell differs|cells differ}, and near is not enough.",
			KO: "{0}번째 자리는 어떤 숫자와도 일치하지 않는 <bad>깨진 자리</>입니다. 가장 비슷한 {1}{과/와}도 {2}칸이 다릅니다.",
		}.With(say.N(step.K), say.N(nearest), say.N(differing.Count()))
	case beat == glyphMatched:
		words = say.Text{
			EN: "Lay the cells over each digit until all 15 agree. They match <second>{1}</>.", KO: "15칸이 모두 같은 숫자를 찾을 때까지 하나씩 겹쳐 봅니다. <second>{1}</>{과/와} 일치합니다.",
		}
	default:
		words = say.Text{
			EN: "Glyph {0} is <second>{1}</>. It is enough to write it after the remainder <read>{2}</>: that makes {4}, and dividing by 6 leaves <write>{3}</>.",
			KO: "{0}번째 자리는 <second>{1}</>입니다. 수 전체 대신 나머지 <read>{2}</> 뒤에만 붙여도 됩니다. {4}{을/를} 6으로 나눈 나머지는 <write>{3}</>입니다.",
		}
	}
	return words.With(say.N(step.K), say.N(step.Digit), say.N(step.Before), say.N(step.After), say.N(10*step.Before+step.Digit))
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
			EN: "With glyph {0} broken the display shows no number at all, whatever follows it: <bad>BOOM!!</>",
			KO: "{0}번째 자리가 깨졌으므로 뒤에 무엇이 오든 올바른 수가 아닙니다. <bad>BOOM!!</>",
		}.With(say.N(verdict.Broken + 1))
	case verdict.Safe:
		return say.Text{
			EN: "Every glyph is a digit and the remainder is 0, so the number is a multiple of 6. <good>BEER!!</>",
			KO: "깨진 자리가 없고 나머지가 0이므로 6의 배수입니다. <good>BEER!!</>",
		}
	}
	return say.Text{
		EN: "The remainder is {0}, not 0, so the number is not a multiple of 6. <bad>BOOM!!</>",
		KO: "나머지가 0이 아니라 {0}이므로 6의 배수가 아닙니다. <bad>BOOM!!</>",
	}.With(say.N(verdict.Remainder))
}
