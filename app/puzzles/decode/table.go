package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// table is the picture of one step: a window of columns, each a digit above its cell.
type table struct {
	*run
	page  *lab.Page
	step  decode.Step
	shown lab.Shown
}

func (t table) draw() *ui.Node {
	from, to := t.window()
	columns := ui.Div("dp-columns").Group(say.Text{EN: "The table dp", KO: "dp 표"})
	for k := from; k <= to; k++ {
		columns.Add(t.column(k))
	}
	return ui.Div("dp", columns, t.formula(), t.words(), ui.If(t.shown == lab.Whole, t.tools(from, to)))
}

func (t table) window() (from, to uint64) {
	size, behind := uint64(10), uint64(7)
	if t.page.Narrow() {
		size, behind = 6, 4
	}
	to = min(max(t.step.K, behind)-behind+size-1, t.Last())
	return max(to+1, size) - size, to
}

func (t table) showsReads() bool { return t.shown != lab.Question && t.step.K > 0 }

func (t table) readsOne() bool { return t.showsReads() && t.step.One.Refusal == decode.Allowed }
func (t table) readsTwo() bool { return t.showsReads() && t.step.Two.Refusal == decode.Allowed }

func (t table) showsDeadEnd() bool {
	deadEnd := t.trace.DeadEnd
	passed := deadEnd < t.step.K || deadEnd == t.step.K && t.shown.HasResult()
	return deadEnd > 0 && (passed || t.shown == lab.Whole && !t.page.AnswerHidden())
}

func (t table) column(k uint64) *ui.Node {
	digit := ui.Span("dp-digit").Decorative()
	if k > 0 {
		digit.Add(ui.Text(t.trace.Code[k-1:k])).ClassIf(k > t.step.K, "ahead").ClassIf(k == t.trace.DeadEnd && t.showsDeadEnd(), "blamed")
	}
	column := ui.Div("dp-column", digit, t.cell(k))
	if k == t.step.K && t.showsReads() {
		column.Add(t.singleLabel(), t.pairLabel(), ui.If(t.readsOne(), arrow("read", 175, 236, 52)), ui.If(t.readsTwo(), arrow("second", 50, 266, 118)))
	}
	return column
}

func (t table) cell(k uint64) *ui.Node {
	role, value := "", ""
	switch now := t.step.K; {
	case k > now:
		role = "empty"
	case k == now:
		role, value = "write", "?"
	case k == now-1 && t.readsOne():
		role = "read"
	case k+2 == now && t.readsTwo():
		role = "second"
	}
	if k < t.step.K || k == t.step.K && t.shown.HasResult() {
		value = t.value(k)
	}
	index := cellName(k)
	if k >= 1000 {
		index = index[len("dp"):]
	}
	parts := []*ui.Node{ui.Span("dp-index", ui.Text(index)), cellValue(value), t.spokenDigit(k)}
	if t.shown != lab.Whole {
		return ui.Div("dp-cell "+role, parts...)
	}
	return ui.Button("dp-cell drawn "+role, func() { t.goTo(k) }, parts...).
		AttrIf(k == t.step.K, "aria-current", "step").Test("cell-" + say.N(k))
}

func (t table) goTo(k uint64) {
	t.page.SetStep(k)
	t.page.FocusSoon(".dp-cell.write") // the window may move, and take the clicked button with it
}

func (t table) spokenDigit(k uint64) *ui.Node {
	if k == 0 {
		return nil
	}
	return ui.Spoken(say.Text{EN: ", under the digit {0}", KO: ", 숫자 {0} 아래 칸"}.With(t.trace.Code[k-1 : k]))
}

func cellValue(value string) *ui.Node {
	size := "short"
	if len(value) > 6 {
		size = "longest"
	} else if len(value) > 3 {
		size = "longer"
	}
	return ui.Span("dp-value "+size, ui.Text(strings.Replace(value, "…", "…\n", 1)))
}

func (t table) singleLabel() *ui.Node {
	if one := t.step.One; t.readsOne() {
		return ui.Span("dp-single read", ui.Text(one.Digits+" = "+one.Letter))
	}
	return ui.Span("dp-single refused", ui.Say(say.Text{EN: "✕ lone 0", KO: "✕ 0 하나"}))
}

func (t table) pairLabel() *ui.Node {
	two := t.step.Two
	role, words := "refused", say.Text{EN: "✕ {0} > 26", KO: "✕ {0} > 26"}
	switch two.Refusal {
	case decode.NoPairYet:
		return nil
	case decode.Allowed:
		role, words = "second", say.Same("{0} = {1}")
	case decode.LeadingZero:
		words = say.Text{EN: "✕ starts with 0", KO: "✕ 0으로 시작"}
	}
	return ui.Span("dp-pair "+role, ui.Span("", ui.Say(words.With(two.Digits, two.Letter))))
}

// arrow runs under the cells, in a box three columns wide that CSS stretches. Its head is a drawing
// of its own, so that it keeps its shape.
func arrow(role string, from, to, depth float64) *ui.Node {
	curve := ui.Path("", "M"+ui.Numbers(from, 4)+"C"+ui.Numbers(from, depth+14, to, depth+14, to, 20))
	return ui.Span("dp-arrow "+role,
		ui.SVG("dp-curve", 300, 100, curve).Attr("preserveAspectRatio", "none"),
		ui.SVG("dp-head", 10, 10, ui.Arrowhead("", 5, 10, 5, 0, 10)),
	).Decorative()
}

func (t table) formula() *ui.Node {
	k := t.step.K
	var cells, values []string
	if t.readsOne() {
		cells, values = append(cells, "<read>"+cellName(k-1)+"</>"), append(values, "<read>"+t.value(k-1)+"</>")
	}
	if t.readsTwo() {
		cells, values = append(cells, "<second>"+cellName(k-2)+"</>"), append(values, "<second>"+t.value(k-2)+"</>")
	}
	left, right := cellName(k), "= <write>?</>"
	if t.shown.HasResult() {
		right = "= <write>" + t.value(k) + "</>"
	}
	if len(cells) > 0 {
		left += " = " + strings.Join(cells, " + ")
	}
	switch sum := strings.Join(values, " + "); {
	case len(values) < 2 || !t.shown.HasResult():
	case t.step.Wrapped && !t.exact:
		right = "= (" + sum + ") mod 1000000 " + right
	default:
		right = "= " + sum + " " + right
	}
	return ui.Div("formula dp-formula", ui.Span("", ui.Say(say.Same(left))), ui.Span("", ui.Say(say.Same(right)))).
		ClassIf(t.Last() >= 20, "long").Test("formula")
}
