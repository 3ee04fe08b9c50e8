package decode

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// run implements lab.Run.
type run struct {
	trace  *decode.Trace
	exact  bool
	notice say.Text
	strip  func() (choices, zeros string) // works out stripPaths once
}

func (r *run) Input() link.State { return inputOf(r.trace.Code) }
func (r *run) Notice() say.Text  { return r.notice }
func (r *run) Last() uint64      { return r.trace.Last() }

func (r *run) Answer() lab.Answer {
	t := r.trace
	count := say.N(t.Cell(t.Last()))
	if r.exact {
		count = decode.CountExact(t.Code)
	}
	answer := lab.Answer{Output: count}
	switch {
	case t.DeadEnd > 0:
		answer.Tone = lab.Bad
		answer.Reason = say.Text{
			EN: "words: no letter can take the 0 at digit {0}",
			KO: "가지: {0}번 자리의 0은 글자가 될 수 없습니다",
		}.With(say.N(t.DeadEnd))
	case count == "0":
		answer.Reason = say.Text{
			EN: "is a remainder: the count of words is a multiple of 1,000,000",
			KO: "경우의 수가 1,000,000의 배수여서 나머지가 0입니다",
		}
	case r.reduced(t.Last()):
		answer.Reason = say.Text{EN: "words, modulo 1,000,000", KO: "가지 (1,000,000으로 나눈 나머지)"}
	case len(count) > 20:
		answer.Reason = say.Text{EN: "words ({0} digits)", KO: "가지 ({0}자리 수)"}.With(say.Grouped(len(count)))
	case count == "1":
		answer.Reason = say.Text{EN: "word", KO: "가지"}
	default:
		answer.Reason = say.Text{EN: "words", KO: "가지"}
	}
	return answer
}

// reduced reports whether the modulus may have changed cell k.
func (r *run) reduced(k uint64) bool {
	return !r.exact && r.trace.FirstWrap > 0 && k >= r.trace.FirstWrap
}

// value returns cell k, with only its ends if it is long.
func (r *run) value(k uint64) string {
	if r.exact {
		return r.trace.Exact(k, 4).String()
	}
	return say.N(r.trace.Cell(k))
}

func (r *run) prefix(k uint64) string { return say.Short(r.trace.Code[:k], 11) }

func cellName(k uint64) string { return "dp[" + say.N(k) + "]" }

func (r *run) Frame(controls lab.Controls, at lab.Moment) lab.Frame {
	t := &table{controls: controls, run: r, at: at, step: r.trace.Step(at.Step)}
	frame := lab.Frame{Picture: ui.Memo(table{run: r, at: at}, t.draw), Sentence: r.sentence(t.step, at.Beat)}
	if r.exact {
		frame.Note = say.Text{EN: "The modulus is switched off, so its line is skipped.", KO: "나머지 연산을 껐으므로 그 줄은 건너뜁니다."}
	}
	return frame
}
