package decode

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// callTree draws a step of a callRun. Row k holds the calls f(k). Every call keeps its element from
// step to step, so that CSS can carry it into its hit, or into its cell of the table.
type callTree struct {
	*callRun
	step int
	// The sizes are in the drawing's units. The margin holds the rows' names.
	width, height, margin, radius float64
}

func (t *callTree) draw() *ui.Node {
	rows := ui.El("g", "call-rows")
	for k := range t.digits() + 1 {
		rows.Add(ui.TextAt("", 0, t.rowY(k), ui.Text("f("+say.N(k)+")")))
	}
	edges, nodes := ui.El("g", "call-edges", ui.Map(t.calls[1:], t.edge)...), ui.El("g", "", ui.Map(t.calls, t.node)...)
	tree := ui.SVG("call-tree", t.width, t.height, rows, edges, nodes, t.travellers()).Test("tree")
	if t.inTable() {
		return t.withTable(tree)
	}
	return tree.Picture(say.Text{EN: "The tree of calls for {0}, after {1} of its {2}.", KO: "{0}의 호출 트리. 전체 {2}번 중 {1}번 호출했습니다."}.
		With(t.trace.Code, say.N(t.made(t.step)), say.N(t.made(t.end()))))
}

func (t *callTree) digits() int   { return t.calls[0].K }
func (t *callTree) inTable() bool { return t.step > t.end() }

func (t *callTree) rowY(k int) float64 {
	pitch := min((t.height-2*t.radius-4)/float64(t.digits()), 5*t.radius)
	return t.height/2 + (float64(t.digits())/2-float64(k))*pitch
}

func (t *callTree) place(call *treeCall) (x, y float64) {
	return t.margin + call.across/t.leaves*(t.width-t.margin), t.rowY(call.K)
}

func (t *callTree) cellWidth() float64 { return min(t.width/float64(t.digits()+1), 6*t.radius) }

func (t *callTree) cell(k int) (x, y float64) {
	return t.width/2 + (float64(k)-float64(t.digits())/2)*t.cellWidth(), t.height * 0.5
}

func translated(n *ui.Node, x, y float64) *ui.Node {
	return n.Attr("transform", "translate("+ui.Numbers(x, y)+")")
}

func (t *callTree) edge(call *treeCall) *ui.Node {
	caller := t.calls[call.Caller]
	x1, y1 := t.place(caller)
	x2, y2 := t.place(call)
	return ui.Path(widthClasses[caller.K-call.K], "M"+ui.Numbers(x1, y1, x2, y2)).
		ClassIf(call.opens > t.step, "unmade").ClassIf(call.sparedBy != nil, "folded")
}

// node is round for a first call, square for a repeated one, and a diamond for a hit.
func (t *callTree) node(call *treeCall) *ui.Node {
	shownAs, r := cmp.Or(call.sparedBy, call), t.radius
	x, y := t.place(shownAs)
	if t.inTable() {
		x, y = t.cell(shownAs.K)
	}
	class, shape, text := "call", ui.Circle("", 0, 0, r), call.value
	switch {
	case call.opens > t.step:
		class, text = "call unmade", ""
	case call.hit:
		class, shape = "call hit", ui.Path("", "M"+ui.Numbers(0, -1.25*r, 1.25*r, 0, 0, 1.25*r, -1.25*r, 0)+"Z")
	case call.Repeat && (!t.memo || call.sparedBy != nil):
		class, shape = "call repeat", ui.Rect("", -r, -r, 2*r, 2*r, r/4)
	}
	if call.opens <= t.step && t.step < call.closes {
		class, text = class+" waiting-call", "?"
	}
	return translated(ui.El("g", class, shape, ui.TextAt("", 0, 0, ui.Text(text))), x, y).
		ClassIf(call.sparedBy != nil, "folded").ClassIf(call.sparedBy == nil && (t.step == call.opens || t.step == call.closes), "current")
}

// travellers are what moves to the step's call: its argument from its caller, or the values that it
// returns, from its own calls or from the memo. At rest they are unseen.
func (t *callTree) travellers() *ui.Node {
	if t.step == 0 || t.inTable() {
		return nil
	}
	call := t.steps[t.step-1]
	x, y := t.place(call)
	group := translated(ui.El("g", "travellers").Key(say.N(t.step)), x, y)
	from := func(source *treeCall, class, text string) {
		fromX, fromY := t.place(source)
		group.Add(translated(ui.El("g", class, ui.Circle("", 0, 0, t.radius*0.85), ui.TextAt("", 0, 0, ui.Text(text))), fromX-x, fromY-y))
	}
	switch {
	case call.hit:
		first := slices.IndexFunc(t.calls, func(other *treeCall) bool { return other.K == call.K })
		from(t.calls[first], "", call.value)
	case t.step != call.opens:
		for _, callee := range call.callees {
			from(callee, widthClasses[call.K-callee.K], callee.value)
		}
	case call.Caller >= 0:
		from(t.calls[call.Caller], widthClasses[t.calls[call.Caller].K-call.K], "?")
	}
	return group
}

// withTable lays the table out as in Watch: the digits over the cells, and an arc from each cell that is read.
func (t *callTree) withTable(tree *ui.Node) *ui.Node {
	table, values, width, half := ui.El("g", "call-table"), "", t.cellWidth(), 1.7*t.radius
	for k := range t.digits() + 1 {
		step := t.trace.Step(uint64(k))
		x, y := t.cell(k)
		table.Add(ui.Rect("", x-width/2+2, y-half, width-4, 2*half, t.radius/2).ClassIf(step.Final, "final"),
			ui.TextAt("cell-value", x, y, ui.Text(say.N(step.Value))), ui.TextAt("cell-name", x, y-half-t.radius, ui.Text("dp["+say.N(k)+"]")),
			ui.TextAt("cell-digit", x, y-half-3.2*t.radius, ui.Text(step.One.Digits)))
		for _, branch := range []decode.Branch{step.One, step.Two} {
			if back := float64(len(branch.Digits)); branch.Letter != "" {
				arc := "M" + ui.Numbers(x-back*width, y+half) + "q" + ui.Numbers(back*width/2, back*2.6*t.radius, back*width, 0)
				table.Add(ui.Path(widthClasses[len(branch.Digits)], arc))
			}
		}
		values += " " + say.N(step.Value)
	}
	return tree.Add(table).Class("as-table").Picture(say.Text{EN: "The table, from dp[0] on:{0}", KO: "dp[0]부터 채운 표:{0}"}.With(values))
}
