package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// run implements lab.Run.
type run struct {
	trace  *bomb.Trace
	notice say.Text
}

func (r *run) Input() link.State { return inputOf(r.trace.Display) }
func (r *run) Notice() say.Text  { return r.notice }
func (r *run) Last() uint64      { return r.trace.Last() }

func (r *run) Answer() lab.Answer {
	verdict := r.trace.Verdict
	answer := lab.Answer{Output: verdict.String(), Tone: lab.Bad, Reason: say.Same(division(verdict))}
	if verdict.Safe {
		answer.Tone = lab.Good
	}
	if verdict.Broken >= 0 {
		nearest, differing := r.trace.Display[verdict.Broken].Nearest()
		answer.Reason = say.Text{
			EN: "Glyph {0} is broken, {2} {2|cell|cells} away from the digit {1}.",
			KO: "{0}번째 자리가 깨졌습니다. 숫자 {1}{과/와} {2}칸 다릅니다.",
		}.With(say.N(verdict.Broken+1), say.N(nearest), say.N(differing.Count()))
	}
	return answer
}

func division(verdict bomb.Verdict) string {
	const digits = 13
	said := say.Short(verdict.Number, digits) + " = 6 × " + say.Short(verdict.Quotient, digits)
	if verdict.Remainder != 0 {
		said += " + " + say.N(verdict.Remainder)
	}
	return said
}

func (r *run) Frame(controls lab.Controls, at lab.Moment) lab.Frame {
	step, tool := r.trace.Step(at.Step), bomb.BySegments
	if controls.State().Get("panel") == "cells" {
		tool = bomb.ByCells
	}
	return lab.Frame{
		Picture:   ui.Component(&panel{controls: controls, Run: r, At: at, Step: step, Tool: tool}),
		Sentence:  r.sentence(step),
		Lit:       r.litLines(step),
		Variables: variables(step, at.Listing),
	}
}

func (r *run) litLines(step bomb.Step) []string {
	switch {
	case step.K == 0:
		return []string{"init"}
	case step.Final && step.Broken:
		return []string{"broken"}
	case step.Final && r.trace.Verdict.Safe:
		return []string{"if-zero", "beer"}
	case step.Final:
		return []string{"if-zero", "boom"}
	case step.Broken:
		return []string{"loop", "cut", "match", "if-broken"}
	}
	return []string{"loop", "cut", "match", "if-broken", "carry"}
}

func variables(step bomb.Step, language listing.Language) []lab.Variable {
	remainder := lab.Variable{Name: "r", Value: say.N(step.After)}
	if step.K == 0 {
		return []lab.Variable{remainder}
	}
	digit := say.N(step.Digit)
	if step.Broken {
		digit = "-1"
		if language == listing.Python {
			digit = "None"
		}
	}
	return []lab.Variable{{Name: "x", Value: say.N(step.Index)}, {Name: "g", Value: digit}, remainder}
}
