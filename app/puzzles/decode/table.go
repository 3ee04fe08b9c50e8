package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

var cellMeaning = say.Text{
	EN: "<code>dp[i]</> counts the words for the first i digits.", KO: "<code>dp[i]</>는 앞 i자리로 만들 수 있는 단어의 개수입니다.",
}

// table is the picture of one step: a window of columns, each a digit above its cell.
type table struct {
	controls lab.Controls
	run      *run
	at       lab.Moment
	step     decode.Step
}

func (t *table) draw() *ui.Node {
	from, to := t.window()
	columns := ui.Div("dp-columns",
		beyond("before", say.Text{EN: "‹ {0} more", KO: "‹ {0}칸 더"}, from),
		beyond("after", say.Text{EN: "{0} more ›", KO: "{0}칸 더 ›"}, t.run.Last()-to),
	).Group(say.Text{EN: "The table dp", KO: "dp 표"})
	for k := from; k <= to; k++ {
		columns.Add(t.column(k))
	}
	tools := t.tools(from, to)
	return ui.Div("dp", ui.If(t.at.Shown == lab.Whole, ui.P("dp-meaning", cellMeaning).Test("meaning")), columns, t.working(), tools).
		ClassIf(tools != nil, "with-tools")
}

// beyond tells how many cells lie outside the window on one side.
func beyond(side string, words say.Text, cells uint64) *ui.Node {
	return ui.If(cells > 0, ui.Span("dp-beyond "+side, ui.Say(words.With(say.Grouped(cells)))).Test("cells-"+side))
}

func (t *table) window() (from, to uint64) {
	size, behind := uint64(10), uint64(7)
	if t.at.Narrow {
		size, behind = 6, 4
	}
	to = min(max(t.step.K, behind)-behind+size-1, t.run.Last())
	return max(to+1, size) - size, to
}

func (t *table) showsReads() bool { return t.at.Shown != lab.Question && t.step.K > 0 }

func (t *table) readsOne() bool { return t.showsReads() && t.step.One.Refusal == decode.Allowed }
func (t *table) readsTwo() bool { return t.showsReads() && t.step.Two.Refusal == decode.Allowed }

func (t *table) showsDeadEnd() bool {
	deadEnd := t.run.trace.DeadEnd
	passed := deadEnd < t.step.K || deadEnd == t.step.K && t.at.Shown.HasResult()
	return deadEnd > 0 && (passed || t.at.Shown == lab.Whole && !t.at.AnswerHidden)
}

func (t *table) column(k uint64) *ui.Node {
	digit := ui.Span("dp-digit").Decorative()
	if k > 0 {
		digit.Add(ui.Text(t.run.trace.Code[k-1:k])).ClassIf(k > t.step.K, "ahead").ClassIf(k == t.run.trace.DeadEnd && t.showsDeadEnd(), "blamed")
	}
	column := ui.Div("dp-column", digit, t.cell(k))
	if k == t.step.K && t.showsReads() {
		column.Add(t.single()...).Add(t.pair()...).ClassIf(t.at.Reached(oneTravels), "reading")
	}
	return column
}

func (t *table) cell(k uint64) *ui.Node {
	index := cellName(k)
	if k >= 100 {
		index = index[len("dp"):]
	}
	cell := ui.Div("dp-cell")
	if t.at.Shown == lab.Whole {
		cell = ui.Button("dp-cell drawn", func() { t.goTo(k) }).AttrIf(k == t.step.K, "aria-current", "step").Test("cell-" + say.N(k))
	}
	cell.Add(ui.Span("dp-index", ui.Text(index)))
	if k > 0 {
		cell.Add(ui.Spoken(say.Text{EN: ", under the digit {0}", KO: ", 숫자 {0} 아래 칸"}.With(t.run.trace.Code[k-1 : k])))
	}
	switch now := t.step.K; {
	case k > now:
		return cell.Class("empty")
	case k == now:
		return cell.Class("write").Add(t.writtenValues()...)
	case k+1 == now && t.readsOne() && t.at.Reached(oneTravels):
		cell.Class("read switches").Cue(oneTravels)
	case k+2 == now && t.readsTwo() && t.at.Reached(twoTravels):
		cell.Class("second switches").Cue(twoTravels)
	}
	return cell.Add(cellValue(t.run.value(k)))
}

// writtenValues are what the cell holds in turn, each until the beat that changes it.
func (t *table) writtenValues() (values []*ui.Node) {
	switch {
	case !t.at.Shown.HasResult():
		return append(values, cellValue("?"))
	case t.step.K == 0:
		return append(values, cellValue("1"))
	}
	held, shown := "0", cellValue("0")
	change := func(beat int, value string) {
		if value != held {
			values = append(values, t.at.Through(beat, shown))
			held, shown = value, t.at.After(beat, cellValue(value))
		}
	}
	change(oneTravels, t.run.partial(t.step))
	change(twoTravels, t.run.sum(t.step))
	change(sumLands, t.run.value(t.step.K))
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
