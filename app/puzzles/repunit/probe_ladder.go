package repunit

import (
	"math"
	"slices"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// lengthLadder shows runs in order of their right answers, with the first that was missed in sight.
func lengthLadder(runs []*probe.Result) *ui.Node {
	const rungs, after = 12, 4
	runs = slices.CompactFunc(runs, func(a, b *probe.Result) bool { return a.Right == b.Right && a.Missed() == b.Missed() })
	first := slices.IndexFunc(runs, (*probe.Result).Missed)
	if first < 0 || len(runs) < 3 {
		return nil
	}
	end := min(max(first+after, rungs), len(runs))
	head := func(name say.Text) *ui.Node { return ui.El("th", "", ui.Say(name)).Attr("scope", "col") }
	rows := ui.El("tbody", "", ui.El("tr", "", head(say.Same("n")), head(probe.RightWord).Attr("colspan", "2"), head(probe.YoursWord)))
	longest := math.Log1p(float64(lengthOf(runs[end-1].Input)))
	for _, r := range runs[max(end-rungs, 0):end] {
		const width, height = 64, 10
		bar := ui.Rect("", 0, 0, width*math.Log1p(float64(lengthOf(r.Input)))/longest, height, 2)
		rows.Add(ui.El("tr", "",
			ui.El("th", "", ui.Text(r.Input)).Attr("scope", "row"),
			ui.El("td", "", ui.SVG("report-bar", width, height, bar).Decorative()),
			ui.El("td", "", ui.Text(r.Right)),
			ui.El("td", "", ui.Span("report-rung", r.Outcome(), ui.If(r.Missed(), ui.Icon(ui.Close)), ui.If(!r.Missed(), ui.Icon(ui.Check)))),
		).ClassIf(r.Missed(), "missed"))
	}
	return probe.Figure("report-side", say.Text{EN: "From short answers to long", KO: "답이 작은 n부터 차례로"},
		ui.El("table", "report-ladder", rows),
	).Test("report-ladder")
}
