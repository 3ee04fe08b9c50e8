package repunit

import (
	"math"
	"slices"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// remainderTable divides as many ones as the program answered, to show that they leave a remainder, or
// else that fewer would do.
func remainderTable(_ *probe.Log, failure *probe.Result) *ui.Node {
	ones, isNumber := failure.Number()
	trace, right := repunit.NewTrace(valueOf(failure.Input)), int64(lengthOf(failure.Input))
	if !isNumber || !failure.Wrong() || ones < 1 || ones > leetCodeMax || right == 0 {
		return nil
	}
	fits := max(ones, right) <= 9
	row := func(name say.Text, ones int64) *ui.Node {
		remainder := trace.Remainder(uint64(ones))
		return ui.Row("", ui.RowHead(name),
			ui.Cell("report-value", ui.Text(say.N(ones))).ClassIf(ones != right, "missed"),
			ui.If(fits, ui.Cell("report-value", ui.Text(onlyOnes(int(ones))))),
			ui.Cell("report-value", ui.Text(say.N(remainder))).ClassIf(remainder != 0, "missed"),
		)
	}
	return probe.Figure("", say.Text{EN: "Divide that many ones by {0}", KO: "1을 그만큼 쓰고 {0}{으로/로} 나누면"}.With(failure.Input),
		ui.El("table", "report-table", ui.El("tbody", "",
			ui.Row("", ui.Cell(""),
				ui.ColumnHead(say.Text{EN: "ones", KO: "자릿수"}),
				ui.If(fits, ui.ColumnHead(say.Text{EN: "number", KO: "수"})),
				ui.ColumnHead(say.Text{EN: "remainder", KO: "나머지"}),
			),
			row(probe.YoursWord, ones), row(probe.RightWord, right),
		)),
	).Test("report-remainders")
}

// lengthLadder shows runs in order of their right answers, with the first that was missed in sight.
func lengthLadder(runs []*probe.Result) *ui.Node {
	const rungs, after = 12, 4
	runs = slices.CompactFunc(runs, func(a, b *probe.Result) bool { return a.Right == b.Right && a.Missed() == b.Missed() })
	first := slices.IndexFunc(runs, (*probe.Result).Missed)
	if first < 0 || len(runs) < 3 {
		return nil
	}
	end := min(max(first+after, rungs), len(runs))
	rows := ui.El("tbody", "", ui.Row("", ui.ColumnHead(say.Same("n")), ui.ColumnHead(probe.RightWord).Attr("colspan", "2"), ui.ColumnHead(probe.YoursWord)))
	longest := math.Log1p(float64(lengthOf(runs[end-1].Input)))
	for _, r := range runs[max(end-rungs, 0):end] {
		const width, height = 64, 10
		bar := ui.Rect("", 0, 0, width*math.Log1p(float64(lengthOf(r.Input)))/longest, height, 2)
		rows.Add(ui.Row("",
			ui.RowHead(say.Same(r.Input)),
			ui.Cell("", ui.SVG("report-bar", width, height, bar).Decorative()),
			ui.Cell("", ui.Text(r.Right)),
			ui.Cell("", ui.Span("report-rung", r.Outcome(), ui.If(r.Missed(), ui.Icon(ui.Close)), ui.If(!r.Missed(), ui.Icon(ui.Check)))),
		).ClassIf(r.Missed(), "missed"))
	}
	return probe.Figure("report-side", say.Text{EN: "From short answers to long", KO: "답이 작은 n부터 차례로"},
		ui.El("table", "report-ladder", rows),
	).Test("report-ladder")
}
