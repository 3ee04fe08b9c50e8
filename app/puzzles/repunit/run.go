package repunit

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// run implements lab.Run.
type run struct {
	trace  *repunit.Trace
	notice say.Text
	// dots holds each remainder's place on the dotted circle. Writing them out would take half of each step's time.
	dots []string
}

func (r *run) Input() link.State { return inputOf(r.trace.N) }
func (r *run) Notice() say.Text  { return r.notice }
func (r *run) Last() uint64      { return r.trace.Last() }

func (r *run) Answer() lab.Answer {
	t := r.trace
	answer := lab.Answer{Output: t.Answer(), Reason: say.Text{EN: "ones", KO: "자리"}}
	switch {
	case !t.Exists():
		answer.Tone, answer.Reason = lab.Bad, say.Text{
			EN: "never: n is a multiple of {0}, and 11…1 is not",
			KO: "답 없음: 1로 끝나는 수는 {0}의 배수가 아닙니다",
		}.With(say.N(t.Shared))
	case t.Shortcut:
		answer.Reason = say.Text{EN: "ones, by factoring n", KO: "자리 (소인수분해로 계산)"}
	case t.Last() == 1:
		answer.Reason = say.Text{EN: "one", KO: "자리"}
	}
	return answer
}

func (r *run) Frame(_ lab.Controls, at lab.Moment) lab.Frame {
	w := walk{run: r, k: at.Step, at: at}
	frame := lab.Frame{Picture: ui.Memo(w, w.draw), Sentence: r.sentence(r.trace.Step(at.Step), at.Beat)}
	if r.trace.Shortcut {
		frame.Note = say.Text{
			EN: "This loop would be too slow here. The page found the answer by factoring n, and jumps to any step by repeated squaring.",
			KO: "n이 너무 커서 이 반복문으로는 시간 초과입니다. 정답은 소인수분해로, 각 단계는 분할 정복을 이용한 거듭제곱으로 구했습니다.",
		}
	}
	return frame
}
