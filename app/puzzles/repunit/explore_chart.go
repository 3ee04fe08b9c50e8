package repunit

import (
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
	end            uint64
	points         []lengthPoint
	primes, others string // path data
}

type lengthPoint struct {
	n, length uint64
	prime     bool
}

func (c *lengthChart) fill(end uint64) {
	var primes, others strings.Builder
	c.end, c.points = end, nil
	for n := uint64(1); n <= end; n++ {
		if length, exists := repunit.Length(n); exists {
			point, path := lengthPoint{n, length, factor.IsPrime(n)}, &others
			if point.prime {
				path = &primes
			}
			c.points = append(c.points, point)
			path.WriteString(explore.Dot(c.place(point)))
		}
	}
	c.primes, c.others = primes.String(), others.String()
}

func (c *lengthChart) place(point lengthPoint) (x, y float64) {
	return float64(point.n) / float64(c.end), float64(point.length) / float64(c.end)
}

func (c *lengthChart) draw(p *explore.Context) explore.Scene {
	zoom, zooms := explore.Choose(p, "upto", say.Text{EN: "Largest n", KO: "n의 범위"},
		explore.Option{Value: "10000", Name: say.Same("10,000")},
		explore.Option{Value: "1000", Name: say.Same("1,000")},
		explore.Option{Value: "100", Name: say.Same("100")})
	if end := [...]uint64{repunit.JudgeMax, 1000, 100}[zoom]; end != c.end {
		c.fill(end)
	}
	t := traceOf(p)
	chosen := lengthPoint{t.N, t.Loop, factor.IsPrime(t.N)}
	var labels []string
	for i := range uint64(5) {
		labels = append(labels, say.Grouped(c.end*i/4))
	}
	return explore.Scene{
		Heading: say.Text{EN: "No n needs more than n ones", KO: "필요한 1의 개수는 n을 넘지 않습니다"},
		Picture: ui.Div("length-chart",
			explore.Plot(explore.Axis{Name: say.Same("n"), Labels: labels}, explore.Axis{Name: say.Text{EN: "ones", KO: "1의 개수"}, Labels: labels},
				c.area(p, chosen, t.Exists() && t.N <= c.end)),
			ui.Div("chart-key",
				ui.Span("key-prime"), ui.P("", say.Text{EN: "prime", KO: "소수"}),
				ui.Span("key-other"), ui.P("", say.Text{EN: "not prime", KO: "그 밖의 수"})),
		).Attr("data-upto", say.N(c.end)),
		Words:   say.Join(c.pointWords(t, chosen), chartWords),
		Actions: []*ui.Node{zooms, c.steppers(p, t.N)},
	}
}

var chartWords = say.Text{
	EN: "A prime above 5 needs n − 1 ones, or a half of that, a third, … Pick any point.",
	KO: "5보다 큰 소수의 답은 n − 1의 약수입니다. 점을 눌러 보세요.",
}

func (c *lengthChart) pointWords(t *repunit.Trace, chosen lengthPoint) say.Text {
	words := say.Text{EN: "<b>{0}</> needs <write>{1}</> {1|one|ones}.", KO: "<b>{0}</>에는 1이 <write>{1}</>개 필요합니다."}
	switch {
	case !t.Exists():
		words = say.Text{EN: "<b>{0}</> divides no repunit, so it has no point.", KO: "<b>{0}</>{은/는} 답이 없어 점도 없습니다."}
	case t.N > c.end:
		words = say.Text{EN: "<b>{0}</> is off the chart.", KO: "<b>{0}</>{은/는} 그래프 밖에 있습니다."}
	case chosen.prime:
		words = say.Text{EN: "The prime <b>{0}</> needs <write>{1}</> {1|one|ones}.", KO: "소수 <b>{0}</>에는 1이 <write>{1}</>개 필요합니다."}
	}
	return words.With(say.N(t.N), say.N(t.Loop))
}

func (c *lengthChart) area(p *explore.Context, chosen lengthPoint, shown bool) *ui.Node {
	x, y := c.place(chosen)
	pick := func(e browser.Event) { lab.SetInput(p, inputOf(c.nearest(e, p.Narrow()).n)) }
	return ui.Div("plot-area chart-points", explore.Stretched("",
		ui.Path("others", c.others), ui.Path("primes", c.primes),
		ui.If(shown, ui.El("g", "",
			ui.Path("guide", "M"+explore.At(0, y)+" "+explore.At(x, y)+" "+explore.At(x, 0)),
			ui.Path("dot-rim", explore.Dot(x, y)), ui.Path("dot-centre", explore.Dot(x, y)),
		)),
	)).On("click", pick).On("pointermove", func(e browser.Event) {
		if e.Dragging() {
			pick(e)
		}
	}).Attr("tabindex", "0").Attr("role", "slider").Label(say.Text{EN: "n, on the chart of lengths", KO: "길이 그래프 위의 n"}).
		Attr("aria-valuemin", "1").Attr("aria-valuemax", say.N(c.end)).Attr("aria-valuenow", say.N(min(chosen.n, c.end))).Test("chart")
}

// nearest returns the point that looks closest to the pointer.
func (c *lengthChart) nearest(e browser.Event, narrow bool) (best lengthPoint) {
	aspect := 4.0
	if narrow {
		aspect = 1
	}
	pointerX, pointerY := e.Position()
	least := 2 * aspect * aspect
	for _, point := range c.points {
		x, y := c.place(point)
		dx, dy := (x-pointerX)*aspect, 1-y-pointerY
		if dx*dx+dy*dy < least {
			best, least = point, dx*dx+dy*dy
		}
	}
	return best
}

// steppers moves from point to point, by buttons and keys.
func (c *lengthChart) steppers(p *explore.Context, from uint64) *ui.Node {
	move := func(words say.Text, pick func() uint64, keys ...string) func() {
		run := func() { lab.SetInput(p, inputOf(pick())) }
		p.Bind(words, run, keys...)
		return run
	}
	step := func(forwards, primesOnly bool) func() uint64 {
		// The state is read afresh, since a held key repeats faster than the page is drawn.
		return func() uint64 { return c.neighbour(traceOf(p).N, forwards, primesOnly) }
	}
	previous, next := say.Text{EN: "Previous point", KO: "이전 점"}, say.Text{EN: "Next point", KO: "다음 점"}
	last := c.points[len(c.points)-1].n
	backward, forward := p.BrowseKeys(from == 1, from >= last)
	buttons := ui.Div("explore-pager",
		ui.Button("button icon-only", move(previous, step(false, false), backward...), ui.Icon(ui.Previous)).
			Tip(previous).Disabled(from == 1).Test("point-previous"),
		ui.Button("button icon-only", move(next, step(true, false), forward...), ui.Icon(ui.Next)).
			Tip(next).Disabled(from >= last).Test("point-next"),
	)
	move(say.Text{EN: "Previous prime", KO: "이전 소수"}, step(false, true), "ArrowDown")
	move(say.Text{EN: "Next prime", KO: "다음 소수"}, step(true, true), "ArrowUp")
	move(say.Text{EN: "First point", KO: "첫 점"}, func() uint64 { return 1 }, "Home")
	move(say.Text{EN: "Last point", KO: "마지막 점"}, func() uint64 { return last }, "End")
	return buttons
}

// neighbour returns the n of the next point one way, or from itself if there is none.
func (c *lengthChart) neighbour(from uint64, forwards, primesOnly bool) uint64 {
	found := from
	for _, point := range c.points {
		switch {
		case primesOnly && !point.prime:
		case forwards && point.n > from:
			return point.n
		case !forwards && point.n < from:
			found = point.n
		}
	}
	return found
}
