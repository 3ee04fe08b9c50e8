package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// division is the long division's latest lines, each of which gives the quotient one more digit.
func (w walk) division() *ui.Node {
	rows := uint64(5)
	if w.onStrip() {
		rows = 3
	}
	body := ui.El("tbody", "")
	for i, first := uint64(0), max(w.k, rows-1)-(rows-1); i < rows && i <= w.k; i++ {
		body.Add(w.divisionRow(first + i))
	}
	return ui.El("table", "division",
		ui.El("thead", "", ui.Row("",
			ui.ColumnHead(say.Same("k")),
			ui.ColumnHead(say.Text{EN: "k ones", KO: "1을 이어 쓴 수"}),
			ui.ColumnHead(say.Text{EN: "quotient", KO: "몫"}),
			ui.ColumnHead(say.Text{EN: "remainder", KO: "나머지"}),
		)),
		body,
	).Label(say.Text{EN: "Long division by {0}", KO: "{0}{으로/로} 나누는 과정"}.With(say.N(w.trace.N)))
}

func (w walk) divisionRow(k uint64) *ui.Node {
	keep, remainder := 4, say.N(w.trace.Remainder(k))
	if w.at.Narrow {
		keep, remainder = 3, say.Short(remainder, 9)
	} else if w.onStrip() && !w.wideNumbers() {
		keep = 8
	}
	ones, quotient := repunit.Ones(k, keep).String(), w.trace.Quotient(k, keep).String()
	row := ui.Row("", ui.Cell("k", ui.Text(say.Short(say.N(k), 2*keep+1)))).ClassIf(k == w.k, "write")
	if k < w.k || k == 0 {
		return row.Add(ui.Cell("", ui.Text(ones)), ui.Cell("", ui.Text(quotient)),
			ui.Cell("remainder", ui.Text(remainder)).ClassIf(k+1 == w.k, "read").ClassIf(w.looped() && k == w.trace.Tail, "repeated switches").Cue(stopChecked))
	}
	row.Add(ui.Cell("", ui.Text(ones[:len(ones)-1]), w.at.From(oneJoins, ui.Span("joined travels", ui.Text("1")))))
	if w.asking() {
		return row.Add(ui.Cell("", ui.Text("?")), ui.Cell("remainder", ui.Text("?")))
	}
	divided := func(text string) *ui.Node { return w.at.After(remainderDivided, ui.Span("", ui.Text(text))) }
	return row.Add(ui.Cell("", divided(quotient)), ui.Cell("remainder", divided(remainder)))
}
