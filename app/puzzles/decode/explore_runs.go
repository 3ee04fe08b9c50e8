package decode

import (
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
	size := 12
	if p.Narrow() || p.Mode() == lab.Presenting {
		size = 6
	}
	from := p.Number(explore.FromKey, 1, 1, len(r.runs)) - 1
	to := min(from+size, len(r.runs))
	row := ui.Div("runs", ui.If(from > 0, ui.Span("times", ui.Text("… ×")))).ClassIf(len(r.runs) <= 6, "few").Test("runs")
	for i, run := range r.runs[from:to] {
		row.Add(ui.If(i > 0, ui.Span("times", ui.Text("×"))), r.card(p, run))
	}
	row.Add(ui.If(to < len(r.runs), ui.Span("times", ui.Text("× …"))))

	turns := explore.Pager{
		Previous: say.N(max(from-size, 0) + 1), Next: say.N(to + 1), Last: say.N((len(r.runs)-1)/size*size + 1),
		AtStart: from == 0, AtEnd: to == len(r.runs),
	}
	var pager *ui.Node
	if to-from < len(r.runs) {
		pager = turns.Draw(p, ui.P("soft small", say.Same(say.Grouped(from+1)+"–"+say.Grouped(to)+" / "+say.Grouped(len(r.runs)))))
	}
	heading := say.Text{EN: "The count is a product of Fibonacci numbers", KO: "경우의 수는 피보나치 수의 곱입니다"}
	words := say.Text{
		EN: "Cut wherever no letter can cross, and multiply. A block of m digits in which all neighbours can pair spells F(m\u00a0+\u00a01) words.",
		KO: "두 자리로 묶을 수 없는 곳에서 끊고, 구간별 경우의 수를 곱합니다. 어디서나 묶을 수 있는 m자리 구간은 F(m\u00a0+\u00a01)가지입니다.",
	}
	if t.DeadEnd > 0 {
		heading, words = deadEndHeading, deadEndWords(t)
	}
	return explore.Scene{
		Heading: heading,
		Picture: ui.Div("run-product", row, ui.P("explore-formula", r.product).Test("product"), fibonacciTable()),
		Words:   words, Actions: []*ui.Node{pager},
	}
}

func (r *runProduct) card(p *explore.Context, run decode.Run) *ui.Node {
	digits, class := r.code[run.From:run.To], "run"
	note := say.Same("F(" + say.N(run.Fibonacci) + ")")
	switch run.Fibonacci {
	case 0:
		class, note = "run dead", say.Text{EN: "no letter", KO: "글자 없음"}
	case 1:
		class, note = "run fixed", say.Text{EN: "only a pair", KO: "두 자리로만"}
	case 2:
		class = "run fixed"
	}
	return lab.Link(p, class, p.Path(), inputOf(digits),
		ui.Span("run-digits", ui.Text(say.Short(digits, 11))),
		ui.Span("run-ways", ui.Text(say.Short(decode.Fibonacci(run.Fibonacci), 11))),
		ui.Span("soft small", ui.Say(note)),
	)
}

func fibonacciTable() *ui.Node {
	row := func(name say.Text) *ui.Node {
		return ui.El("tr", "", ui.El("th", "", ui.Say(name)).Attr("scope", "row"))
	}
	lengths, ways := row(say.Text{EN: "digits m", KO: "자릿수 m"}), row(say.Same("F(m + 1)"))
	for m := 1; m <= 9; m++ {
		lengths.Add(ui.El("td", "", ui.Text(say.N(m))))
		ways.Add(ui.El("td", "", ui.Text(decode.Fibonacci(m+1))))
	}
	meaning := say.Text{EN: "F(1) = F(2) = 1, and each later F is the sum of the two before.", KO: "F는 피보나치 수입니다. F(1) = F(2) = 1, 그다음은 앞의 두 수의 합입니다."}
	return ui.El("table", "fibonacci", ui.El("caption", "", ui.Say(meaning)), ui.El("tbody", "", lengths, ways))
}

// factors writes "F(4) × F(2) × F(3) = 6", with a factor for each block in turn.
func (r *runProduct) factors() say.Text {
	const mostFactors = 6
	if len(decode.Factors(r.code)) == 0 {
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
	return withAmount(say.Same("{2} = <write>{0}</>{1}"), decode.CountExact(r.code), strings.Join(terms, " × "))
}
