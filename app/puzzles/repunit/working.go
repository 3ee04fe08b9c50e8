package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// wideNumbers reports whether three remainders are too long to stand side by side.
func (w walk) wideNumbers() bool { return w.trace.N >= 1e7 || w.at.Narrow && w.trace.N >= 1e5 }

// working is the recurrence over its instance: the remainder passes through three boxes.
func (w walk) working() *ui.Node {
	step, n := w.trace.Step(w.k), say.N(w.trace.N)
	if w.asking() {
		if len(n) > briefDigits { // Shortened, it could not be told from the ones.
			n = "n"
		}
		question := say.Same("{0} mod {1} = <write>?</>").With(repunit.Ones(step.K, 4).String(), n)
		return ui.Div("repunit-working", ui.Div("formula", ui.Say(question)).Test("formula"))
	}
	first := ui.Span("box write", ui.Text("0"))
	var kept, joined, result, check *ui.Node
	if step.K > 0 {
		first = ui.Span("box read", ui.Text(say.N(step.Before)))
		kept = w.at.From(remainderGrows, ui.Span("carried travels say-read", ui.Text(step.Dividend[:len(step.Dividend)-1])))
		joined = w.at.From(remainderGrows, ui.Span("joined travels", ui.Text("1")))
		result = w.at.From(remainderDivided, ui.Span("carried travels", ui.Text(say.N(step.Remainder))))
		check = w.at.From(remainderDivided, ui.Span("", ui.Text(step.Dividend+" = "+n+" × "+say.N(step.Digit)+" + "+say.N(step.Remainder))))
	}
	if w.trace.N >= 100 {
		n = "n"
	}
	operation := func(text string) *ui.Node { return ui.Span("operation", ui.Text(text)) }
	return ui.Div("repunit-working",
		ui.Div("repunit-rule", ui.Text("r = (r × 10 + 1) mod n")).Test("recurrence"),
		ui.Div("boxes",
			operation("r"), first,
			operation("× 10 + 1"), ui.Span("box", kept, joined),
			operation("mod "+n), ui.Span("box", result).ClassIf(step.K > 0, "write"),
		).Test("formula"),
		ui.If(!w.wideNumbers(), ui.Div("repunit-check", check)),
	)
}
