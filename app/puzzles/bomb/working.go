package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// working is the number read so far, the rule over its instance, and the remainder.
func (p *panel) working() *ui.Node {
	// Beside a lesson's question, the picture does not give the rule away before a step has used it.
	if p.Step.K == 0 && p.At.Shown != lab.Whole {
		return nil
	}
	return ui.Div("bomb-work",
		ui.Div("bomb-number", ui.P("", say.Text{EN: "number so far", KO: "지금까지 읽은 수"}), p.number()),
		p.formula(),
		ui.Div("remainder-box", ui.P("", say.Text{EN: "its remainder r, mod 6", KO: "6으로 나눈 나머지 r"}), p.remainders()),
	)
}

// joins reports whether the step adds a digit to the number.
func (p *panel) joins() bool { return p.Step.K > 0 && !p.Step.Final && !p.Step.Broken }

func (p *panel) number() *ui.Node {
	const shown = 9
	count := p.Step.Index + 1
	if p.joins() || p.Step.Broken {
		count--
	}
	number := ui.Div("", ui.Text(say.Short(p.Run.trace.Display[:count].Digits(), shown))).Test("number")
	if count == 0 && !p.joins() {
		number.Add(ui.Span("soft", ui.Text("–")))
	}
	if p.joins() && p.matched() {
		number.Add(p.At.From(digitJoins, ui.Span("joined travels", ui.Text(say.N(p.Step.Digit)))))
	}
	return number
}

func (p *panel) formula() *ui.Node {
	if !p.At.Shown.HasResult() || p.Step.Final {
		return ui.Div("bomb-rule")
	}
	var instance *ui.Node
	if step := p.Step; p.joins() {
		words := say.Same("(<read>{0}</> × 10 + <second>{1}</>) mod 6 = <write>{2}</>").With(say.N(step.Before), say.N(step.Digit), say.N(step.After))
		instance = p.At.From(digitJoins, ui.Span("", ui.Say(words)))
	}
	return ui.Div("bomb-rule", ui.El("p", "", ui.Text("r = (r × 10 + g) mod 6")).Test("recurrence"), ui.Div("formula", instance).Test("formula"))
}

// remainders marks the remainder that the step read, and moves a ring from there to the one that it wrote.
func (p *panel) remainders() *ui.Node {
	step := p.Step
	now, read := step.Before, step.Before
	var ring *ui.Node
	switch {
	case step.K == 0 || step.Final:
		now, read, ring = step.After, -1, ui.Span("write")
	case p.joins() && p.At.Shown.HasResult() && p.At.Reached(digitJoins):
		now, ring = step.After, p.At.From(digitJoins, ui.Span("write travels hops").Number(step.Before))
	}
	row := ui.Div("remainders")
	for r := range bomb.Divisor {
		row.Add(ui.Span("", ui.Text(say.N(r)), ui.If(r == now, ring)).ClassIf(r == 0, "goal").ClassIf(r == read, "read"))
	}
	return row.Picture(say.Text{EN: "The remainder is {0}", KO: "나머지는 {0}"}.With(say.N(now))).Number(now)
}
