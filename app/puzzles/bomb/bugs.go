package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var bugBench = bugs.Bench{
	AidName: say.Text{EN: "Add ?", KO: "? 넣기"}, Aid: func(typed string) string { return typed + "?" },
	Picture: func(stars string) *ui.Node {
		return ui.Div("bug-stars", ui.Map(bomb.FromStars(stars), func(glyph bomb.Glyph) *ui.Node { return cellGrid(glyph, 0) })...)
	},
}
