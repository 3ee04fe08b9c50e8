package decode

import (
	"math/big"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// runProduct shows the count as the product of the counts of independent runs.
type runProduct struct {
	code    string
	runs    []decode.Run
	product say.Text
}

func (r *runProduct) draw(p *explore.Context) explore.Scene {
	t := traceOf(p)
	if t.Code != r.code {
		r.code, r.runs = t.Code, slices.Collect(decode.Runs(t.Code))
		r.product = r.factors()
	}
	size := p.Fit(12, 6, 6)
	from := p.Number(explore.FromKey, 1, 1, len(r.runs)) - 1
	to := min(from+size, len(r.runs))
	row := ui.Div("runs", ui.If(from > 0, ui.Span("times", ui.Text("… ×")))).ClassIf(len(r.runs) <= 6, "few").Test("runs")
	for i, run := range r.runs[from:to] {
		row.Add(ui.If(i > 0, ui.Span("times", ui.Text("×"))), r.card(p, run))
	}
	row.Add(ui.If(to < len(r.runs), ui.Span("times", ui.Text("× …"))))

	scene := explore.Scene{
		Heading: say.Text{EN: "The count is a product of Fibonacci numbers", KO: "경우의 수는 피보나치 수의 곱입니다"},
		Words: say.Text{
			EN: "Cut wherever no letter can cross, and multiply. A block of m digits in which all neighbours can pair spells F(m\u00a0+\u00a01) words.",
			KO: "두 자리로 묶을 수 없는 곳에서 끊고, 구간별 경우의 수를 곱합니다. 어디서나 묶을 수 있는 m자리 구간은 F(m\u00a0+\u00a01)가지입니다.",
		},
	}
	if t.DeadEnd > 0 {
		scene = deadEndScene(t)
	}
	scene.Picture = ui.Div("run-product", row, ui.P("explore-formula", r.product).Test("product"), fibonacciTable())
	if to-from < len(r.runs) {
		place := ui.P("soft small", say.Same(say.Grouped(from+1)+"–"+say.Grouped(to)+" / "+say.Grouped(len(r.runs))))
		scene.Actions = []*ui.Node{p.Pager(big.NewInt(int64(from)), big.NewInt(int64(len(r.runs))), size, place)}
	}
	return scene
}

func (r *runProduct) card(p *explore.Context, run decode.Run) *ui.Node {
	digits, note := r.code[run.From:run.To], say.Same("F("+say.N(run.Fibonacci)+")")
	switch run.Fibonacci {
	case 0:
		note = say.Text{EN: "no letter", KO: "글자 없음"}
	case 1:
		note = say.Text{EN: "only a pair", KO: "두 자리로만"}
	}
	return lab.Link(p, "run", p.Path(), inputOf(digits),
		ui.Span("run-digits", ui.Text(say.Short(digits, 11))),
		ui.Span("run-ways", ui.Text(say.Short(decode.Fibonacci(run.Fibonacci), 11))),
		ui.Span("soft small", ui.Say(note)),
	).ClassIf(run.Fibonacci == 0, "dead").ClassIf(run.Fibonacci == 1 || run.Fibonacci == 2, "fixed")
}

func fibonacciTable() *ui.Node {
	lengths, ways := ui.Row("", ui.RowHead(say.Text{EN: "digits m", KO: "자릿수 m"})), ui.Row("", ui.RowHead(say.Same("F(m + 1)")))
	for m := 1; m <= 9; m++ {
		lengths.Add(ui.Cell("", ui.Text(say.N(m))))
		ways.Add(ui.Cell("", ui.Text(decode.Fibonacci(m+1))))
	}
	meaning := say.Text{EN: "F(1) = F(2) = 1, and each later F is the sum of the two before.", KO: "F는 피보나치 수입니다. F(1) = F(2) = 1, 그다음은 앞의 두 수의 합입니다."}
	return ui.El("table", "fibonacci", ui.El("caption", "", ui.Say(meaning)), ui.El("tbody", "", lengths, ways))
}

// factors writes "F(4) × F(2) × F(3) = 6", with a factor for each block in turn.
func (r *runProduct) factors() say.Text {
	const mostFactors = 6
	count := decode.CountExact(r.code)
	if count == "1" {
		return say.Text{EN: "No block offers a choice: <write>1</> word", KO: "모든 구간이 한 가지뿐이므로 답은 <write>1</>"}
	}
	terms := make([]string, len(r.runs))
	for i, run := range r.runs {
		terms[i] = "F(" + say.N(run.Fibonacci) + ")"
		if run.Fibonacci <= 1 { // its block is not named by an F
			terms[i] = say.N(run.Fibonacci)
		}
	}
	if len(terms) > mostFactors {
		terms = slices.Replace(terms, mostFactors-2, len(terms)-1, "…")
	}
	return withAmount(say.Same("{2} = <write>{0}</>{1}"), count, strings.Join(terms, " × "))
}
