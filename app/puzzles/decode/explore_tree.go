package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// callTree draws a step of a callRun. Row k holds the calls f(k). Every call keeps its element from
// step to step, so that CSS can carry it into its hit, or into its cell of the table.
type callTree struct {
	*callRun
	treeSize
	step   int
	across []float64 // each call's place, from 0 to 1
}

// treeSize is in the drawing's units. The margin holds the rows' names.
type treeSize struct{ width, height, margin, radius float64 }

func drawCallTree(run *callRun, step int, size treeSize) *ui.Node {
	t := callTree{callRun: run, treeSize: size, step: step}
	t.spread()
	rows, edges, nodes := ui.El("g", "call-rows"), ui.El("g", "call-edges"), ui.El("g", "")
	for k := range t.digits() + 1 {
		rows.Add(ui.TextAt("", 0, t.rowY(k), ui.Text("f("+say.N(k)+")")))
	}
	for i := range t.calls {
		edges.Add(t.edge(i))
		nodes.Add(t.node(i))
	}
	return ui.SVG("call-tree", t.width, t.height, rows, edges, nodes, t.travellers(), ui.If(t.inTable(), t.table())).
		ClassIf(t.inTable(), "as-table").Picture(t.equivalent()).Test("tree")
}

func (t *callTree) digits() int   { return t.calls[0].K }
func (t *callTree) inTable() bool { return t.step > t.end() }

// spread gives a leaf the next free place, and puts a caller over the middle of its calls.
func (t *callTree) spread() {
	t.across = make([]float64, len(t.calls))
	leaves := 0.0
	for i, call := range t.calls {
		if len(call.callees) == 0 {
			t.across[i], leaves = leaves+0.5, leaves+1
		}
	}
	for i := len(t.calls) - 1; i >= 0; i-- {
		if callees := t.calls[i].callees; len(callees) > 0 {
			t.across[i] = (t.across[callees[0]] + t.across[callees[len(callees)-1]]) / 2
		} else {
			t.across[i] /= leaves
		}
	}
}

func (t *callTree) rowY(k int) float64 {
	pitch := min((t.height-2*t.radius-4)/float64(t.digits()), 5*t.radius)
	return t.height/2 + (float64(t.digits())/2-float64(k))*pitch
}

func (t *callTree) place(i int) (x, y float64) {
	return t.margin + t.across[i]*(t.width-t.margin), t.rowY(t.calls[i].K)
}

func (t *callTree) cellWidth() float64 { return min(t.width/float64(t.digits()+1), 6*t.radius) }

func (t *callTree) cell(k int) (x, y float64) {
	return t.width/2 + (float64(k)-float64(t.digits())/2)*t.cellWidth(), t.height * 0.5
}

func translated(n *ui.Node, x, y float64) *ui.Node {
	return n.Attr("transform", "translate("+ui.Numbers(x, y)+")")
}

var branchClasses = [...]string{"by-one", "by-two"}

func (t *callTree) edge(i int) *ui.Node {
	call := t.calls[i]
	if call.Caller < 0 {
		return nil
	}
	x1, y1 := t.place(call.Caller)
	x2, y2 := t.place(i)
	return ui.Path(branchClasses[t.calls[call.Caller].K-call.K-1], "M"+ui.Numbers(x1, y1, x2, y2)).
		ClassIf(call.opens > t.step, "unmade").ClassIf(call.foldedInto >= 0, "folded")
}

