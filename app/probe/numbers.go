package probe

import (
	"strconv"

	"github.com/digitlab/digitlab/app/say"
)

// Number returns the answer as a number, if it is one and of a sane size.
func (r *Result) Number() (int64, bool) {
	n, err := strconv.ParseInt(r.Answer, 10, 60)
	return n, err == nil
}

// excess is how much too high a wrong answer is, or 0 if that cannot be told.
func (r *Result) excess() int64 {
	n, ok := r.Number()
	right, err := strconv.ParseInt(r.Right, 10, 60)
	if !ok || err != nil {
		return 0
	}
	return n - right
}

// leastPattern is how many wrong answers it takes to call what they share a pattern.
const leastPattern = 4

// findConstant looks for one answer that is given nine times in ten, even where it is wrong.
func (l *Log) findConstant() bool {
	wrong := l.Where((*Result).Wrong)
	if len(wrong) < leastPattern {
		return false
	}
	answer := wrong[len(wrong)/2].Answer
	others := l.Where(func(r *Result) bool { return r.Answer != "" && r.Right != answer })
	evidence := Filter(others, func(r *Result) bool { return r.Answer == answer })
	given := l.Where(func(r *Result) bool { return r.Answer == answer })
	tenths := 9
	if l.kit.Outputs != nil {
		tenths = 10 // of two verdicts, one is nearly always right anyway
	}
	if len(evidence) < leastPattern || 10*len(evidence) < tenths*len(others) || 10*len(given) < tenths*len(l.Answered()) {
		return false
	}
	l.Find(constant, say.Text{
		EN: "It answers <code>{0}</> on {1} of the {2} inputs that we tried.", KO: "넣어 본 입력 {2}개 중 {1}개에서 <code>{0}</>{을/를} 출력합니다.",
	}.With(answer, say.N(len(given)), say.N(len(l.Where((*Result).Tried)))), evidence)
	Excuse(wrong)
	return true
}

// findOffset takes the amount from one run. It must hold on all the others, but for the very first
// test, which programs often treat apart.
func (l *Log) findOffset() bool {
	runs := l.Where(func(r *Result) bool { return r.Answer != "" && r.Input != l.kit.Pack[0] && r.Right != "-1" })
	if len(runs) < leastPattern || runs[0].excess() == 0 {
		return false
	}
	amount := runs[0].excess()
	off := func(r *Result) bool { return r.excess() == amount }
	if len(Filter(runs, off)) < len(runs) {
		return false
	}
	says := say.Text{EN: "Its answers are <b>{0}</> too high.", KO: "정답보다 <b>{0}</>만큼 큰 값을 출력합니다."}
	if amount < 0 {
		says = say.Text{EN: "Its answers are <b>{0}</> too low.", KO: "정답보다 <b>{0}</>만큼 작은 값을 출력합니다."}
	}
	l.Find(offset, says.With(say.N(max(amount, -amount))), l.Where(off))
	return true
}

// findDirection is the last resort. It leaves out large answers, which a modulus may have turned round.
func (l *Log) findDirection() {
	wrong := l.Where(func(r *Result) bool { return r.Wrong() && len(r.Right) < 5 })
	high := Filter(wrong, func(r *Result) bool { return r.excess() > 0 })
	low := Filter(wrong, func(r *Result) bool { return r.excess() < 0 })
	switch {
	case len(Filter(wrong, (*Result).Unexplained)) < leastPattern:
	case len(high) == len(wrong):
		l.Find(tooHigh, say.Text{EN: "All {0} of its wrong answers on small inputs are too high.", KO: "작은 입력에서 나온 오답 {0}개가 모두 정답보다 큽니다."}.With(say.N(len(high))), high)
	case len(low) == len(wrong):
		l.Find(tooLow, say.Text{EN: "All {0} of its wrong answers on small inputs are too low.", KO: "작은 입력에서 나온 오답 {0}개가 모두 정답보다 작습니다."}.With(say.N(len(low))), low)
	}
}
