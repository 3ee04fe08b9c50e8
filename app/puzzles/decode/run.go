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

	strip stripPaths // worked out when first drawn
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
			EN: "No reading: no letter can take the 0 at digit {0}.",
			KO: "해석할 수 없습니다. {0}번째 숫자 0은 어떤 글자로도 읽을 수 없습니다.",
		}.With(say.N(t.DeadEnd))
	case count == "0":
		answer.Reason = say.Text{
			EN: "The code can be read. Its count is a multiple of 1,000,000, so the remainder is 0.",
			KO: "해석할 수는 있습니다. 해석의 수가 1,000,000의 배수여서 나머지가 0일 뿐입니다.",
		}
	case r.reduced(t.Last()):
		answer.Reason = say.Text{
			EN: "ways to read {0}, modulo 1,000,000", KO: "{0}의 해석 수를 1,000,000으로 나눈 나머지",
		}.With(r.prefix(t.Last()))
	case len(count) > 20:
		answer.Reason = say.Text{
			EN: "ways to read {0}: a number of {1} digits", KO: "{0}의 해석 수 ({1}자리 수)",
		}.With(r.prefix(t.Last()), say.Grouped(len(count)))
	default:
		answer.Reason = say.Text{EN: "{1|way|ways} to read {0}", KO: "{0}{을/를} 해석하는 방법의 수"}.With(r.prefix(t.Last()), count)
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
	step := r.trace.Step(at.Step)
	return lab.Frame{
		Picture:   ui.Component(&table{controls: controls, Run: r, At: at, Step: step}),
		Sentence:  r.sentence(step),
		Lit:       r.litLines(step),
		Variables: r.variables(step),
		Note:      r.note(),
	}
}

func (r *run) litLines(step decode.Step) []string {
	if step.K == 0 {
		return []string{"init"}
	}
	lit := []string{"loop", "read", "if-one", "if-two"}
	if step.One.Refusal == decode.Allowed {
		lit = append(lit, "add-one")
	}
	if step.Two.Refusal == decode.Allowed {
		lit = append(lit, "add-two")
	}
	if !r.exact {
		lit = append(lit, "mod")
	}
	if step.Final {
		lit = append(lit, "result")
	}
	return lit
}

func (r *run) variables(step decode.Step) []lab.Variable {
	if step.K == 0 {
		return []lab.Variable{{Name: "dp[0]", Value: "1"}}
	}
	two := step.Two.Digits
	if step.Two.Refusal == decode.NoPairYet || step.Two.Refusal == decode.LeadingZero {
		two = step.One.Digits // the listings hold it as a number
	}
	return []lab.Variable{
		{Name: "i", Value: say.N(step.K)},
		{Name: "one", Value: step.One.Digits},
		{Name: "two", Value: two},
		{Name: "dp[i]", Value: r.value(step.K)},
	}
}

func (r *run) note() say.Text {
	indexes := say.Text{
		EN: "Here dp[i] counts the readings of the first i digits. A solution that numbers the digits from 0 keeps the same count in dp[i\u00a0−\u00a01].",
		KO: "여기서 dp[i]는 앞의 i자리를 해석하는 방법의 수입니다. 숫자를 0번부터 세는 풀이에서는 같은 값이 dp[i\u00a0−\u00a01]에 있습니다.",
	}
	if !r.exact {
		return indexes
	}
	return say.Join(indexes, say.Text{EN: "The exact count skips the modulus.", KO: "정확한 값을 구할 때는 나머지 연산을 건너뜁니다."})
}
