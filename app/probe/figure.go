package probe

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Figure is a titled part of a report.
func Figure(class string, title say.Text, parts ...*ui.Node) *ui.Node {
	return ui.Div(strings.TrimSpace("report-figure "+class), ui.El("h3", "", ui.Say(title))).Add(parts...)
}

// Key is one line of a picture's legend. Its swatch has the class of the cells that it explains.
func Key(class string, meaning say.Text) *ui.Node {
	return ui.El("li", "", ui.Span("report-cell "+class), ui.Say(meaning))
}

// Outcome is what a run gave, in a few characters for a cell of a table.
func (r *Result) Outcome() *ui.Node {
	switch {
	case r.Answer != "":
		return ui.Text(say.Short(r.Answer, 9))
	case !r.Tried():
		return ui.Text("?")
	case r.Status == fault.NoOutput:
		return ui.Span("report-word", ui.Say(say.Text{EN: "nothing", KO: "출력 없음"}))
	case r.Status == fault.TimedOut:
		return ui.Span("report-word", ui.Say(say.Text{EN: "too slow", KO: "시간 초과"}))
	case r.Status >= fault.CrashedOtherwise:
		return ui.Span("report-word", ui.Say(say.Text{EN: "crash", KO: "에러"}))
	}
	return ui.Span("report-word", ui.Say(say.Text{EN: "wrong", KO: "오답"}))
}

// Missed reports whether a run that was tried gave a wrong answer or none.
func (r *Result) Missed() bool { return r.Tried() && r.Answer != r.Right }

// YoursWord and RightWord head the two rows or columns of a comparison.
var (
	YoursWord = say.Text{EN: "Yours", KO: "내 출력"}
	RightWord = say.Text{EN: "Right", KO: "정답"}
)
