package repunit

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// lengthChart plots length against n. Its chosen point is the page's input.
type lengthChart struct {
	end                  uint64
	all, primes          []uint64 // the n that have a point
	lengths              map[uint64]uint64
	primeDots, otherDots string // path data
}

func newLengthChart(end uint64) lengthChart {
	var primes, others strings.Builder
	c := lengthChart{end: end, lengths: map[uint64]uint64{}}
	for n := uint64(1); n <= end; n++ {
		if length, exists := repunit.Length(n); exists {
			c.all, c.lengths[n] = append(c.all, n), length
			if factor.IsPrime(n) {
				c.primes = append(c.primes, n)
				primes.WriteString(plotDot(c.place(n)))
			} else {
				others.WriteString(plotDot(c.place(n)))
			}
		}
	}
	c.primeDots, c.otherDots = primes.String(), others.String()
	return c
}

func (c *lengthChart) place(n uint64) (x, y float64) {
	return float64(n) / float64(c.end), float64(c.lengths[n]) / float64(c.end)
}

func (c *lengthChart) draw(p *explore.Context) explore.Scene {
	upTo, zooms := p.Choose("upto", say.Text{EN: "Largest n", KO: "n의 범위"},
		explore.Option{Value: "10000", Name: say.Same("10,000")},
		explore.Option{Value: "1000", Name: say.Same("1,000")},
		explore.Option{Value: "100", Name: say.Same("100")})
	if end := valueOf(upTo); end != c.end {
		*c = newLengthChart(end)
	}
	t := traceOf(p)
	var labels []*ui.Node
	grid := ""
	for quarter := range uint64(5) {
		share := float64(quarter) / 4
		labels = append(labels, ui.Span("", ui.Text(say.Grouped(c.end*quarter/4))))
		grid += plotLine(0, share, 1, share) + plotLine(share, 0, share, 1)
	}
	return explore.Scene{
		Heading: say.Text{EN: "No n needs more than n ones", KO: "필요한 1의 개수는 n을 넘지 않습니다"},
		Picture: ui.Div("length-chart",
			ui.P("chart-y-name", say.Text{EN: "ones", KO: "1의 개수"}),
			ui.Div("chart-key",
				ui.Span("key-prime"), ui.P("", say.Text{EN: "prime", KO: "소수"}),
				ui.Span("key-other"), ui.P("", say.Text{EN: "not prime", KO: "그 밖의 수"})),
			ui.Div("chart-y", labels...).Decorative(), c.area(p, grid, t.N), ui.Div("chart-x", labels...).Decorative(), ui.P("chart-x-name", say.Same("n")),
		).Attr("data-upto", upTo),
		Words: say.Join(c.pointWords(t), say.Text{
			EN: "A prime above 5 needs n − 1 ones, or a half of that, a third, … Pick any point.",
			KO: "5보다 큰 소수의 답은 n − 1의 약수입니다. 점을 눌러 보세요.",
		}),
		Actions: []*ui.Node{zooms, c.steppers(p, t.N)},
	}
}

func (c *lengthChart) pointWords(t *repunit.Trace) say.Text {
	words := say.Text{EN: "<b>{0}</> needs <write>{1}</> {1|one|ones}.", KO: "<b>{0}</>에는 1이 <write>{1}</>개 필요합니다."}
	switch {
	case !t.Exists():
		words = say.Text{EN: "<b>{0}</> divides no repunit, so it has no point.", KO: "<b>{0}</>{은/는} 답이 없어 점도 없습니다."}
	case t.N > c.end:
		words = say.Text{EN: "<b>{0}</> is off the chart.", KO: "<b>{0}</>{은/는} 그래프 밖에 있습니다."}
	case factor.IsPrime(t.N):
		words = say.Text{EN: "The prime <b>{0}</> needs <write>{1}</> {1|one|ones}.", KO: "소수 <b>{0}</>에는 1이 <write>{1}</>개 필요합니다."}
	}
	return words.With(say.N(t.N), say.N(t.Loop))
}

func (c *lengthChart) area(p *explore.Context, grid string, chosen uint64) *ui.Node {
	x, y := c.place(chosen)
	pick := func(e browser.Event) { lab.SetInput(p, inputOf(c.nearest(e, float64(p.Fit(4, 4, 1))))) }
	return ui.Div("chart-points", plot("",
		ui.Path("grid", grid), ui.Path("others", c.otherDots), ui.Path("primes", c.primeDots),
		ui.If(y > 0, ui.El("g", "", ui.Path("guide", plotLine(0, y, x, y)+plotLine(x, y, x, 0)), plotAnswer(x, y))),
	)).On("click", pick).On("pointermove", func(e browser.Event) {
		if e.Dragging() {
			pick(e)
		}
	}).Attr("tabindex", "0").Attr("role", "slider").Label(say.Text{EN: "n, on the chart of lengths", KO: "길이 그래프 위의 n"}).
		Attr("aria-valuemin", "1").Attr("aria-valuemax", say.N(c.end)).Attr("aria-valuenow", say.N(min(chosen, c.end))).Test("chart")
}

// nearest returns the n whose point looks closest to the pointer, on a chart so many times as wide as high.
func (c *lengthChart) nearest(e browser.Event, aspect float64) uint64 {
	pointerX, pointerY := e.Position()
	distance := func(n uint64) float64 {
		x, y := c.place(n)
		return math.Hypot((x-pointerX)*aspect, 1-y-pointerY)
	}
	return slices.MinFunc(c.all, func(a, b uint64) int { return cmp.Compare(distance(a), distance(b)) })
}

// steppers moves from point to point, by buttons and keys.
func (c *lengthChart) steppers(p *explore.Context, from uint64) *ui.Node {
	step := func(points []uint64, by int) func() {
		return func() {
			// The state is read afresh, since a held key repeats faster than the page is drawn.
			i, onAPoint := slices.BinarySearch(points, traceOf(p).N)
			if onAPoint || by < 0 {
				i += by
			}
			if i >= 0 && i < len(points) {
				lab.SetInput(p, inputOf(points[i]))
			}
		}
	}
	last := c.all[len(c.all)-1]
	backward, forward := p.BrowseKeys(from == 1, from >= last)
	buttons := ui.Div("explore-pager",
		p.IconButton(ui.Previous, say.Text{EN: "Previous point", KO: "이전 점"}, step(c.all, -1), from == 1, backward...).Test("point-previous"),
		p.IconButton(ui.Next, say.Text{EN: "Next point", KO: "다음 점"}, step(c.all, 1), from >= last, forward...).Test("point-next"),
	)
	p.Bind(say.Text{EN: "Previous prime", KO: "이전 소수"}, step(c.primes, -1), "ArrowDown")
	p.Bind(say.Text{EN: "Next prime", KO: "다음 소수"}, step(c.primes, 1), "ArrowUp")
	p.Bind(say.Text{EN: "First point", KO: "첫 점"}, func() { lab.SetInput(p, inputOf(1)) }, "Home")
	p.Bind(say.Text{EN: "Last point", KO: "마지막 점"}, func() { lab.SetInput(p, inputOf(last)) }, "End")
	return buttons
}
