package probe

import (
	"strings"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Figure is a titled part of a report.
func Figure(class string, title say.Text, parts ...*ui.Node) *ui.Node {
	return ui.Div(strings.TrimSpace("report-figure "+class), ui.H3("", title)).Add(parts...)
}

// Key is one line of a picture's legend. Its swatch has the class of the cells that it explains.
func Key(class string, meaning say.Text) *ui.Node {
	return ui.El("li", "", ui.Span("report-cell "+class), ui.Say(meaning))
}

// Comparison has a column for each run, with its output above the right one.
func Comparison(runs []*Result, head func(input string) say.Text) *ui.Node {
	heads, yours, right := ui.Row("", ui.Cell("")), ui.Row("", ui.RowHead(YoursWord)), ui.Row("", ui.RowHead(RightWord))
	for _, r := range runs {
		heads.Add(ui.ColumnHead(head(r.Input)).Class("mono"))
		yours.Add(ui.Cell("report-value", r.Outcome()).ClassIf(r.Failed(), "missed"))
		right.Add(ui.Cell("report-value", ui.Text(excerpt(r.Right, outcomeLength))))
	}
	return ui.El("table", "report-table", ui.El("tbody", "", heads, yours, right))
}

const outcomeLength = 15

// Outcome is what a run gave, in a few characters for a cell of a table.
func (r *Result) Outcome() *ui.Node {
	word := say.Text{EN: "crash", KO: "에러"}
	switch ending := r.Run.Ending; {
	case !r.Tried():
		return ui.Text("?")
	case ending == run.TimedOut:
		word = say.Text{EN: "too slow", KO: "시간 초과"}
	case ending == run.Flooded || r.Printed == unknown:
		word = say.Text{EN: "wrong", KO: "오답"}
	case ending == run.Finished && r.Printed == "":
		word = say.Text{EN: "nothing", KO: "출력 없음"}
	case ending == run.Finished:
		return ui.Text(excerpt(r.Printed, outcomeLength))
	}
	return ui.Span("report-word", ui.Say(word))
}

// YoursWord and RightWord head the two rows or columns of a comparison.
var (
	YoursWord = say.Text{EN: "Yours", KO: "내 출력"}
	RightWord = say.Text{EN: "Right", KO: "정답"}
)
