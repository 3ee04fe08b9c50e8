package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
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
		answer.Tone, answer.Reason = lab.Good, say.Text{EN: "safe: {0}", KO: "해체 성공: {0}"}.With(division(verdict))
	}
	if verdict.Broken >= 0 {
		answer.Reason = say.Text{EN: "glyph {0} is broken", KO: "{0}번 자리가 깨짐"}.With(say.N(verdict.Broken + 1))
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
	return lab.Frame{Picture: ui.Component(&panel{controls: controls, Run: r, At: at, Step: step, Tool: tool}), Sentence: r.sentence(step, at.Beat)}
}
