package decode

import (
	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// recursion sets three ways to count side by side. In all three, a subproblem has the same row.
type recursion struct {
	code      string
	counting  *decode.CallCount
	work      *job.Job
	plain     string // the number of calls, once counted
	memoCalls int
}

func (r *recursion) draw(p *explore.Context) explore.Scene {
	if code := traceOf(p).Code; code != r.code {
		counting := decode.NewCallCount(code)
		*r = recursion{code: code, counting: counting, work: job.New(counting.Advance, p.Refresh), memoCalls: decode.MemoCalls(code)}
	}
	callWords, plain := say.Text{EN: "<b>{0}</> {0|call|calls}{1}", KO: "호출 <b>{0}</>번{1}"}, say.Same("…")
	if p.Work(r.work) {
		if r.plain == "" {
			r.plain = r.counting.String()
		}
		plain = withAmount(callWords, r.plain)
	}

	drawnDigits := 7
	if p.Narrow() {
		drawnDigits = 5
	}
	drawn := r.code[:min(len(r.code), drawnDigits)]
	rows := callRows{len(drawn), decode.Calls(drawn)}
	words := say.Text{
		EN: "Node k counts the readings of the first k digits, by taking off <read>one digit</> or <second>two</>. A <bad>red square</> repeats a call that was made before.",
		KO: "노드 k는 끝에서 <read>한 자리</>나 <second>두 자리</>를 떼어 내며 앞 k자리의 해석을 셉니다. <bad>빨간 네모</>는 이미 했던 호출을 또 하는 곳입니다.",
	}
	if drawn != r.code {
		words = say.Join(words, say.Text{
			EN: "The pictures show the first {0} digits; the counts are for all {1}.", KO: "그림은 앞 {0}자리만 그렸고, 횟수는 {1}자리 전체를 센 것입니다.",
		}.With(say.N(len(drawn)), say.Grouped(len(r.code))))
	}
	way := func(id string, name, cost say.Text, drawing *ui.Node) *ui.Node {
		return ui.Div("way", ui.El("h2", "", ui.Say(name)), ui.P("", cost).Test("calls-"+id), drawing)
	}
	cells := say.Text{EN: "no calls, <b>{0}</> cells", KO: "호출 없이 <b>{0}</>칸"}.With(say.Grouped(len(r.code) + 1))
	return explore.Scene{
		Picture: ui.Div("ways",
			way("plain", say.Text{EN: "Plain recursion", KO: "단순 재귀"}, plain, rows.tree()),
			way("memo", say.Text{EN: "With a memo", KO: "메모이제이션"}, withAmount(callWords, say.N(r.memoCalls)), rows.graph()),
			way("table", say.Text{EN: "The table", KO: "표 채우기"}, cells, rows.table(decode.NewTrace(drawn))),
		),
		Words: words, Actions: []*ui.Node{watchCode(p, r.code)},
	}
}

// callRows draws the calls for a code of so many digits, with the whole code in the top row.
type callRows struct {
	digits int
	calls  []decode.Call
}

const rowsHeight, nodeRadius = 272, 12

func (c callRows) y(k int) float64 {
	pitch := min((rowsHeight-2*nodeRadius-4)/float64(c.digits), 60)
	return nodeRadius + 2 + float64(c.digits-k)*pitch
}

func callNode(x, y float64, k int, repeat bool) *ui.Node {
	shape := ui.Circle("node", x, y, nodeRadius)
	if repeat {
		shape = ui.Rect("node repeat", x-nodeRadius, y-nodeRadius, 2*nodeRadius, 2*nodeRadius, 4)
	}
	return ui.El("g", "", shape, ui.TextAt("", x, y, ui.Text(say.N(k))))
}

func (c callRows) tree() *ui.Node {
	// A leaf takes the next free place, and a caller stands over the middle of its calls.
	sums, counts, leaves := make([]float64, len(c.calls)), make([]float64, len(c.calls)), 0.0
	for i := range c.calls {
		if i+1 == len(c.calls) || c.calls[i+1].Caller != i {
			sums[i], counts[i], leaves = leaves+0.5, 1, leaves+1
		}
	}
	pitch := min(max(330/leaves, 32), 90)
	x := func(i int) float64 { return sums[i] / counts[i] * pitch }
	var edges [2]string
	for i := len(c.calls) - 1; i > 0; i-- {
		sums[c.calls[i].Caller] += sums[i] / counts[i]
		counts[c.calls[i].Caller]++
	}
	nodes, repeats := ui.El("g", ""), 0
	for i, call := range c.calls {
		if call.Caller >= 0 {
			from := c.calls[call.Caller].K
			edges[from-call.K-1] += "M" + ui.Numbers(x(call.Caller), c.y(from), x(i), c.y(call.K))
		}
		if call.Repeat {
			repeats++
		}
		nodes.Add(callNode(x(i), c.y(call.K), call.K, call.Repeat))
	}
	return ui.SVG("calls", leaves*pitch, rowsHeight, ui.Path("by-one", edges[0]), ui.Path("by-two", edges[1]), nodes).Picture(say.Text{
		EN: "A tree of {0} {0|call|calls}, of which {1} {1|repeats|repeat} an earlier one.", KO: "호출 {0}번으로 이루어진 트리. 그중 {1}번은 앞선 호출의 반복입니다.",
	}.With(say.N(len(c.calls)), say.N(repeats))).Test("tree")
}

const columnWidth, columnX = 150, 75

// hop joins two rows of a column: straight for one digit, and by an arc for two.
func (c callRows) hop(from, to int, side float64) string {
	if from-to == 1 {
		return "M" + ui.Numbers(columnX, c.y(from), columnX, c.y(to))
	}
	return "M" + ui.Numbers(columnX, c.y(from)) + "Q" + ui.Numbers(columnX+side, c.y(from-1), columnX, c.y(to))
}

func (c callRows) graph() *ui.Node {
	var edges [2]string
	nodes := ui.El("g", "")
	for _, call := range c.calls {
		if call.Caller >= 0 && !c.calls[call.Caller].Repeat {
			from := c.calls[call.Caller].K
			edges[from-call.K-1] += c.hop(from, call.K, float64(from%2*2-1)*75)
		}
		if !call.Repeat {
			nodes.Add(callNode(columnX, c.y(call.K), call.K, false))
		}
	}
	return ui.SVG("calls", columnWidth, rowsHeight, ui.Path("by-one", edges[0]), ui.Path("by-two", edges[1]), nodes).Picture(say.Text{
		EN: "The same calls, with each subproblem solved once.", KO: "같은 호출에서 부분 문제를 한 번씩만 푼 그래프.",
	})
}

func (c callRows) table(t *decode.Trace) *ui.Node {
	var edges [2]string
	cells, values := ui.El("g", ""), ""
	for k := range c.digits + 1 {
		step, y := t.Step(uint64(k)), c.y(k)
		for i, branch := range [...]decode.Branch{step.One, step.Two} {
			if branch.Letter != "" {
				edges[i] += c.hop(k, k-i-1, 90)
			}
		}
		cells.Add(ui.Rect("node", columnX-20, y-nodeRadius, 40, 2*nodeRadius, 5).ClassIf(step.Final, "final"),
			ui.TextAt("value", columnX, y, ui.Text(say.N(step.Value))), ui.TextAt("index", columnX-46, y, ui.Text("dp["+say.N(k)+"]")))
		values += " " + say.N(step.Value)
	}
	return ui.SVG("calls", columnWidth, rowsHeight, ui.Path("by-one", edges[0]), ui.Path("by-two", edges[1]), cells).
		Picture(say.Text{EN: "The table, filled from dp[0] on:{0}", KO: "dp[0]부터 채운 표:{0}"}.With(values))
}
