package decode

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

var cellMeaning = say.Text{
	EN: "<code>dp[i]</> counts the words for the first i digits.", KO: "<code>dp[i]</>는 앞 i자리로 만들 수 있는 단어의 개수입니다.",
}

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
	columns := ui.Div("dp-columns",
		beyond("before", say.Text{EN: "‹ {0} more", KO: "‹ {0}칸 더"}, from),
		beyond("after", say.Text{EN: "{0} more ›", KO: "{0}칸 더 ›"}, t.Run.Last()-to),
	).Group(say.Text{EN: "The table dp", KO: "dp 표"})
	for k := from; k <= to; k++ {
		columns.Add(t.column(k))
	}
	tools := t.tools(from, to)
	return ui.Div("dp", ui.If(t.At.Shown == lab.Whole, ui.P("dp-meaning", cellMeaning).Test("meaning")), columns, t.working(), tools).
		ClassIf(tools != nil, "with-tools")
}

// beyond tells how many cells lie outside the window on one side.
func beyond(side string, words say.Text, cells uint64) *ui.Node {
	return ui.If(cells > 0, ui.Span("dp-beyond "+side, ui.Say(words.With(say.Grouped(cells)))).Test("cells-"+side))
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
		column.Add(t.single()...).Add(t.pair()...).ClassIf(t.At.Reached(oneTravels), "reading")
	}
	return column
}

func (t *table) cell(k uint64) *ui.Node {
	index := cellName(k)
	if k >= 100 {
		index = index[len("dp"):]
	}
	cell := ui.Div("dp-cell")
	if t.At.Shown == lab.Whole {
		cell = ui.Button("dp-cell drawn", func() { t.goTo(k) }).AttrIf(k == t.Step.K, "aria-current", "step").Test("cell-" + say.N(k))
	}
	cell.Add(ui.Span("dp-index", ui.Text(index)))
	if k > 0 {
		cell.Add(ui.Spoken(say.Text{EN: ", under the digit {0}", KO: ", 숫자 {0} 아래 칸"}.With(t.Run.trace.Code[k-1 : k])))
	}
	switch now := t.Step.K; {
	case k > now:
		return cell.Class("empty")
	case k == now:
		return cell.Class("write").Add(t.writtenValues()...)
	case k+1 == now && t.readsOne() && t.At.Reached(oneTravels):
		cell.Class("read switches").Cue(oneTravels)
	case k+2 == now && t.readsTwo() && t.At.Reached(twoTravels):
		cell.Class("second switches").Cue(twoTravels)
	}
	return cell.Add(cellValue(t.Run.value(k)))
}

// writtenValues are what the cell holds in turn, each until the beat that changes it.
func (t *table) writtenValues() (values []*ui.Node) {
	switch {
	case !t.At.Shown.HasResult():
		return append(values, cellValue("?"))
	case t.Step.K == 0:
		return append(values, cellValue("1"))
	}
	held, shown := "0", cellValue("0")
	change := func(beat int, value string) {
		if value != held {
			values = append(values, t.At.Through(beat, shown))
			held, shown = value, t.At.After(beat, cellValue(value))
		}
	}
	change(oneTravels, t.Run.partial(t.Step))
	change(twoTravels, t.Run.sum(t.Step))
	change(sumLands, t.Run.value(t.Step.K))
	return append(values, shown)
}

func (t *table) goTo(k uint64) {
	lab.SetStep(t.controls, k)
	t.controls.FocusSoon(".dp-cell.write") // the window may move, and take the clicked button with it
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
