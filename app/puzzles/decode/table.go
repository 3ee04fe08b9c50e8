package decode

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// table is the picture of one step, as a go-app component: a window of columns, each a digit above its cell.
type table struct {
	app.Compo
	renderer ui.Renderer
	controls lab.Controls

	Run  *run
	At   lab.Moment
	Step decode.Step
}

func (t *table) Render() app.UI { return t.renderer.Render(t.Draw(), t.At.Lang) }

func (t *table) Draw() *ui.Node {
	from, to := t.window()
	columns := ui.Div("dp-columns").Group(say.Text{EN: "The table dp", KO: "dp 표"})
	for k := from; k <= to; k++ {
		columns.Add(t.column(k))
	}
	return ui.Div("dp", columns, t.formula(), t.words(), ui.If(t.At.Shown == lab.Whole, t.tools(from, to)))
}

func (t *table) window() (from, to uint64) {
	size, behind := uint64(10), uint64(7)
	if t.At.Narrow {
		size, behind = 6, 4
	}
	to = min(max(t.Step.K, behind)-behind+size-1, t.Run.Last())
	return max(to+1, size) - size, to
}

func (t *table) showsReads() bool { return t.At.Shown != lab.Question && t.Step.K > 0 }

func (t *table) readsOne() bool { return t.showsReads() && t.Step.One.Refusal == decode.Allowed }
func (t *table) readsTwo() bool { return t.showsReads() && t.Step.Two.Refusal == decode.Allowed }

func (t *table) showsDeadEnd() bool {
	deadEnd := t.Run.trace.DeadEnd
	passed := deadEnd < t.Step.K || deadEnd == t.Step.K && t.At.Shown.HasResult()
	return deadEnd > 0 && (passed || t.At.Shown == lab.Whole && !t.At.AnswerHidden)
}

func (t *table) column(k uint64) *ui.Node {
	digit := ui.Span("dp-digit").Decorative()
	if k > 0 {
		digit.Add(ui.Text(t.Run.trace.Code[k-1:k])).ClassIf(k > t.Step.K, "ahead").ClassIf(k == t.Run.trace.DeadEnd && t.showsDeadEnd(), "blamed")
	}
	column := ui.Div("dp-column", digit, t.cell(k))
	if k == t.Step.K && t.showsReads() {
		column.Add(t.singleLabel(), t.pairLabel(), ui.If(t.readsOne(), arrow("read", 175, 236, 52)), ui.If(t.readsTwo(), arrow("second", 50, 266, 118)))
	}
	return column
}

func (t *table) cell(k uint64) *ui.Node {
	role, value := "", ""
	switch now := t.Step.K; {
	case k > now:
		role = "empty"
	case k == now:
		role, value = "write", "?"
	case k == now-1 && t.readsOne():
		role = "read"
	case k+2 == now && t.readsTwo():
		role = "second"
	}
	if k < t.Step.K || k == t.Step.K && t.At.Shown.HasResult() {
		value = t.Run.value(k)
	}
	index := cellName(k)
	if k >= 1000 {
		index = index[len("dp"):]
	}
	parts := []*ui.Node{ui.Span("dp-index", ui.Text(index)), cellValue(value), t.spokenDigit(k)}
	if t.At.Shown != lab.Whole {
		return ui.Div("dp-cell "+role, parts...)
	}
	return ui.Button("dp-cell drawn "+role, func() { t.goTo(k) }, parts...).
		AttrIf(k == t.Step.K, "aria-current", "step").Test("cell-" + say.N(k))
}

func (t *table) goTo(k uint64) {
	lab.SetStep(t.controls, k)
	t.controls.FocusSoon(".dp-cell.write") // the window may move, and take the clicked button with it
}

func (t *table) spokenDigit(k uint64) *ui.Node {
	if k == 0 {
		return nil
	}
	return ui.Spoken(say.Text{EN: ", under the digit {0}", KO: ", 숫자 {0} 아래 칸"}.With(t.Run.trace.Code[k-1 : k]))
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

func (t *table) singleLabel() *ui.Node {
	if one := t.Step.One; t.readsOne() {
		return ui.Span("dp-single read", ui.Text(one.Digits+" = "+one.Letter))
	}
	return ui.Span("dp-single refused", ui.Say(say.Text{EN: "✕ lone 0", KO: "✕ 0 하나"}))
}

func (t *table) pairLabel() *ui.Node {
	two := t.Step.Two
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

func (t *table) formula() *ui.Node {
	k := t.Step.K
	var cells, values []string
	if t.readsOne() {
		cells, values = append(cells, "<read>"+cellName(k-1)+"</>"), append(values, "<read>"+t.Run.value(k-1)+"</>")
	}
	if t.readsTwo() {
		cells, values = append(cells, "<second>"+cellName(k-2)+"</>"), append(values, "<second>"+t.Run.value(k-2)+"</>")
	}
	left, right := cellName(k), "= <write>?</>"
	if t.At.Shown.HasResult() {
		right = "= <write>" + t.Run.value(k) + "</>"
	}
	if len(cells) > 0 {
		left += " = " + strings.Join(cells, " + ")
	}
	switch sum := strings.Join(values, " + "); {
	case len(values) < 2 || !t.At.Shown.HasResult():
	case t.Step.Wrapped && !t.Run.exact:
		right = "= (" + sum + ") mod 1000000 " + right
	default:
		right = "= " + sum + " " + right
	}
	return ui.Div("formula dp-formula", ui.Span("", ui.Say(say.Same(left))), ui.Span("", ui.Say(say.Same(right)))).
		ClassIf(t.Run.Last() >= 20, "long").Test("formula")
}
