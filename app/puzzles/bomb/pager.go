package bomb

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// turn is where the reader left the window on a long display. It holds for that display only, and
// until the step reaches another glyph.
type turn struct {
	display       bomb.Display
	from, current int
}

// window returns the glyphs on show: as many as keep each button 24 px wide.
func (p *panel) window() (from, to int) {
	size, count, current := 8, len(p.Run.trace.Display), p.Step.Index
	if p.Tool == bomb.ByCells {
		size = 6
	}
	if p.At.Narrow {
		size /= 2
	}
	turned := slices.Equal(p.turned.display, p.Run.trace.Display)
	if turned {
		from = p.turned.from
	}
	if moved := !turned || current != p.turned.current; moved && (current < from || current >= from+size) {
		from = max(current, 0) / size * size
	}
	from = max(min(from, count-size), 0)
	return from, min(from+size, count)
}

func (p *panel) pager(from, to int) *ui.Node {
	display := p.Run.trace.Display
	button := func(id string, shape ui.Shape, words say.Text, by int, atEnd bool) *ui.Node {
		turnPage := func() { p.turned = turn{display, from + by, p.Step.Index} }
		return ui.Button("panel-button", turnPage, ui.Icon(shape)).Tip(words).Disabled(atEnd).Test(id).Attr("data-unsaved", "1")
	}
	return ui.If(to-from < len(display), ui.Div("pager",
		button("glyphs-before", ui.Previous, say.Text{EN: "Earlier glyphs", KO: "앞자리 보기"}, from-to, from == 0),
		ui.Span("", ui.Text(say.N(from+1)+"–"+say.N(to)+"/"+say.N(len(display)))).Test("glyph-range"),
		button("glyphs-after", ui.Next, say.Text{EN: "Later glyphs", KO: "뒷자리 보기"}, to-from, to == len(display)),
	))
}
