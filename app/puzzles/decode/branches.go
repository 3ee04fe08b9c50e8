package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// single is what the last digit alone adds to the column being filled.
func (t *table) single() []*ui.Node {
	at, one := t.at, t.step.One
	lens := at.Until(lookAtTwo, at.From(lookAtOne, ui.Span("dp-lens read")))
	if !t.readsOne() {
		return []*ui.Node{lens, at.From(oneTravels, ui.Span("dp-single refused", ui.Say(say.Text{EN: "✕ no letter", KO: "✕ 글자 없음"})))}
	}
	return []*ui.Node{
		lens,
		at.From(oneTravels, ui.Span("dp-single read", ui.Text(one.Digits+" = "+one.Letter))),
		t.arrow("read", oneTravels, t.step.K-1, curve{175, 236, 56}),
	}
}

// pair is what the last two digits add.
func (t *table) pair() []*ui.Node {
	at, two := t.at, t.step.Two
	words := say.Same("✕ {0} > 26")
	switch two.Refusal {
	case decode.NoPairYet:
		return nil
	case decode.Allowed:
		words = say.Same("{0} = {1}")
	case decode.LeadingZero:
		words = say.Same("✕ {0} < 10")
	}
	lens := at.Until(sumLands, at.From(lookAtTwo, ui.Span("dp-lens second")))
	label := at.From(twoTravels, ui.Span("", ui.Say(words.With(two.Digits, two.Letter))))
	if !t.readsTwo() {
		return []*ui.Node{lens, at.From(twoTravels, ui.Span("dp-pair refused", label)), at.Until(sumLands, at.From(twoTravels, ui.Span("dp-strike travels")))}
	}
	return []*ui.Node{lens, at.From(lookAtTwo, ui.Span("dp-pair second", label)), t.arrow("second", twoTravels, t.step.K-2, curve{50, 266, 108})}
}

// curve is an arrow's shape, in a box 300 by 100 that CSS stretches under three columns. decode.css
// has the same numbers, to move a count along it.
type curve struct{ from, to, depth float64 }

// arrow carries a cell's count to the one being filled. Its head is a drawing of its own, so that it
// keeps its shape.
func (t *table) arrow(role string, beat int, cell uint64, c curve) *ui.Node {
	if !t.at.Reached(beat) {
		return nil
	}
	shaft := ui.Path("", "M"+ui.Numbers(c.from, 4)+"C"+ui.Numbers(c.from, c.depth, c.to, c.depth, c.to, 20))
	return ui.Span("dp-arrow "+role,
		t.at.From(beat, ui.SVG("dp-curve", 300, 100, shaft).Attr("preserveAspectRatio", "none")),
		t.at.After(beat, ui.SVG("dp-head", 10, 10, ui.Arrowhead("", 5, 10, 5, 0, 10))),
		t.at.During(beat, ui.Span("dp-token travels hops", ui.Text("+"+t.run.value(cell)))),
	).Decorative()
}
