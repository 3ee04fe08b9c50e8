package lab

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (p *Page) embeddedPage(body *ui.Node) *ui.Node {
	about := p.route.puzzle.About()
	full := p.Href(p.route.Path, p.Input().Merge(p.state).Without("embed", "present"))
	return ui.Div("embedded",
		body,
		ui.Div("embedded-foot",
			ui.El("h1", "", ui.Say(about.Name)),
			ui.El("a", "", ui.Say(say.Text{EN: "Open in Digitlab", KO: "Digitlab에서 열기"})).
				Attr("href", full).Attr("target", "_blank").Attr("rel", "noopener").Test("full-page"),
		),
	).Attr("data-puzzle", p.route.Path)
}
