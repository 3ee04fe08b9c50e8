package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// division is the long division's latest lines, each of which gives the quotient one more digit.
func (r *run) division(w walk, step repunit.Step) *ui.Node {
	rows := uint64(6)
	if w.narrow {
		rows = 3
	} else if w.onStrip() {
		rows = 4
	}
	heading := func(words say.Text) *ui.Node { return ui.El("th", "", ui.Say(words)).Attr("scope", "col") }
	body := ui.El("tbody", "")
	for i, first := uint64(0), max(w.k, rows-1)-(rows-1); i < rows && i <= w.k; i++ {
		body.Add(r.divisionRow(w, first+i))
	}
	table := ui.El("table", "division",
		ui.El("thead", "", ui.El("tr", "",
			heading(say.Same("k")),
			heading(say.Text{EN: "k ones", KO: "1이 k개"}),
			heading(say.Text{EN: "quotient", KO: "몫"}),
			heading(say.Text{EN: "remainder", KO: "나머지"}),
		)),
		body,
	).Label(say.Text{EN: "Long division by {0}", KO: "{0}{으로/로} 나누는 과정"}.With(say.N(r.trace.N)))
	return ui.Div("long-division", table, r.formula(w, step)).ClassIf(r.trace.N >= 1e7, "wide-numbers")
}

func (r *run) divisionRow(w walk, k uint64) *ui.Node {
	keep := 4
	if w.onStrip() && !w.narrow && r.trace.N < 1e7 {
		keep = 8
	} else if w.narrow {
		keep = 3
	}
	quotient, remainder := r.trace.Quotient(k, keep).String(), say.N(r.trace.Remainder(k))
	grown := len(quotient) - 1
	if k == w.k && w.asking {
		quotient, remainder, grown = "?", "?", 0
	}
	cell := func(class string, children ...*ui.Node) *ui.Node { return ui.El("td", class, children...) }
	return ui.El("tr", "",
		cell("k", ui.Text(say.Short(say.N(k), 2*keep+1))),
		cell("", ui.Text(repunit.Ones(k, keep).String())),
		cell("", ui.Text(quotient[:grown]), ui.Span("grown", ui.Text(quotient[grown:]))),
		cell("remainder", ui.Text(remainder)).ClassIf(k+1 == w.k, "read").ClassIf(w.looped() && k == r.trace.Tail, "repeated"),
	).ClassIf(k == w.k, "write")
}

func (r *run) formula(w walk, step repunit.Step) *ui.Node {
	n := say.N(r.trace.N)
	left, right := say.Same("<read>{0}</> × 10 + 1"), say.Same("= {1} × <b>{2}</> + <write>{3}</>")
	switch {
	case step.K == 0:
		left, right = say.Same("r = <write>0</>"), say.Text{}
	case w.asking:
		left, right = say.Same(repunit.Ones(step.K, 6).String()), say.Same("mod {1} = <write>?</>")
	case step.Final && r.trace.Exists():
		left = say.Same("<good>" + repunit.Ones(step.K, 6).String() + "</>")
		right = say.Same("= {1} × " + r.trace.Quotient(step.K, 6).String())
	}
	part := func(words say.Text) *ui.Node {
		return ui.Span("", ui.Say(words.With(say.N(step.Before), n, say.N(step.Digit), say.N(step.Remainder))))
	}
	return ui.Div("formula", part(left), part(right)).Test("formula")
}
