package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// A sentence has room for the ends of a long number. The picture above it has the whole.
const briefDigits = 11

func brief(n uint64) string { return say.Short(say.N(n), briefDigits) }

func (r *run) sentence(step repunit.Step) say.Text {
	t := r.trace
	switch {
	case step.K == 0:
		return say.Text{
			EN: "No 1 is written yet, so the remainder starts at <write>0</>. We write ones until it is 0 again, because then {0} divides the number.",
			KO: "아직 1을 쓰지 않았으니 나머지는 <write>0</>에서 출발합니다. 나머지가 다시 0이 되어 {0}{으로/로} 나누어떨어질 때까지 1을 이어 씁니다.",
		}.With(brief(t.N))
	case step.K == 1 && !step.Final:
		return say.Text{
			EN: "The first repunit is 1. That is less than {0}, so all of it is left over: the remainder is <write>1</>.",
			KO: "첫 레퓨닛은 1입니다. {0}보다 작아서 그대로 남으므로 나머지는 <write>1</>입니다.",
		}.With(brief(t.N))
	case !step.Final:
		return say.Text{
			EN: "Another 1 means × 10 + 1. Do that to the remainder <read>{0}</> alone: it becomes {1}, and dividing by {2} leaves <write>{3}</>.",
			KO: "1을 붙이면 10배에 1을 더한 수가 됩니다. 나머지 <read>{0}</>에만 그렇게 하면 {1}이고, {2}{으로/로} 나누면 <write>{3}</>{이/가} 남습니다.",
		}.With(brief(step.Before), say.Short(step.Dividend, briefDigits), brief(t.N), brief(step.Remainder))
	case t.Exists():
		return say.Text{
			EN: "The remainder is <good>0</> at last, after <b>{0}</> {0|one|ones}: {1}.",
			KO: "1을 <b>{0}</>개 쓰자 드디어 나머지가 <good>0</>이 되었습니다. {1}입니다.",
		}.With(say.N(step.K), r.product(6))
	}
	return say.Join(say.Text{
		EN: "The remainder <write>{0}</> came up at step {1} too, so the walk <bad>loops for ever</> and never reaches 0.",
		KO: "나머지 <write>{0}</>{은/는} {1}단계에서 이미 나왔으므로 <bad>같은 값만 되풀이되고</> 0은 나오지 않습니다.",
	}.With(brief(step.Remainder), say.N(t.Tail)), whyNever(t.Shared))
}

func whyNever(shared uint64) say.Text {
	switch shared {
	case 2:
		return say.Text{EN: "Every multiple of this n is even, and a repunit is odd.", KO: "이 n의 배수는 모두 짝수인데 레퓨닛은 홀수이기 때문입니다."}
	case 5:
		return say.Text{EN: "Every multiple of this n ends in 0 or 5, not in 1.", KO: "이 n의 배수는 모두 0이나 5로 끝나기 때문입니다."}
	}
	return say.Text{EN: "Every multiple of this n ends in 0, not in 1.", KO: "이 n의 배수는 모두 0으로 끝나기 때문입니다."}
}
