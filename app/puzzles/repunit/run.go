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
}

func (r *run) Input() link.State { return inputOf(r.trace.N) }
func (r *run) Notice() say.Text  { return r.notice }
func (r *run) Last() uint64      { return r.trace.Last() }

func (r *run) Answer() lab.Answer {
	t := r.trace
	switch {
	case !t.Exists():
		return lab.Answer{Output: t.Answer(), Tone: lab.Bad, Reason: say.Text{
			EN: "never: n is a multiple of {0}, and a number that ends in 1 cannot be",
			KO: "답이 없습니다. n은 {0}의 배수인데, 1로 끝나는 수는 {0}의 배수가 될 수 없습니다.",
		}.With(say.N(t.Shared))}
	case t.Shortcut:
		return lab.Answer{Output: t.Answer(), Reason: say.Text{
			EN: "ones, found by factoring n rather than by the loop",
			KO: "자리 (반복문 대신 n을 소인수분해해서 구한 값)",
		}}
	}
	return lab.Answer{Output: t.Answer(), Reason: say.Text{EN: "{1|one|ones}: {0}", KO: "자리: {0}"}.With(r.product(4), t.Answer())}
}

// product is the repunit that was found, as n times its quotient.
func (r *run) product(keep int) string {
	t := r.trace
	return repunit.Ones(t.Last(), keep).String() + " = " + say.N(t.N) + " × " + t.Quotient(t.Last(), keep).String()
}

func (r *run) Frame(_ lab.Controls, at lab.Moment) lab.Frame {
	step := r.trace.Step(at.Step)
	return lab.Frame{
		Picture:  ui.Component(&explorer{Run: r, At: at, Step: step}),
		Sentence: r.sentence(step),
		Lit:      r.litLines(step),
		Variables: []lab.Variable{
			{Name: "n", Value: say.N(r.trace.N)}, {Name: "k", Value: say.N(at.Step)}, {Name: "r", Value: say.N(step.Remainder)},
		},
		Note: r.note(),
	}
}

func (r *run) litLines(step repunit.Step) []string {
	switch {
	case step.K == 0:
		return []string{"init"}
	case !step.Final:
		return []string{"loop", "append", "if-zero", "if-seen", "remember"}
	case r.trace.Exists():
		return []string{"loop", "append", "if-zero", "found"}
	}
	return []string{"loop", "append", "if-zero", "if-seen", "never"}
}

func (r *run) note() say.Text {
	if !r.trace.Shortcut {
		return say.Text{}
	}
	return say.Text{
		EN: "This loop would be too slow here. The page found the answer by factoring n, and jumps to any step by repeated squaring.",
		KO: "이 n에는 반복문이 너무 느립니다. 답은 n을 소인수분해해서 구했고, 각 단계는 빠른 거듭제곱으로 바로 계산합니다.",
	}
}
