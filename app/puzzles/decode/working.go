package decode

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// working stands under the table: the key before the first cell, and then the recurrence over its instance.
func (t *table) working() *ui.Node {
	if t.step.K == 0 {
		return ui.Div("dp-working", letterKey())
	}
	return ui.Div("dp-working", ui.If(t.at.Shown == lab.Whole, t.recurrence()), t.formula(), t.words())
}

func letterKey() *ui.Node {
	key := ui.Div("dp-key").Picture(say.Same("A = 1, B = 2, … Z = 26")).Test("letter-key")
	for i := range 26 {
		key.Add(ui.Span("", ui.Text(string(rune('A'+i))+"\n"+say.N(i+1))))
	}
	return key
}

func (t *table) recurrence() *ui.Node {
	term := func(cell string, condition say.Text, refused bool, beat int) *ui.Node {
		return ui.Span("dp-term", ui.Span("", ui.Text(cell)), ui.Span("dp-condition", ui.Say(condition))).ClassIf(refused && t.at.Reached(beat), "dropped switches").Cue(beat)
	}
	return ui.Div("dp-recurrence",
		ui.Text("dp[i] = "),
		term("dp[i−1]", say.Text{EN: "if the digit is 1–9", KO: "(한 자리가 1~9일 때)"}, !t.readsOne(), oneTravels),
		ui.Text(" + "),
		term("dp[i−2]", say.Text{EN: "if the pair is 10–26", KO: "(두 자리가 10~26일 때)"}, !t.readsTwo(), twoTravels),
	).Test("recurrence")
}

func (t *table) formula() *ui.Node {
	k, at := t.step.K, t.at
	part := func(marked string) *ui.Node { return ui.Span("", ui.Say(say.Same(marked))) }
	row := ui.Div("formula dp-formula", part(cellName(k)+" = ")).ClassIf(t.run.Last() > longCode, "long").Test("formula")
	if !at.Shown.HasResult() {
		return row.Add(part(t.cellsRead() + "<write>?</>"))
	}
	one, two, result := "0", "0", " = <write>"+t.run.value(k)+"</>"
	if t.readsOne() {
		one = "<read>" + t.run.value(k-1) + "</>"
	}
	if t.readsTwo() {
		two = "<second>" + t.run.value(k-2) + "</>"
	}
	// A part that is yet to come keeps its place, so that the formula stays still from beat to beat.
	placed := func(beat int, marked string, arrive func(int, *ui.Node) *ui.Node) *ui.Node {
		if !at.Reached(beat) {
			return part(marked).Class("to-come")
		}
		return arrive(beat, part(marked))
	}
	// A line may break between the row's children, and so never inside the sum or its brackets.
	sum := ui.Span("", placed(oneTravels, one, at.After), placed(twoTravels, " + "+two, at.After))
	if t.step.Wrapped && !t.run.exact {
		sum, result = ui.Span("", placed(sumLands, "(", at.From), sum, placed(sumLands, ")", at.From)), " mod 1000000"+result
	}
	return row.Add(sum, placed(sumLands, result, at.From))
}

// cellsRead names the cells that the step adds, where the picture may tell.
func (t *table) cellsRead() string {
	switch k := t.step.K; {
	case t.readsOne() && t.readsTwo():
		return "<read>" + cellName(k-1) + "</> + <second>" + cellName(k-2) + "</> = "
	case t.readsOne():
		return "<read>" + cellName(k-1) + "</> = "
	case t.readsTwo():
		return "<second>" + cellName(k-2) + "</> = "
	}
	return ""
}