// node is round for a first call, square for a repeated one, and a diamond for a hit.
func (t *callTree) node(i int) *ui.Node {
	call, shownAs, r := t.calls[i], i, t.radius
	if call.foldedInto >= 0 {
		shownAs = call.foldedInto
	}
	x, y := t.place(shownAs)
	if t.inTable() {
		x, y = t.cell(t.calls[shownAs].K)
	}
	class, shape, text := "call", ui.Circle("", 0, 0, r), t.value(call)
	switch {
	case call.opens > t.step:
		class, text = "call unmade", ""
	case call.hit:
		class, shape = "call hit", ui.Path("", "M"+ui.Numbers(0, -1.25*r, 1.25*r, 0, 0, 1.25*r, -1.25*r, 0)+"Z")
	case call.Repeat && (!t.memo || call.foldedInto >= 0):
		class, shape = "call repeat", ui.Rect("", -r, -r, 2*r, 2*r, r/4)
	}
	if call.opens <= t.step && t.step < call.closes {
		class, text = class+" waiting-call", "?"
	}
	return translated(ui.El("g", class, shape, ui.TextAt("", 0, 0, ui.Text(text))), x, y).
		ClassIf(call.foldedInto >= 0, "folded").ClassIf(i == t.current(), "current")
}

func (t *callTree) current() int {
	if t.step == 0 || t.inTable() {
		return -1
	}
	return t.steps[t.step-1]
}

// travellers are what moves to the step's call: its argument from its caller, or the values that it
// returns, from its own calls or from the memo. At rest they are unseen.
func (t *callTree) travellers() *ui.Node {
	i := t.current()
	if i < 0 {
		return nil
	}
	call := t.calls[i]
	x, y := t.place(i)
	group := translated(ui.El("g", "travellers").Key(say.N(t.step)), x, y)
	from := func(source int, class, text string) {
		fromX, fromY := t.place(source)
		group.Add(translated(ui.El("g", class, ui.Circle("", 0, 0, t.radius*0.85), ui.TextAt("", 0, 0, ui.Text(text))), fromX-x, fromY-y))
	}
	switch {
	case call.hit:
		first := 0
		for t.calls[first].K != call.K {
			first++
		}
		from(first, "from-memo", t.value(call))
	case t.step != call.opens:
		for _, callee := range call.callees {
			from(callee, branchClasses[call.K-t.calls[callee].K-1], t.value(t.calls[callee]))
		}
	case call.Caller >= 0:
		from(call.Caller, branchClasses[t.calls[call.Caller].K-call.K-1], "?")
	}
	return group
}

// table is laid out as in Watch: the digits over the cells, and an arc from each cell that is read.
func (t *callTree) table() *ui.Node {
	group, width, half := ui.El("g", "call-table"), t.cellWidth(), 1.7*t.radius
	var arcs [2]string
	for k := range t.digits() + 1 {
		step := t.trace.Step(uint64(k))
		x, y := t.cell(k)
		for i, letter := range [...]string{step.One.Letter, step.Two.Letter} {
			if span := float64(i+1) * width; letter != "" {
				arcs[i] += "M" + ui.Numbers(x-span, y+half) + "q" + ui.Numbers(span/2, float64(i+1)*2.6*t.radius, span, 0)
			}
		}
		group.Add(ui.Rect("", x-width/2+2, y-half, width-4, 2*half, t.radius/2).ClassIf(step.Final, "final"),
			ui.TextAt("cell-value", x, y, ui.Text(say.N(step.Value))), ui.TextAt("cell-name", x, y-half-t.radius, ui.Text("dp["+say.N(k)+"]")))
		if k > 0 {
			group.Add(ui.TextAt("cell-digit", x, y-half-3.2*t.radius, ui.Text(t.trace.Code[k-1:k])))
		}
	}
	return group.Add(ui.Path(branchClasses[0], arcs[0]), ui.Path(branchClasses[1], arcs[1]))
}

func (t *callTree) equivalent() say.Text {
	if !t.inTable() {
		return say.Text{EN: "The tree of calls for {0}, after {1} of its {2}.", KO: "{0}의 호출 트리. 전체 {2}번 중 {1}번 호출했습니다."}.
			With(t.trace.Code, say.N(t.made(t.step)), say.N(t.made(t.end())))
	}
	values := ""
	for k := range t.trace.Last() + 1 {
		values += " " + say.N(t.trace.Cell(k))
	}
	return say.Text{EN: "The table, from dp[0] on:{0}", KO: "dp[0]부터 채운 표:{0}"}.With(values)
}
