package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// header is a component so that a step does not draw it again. Its exported fields are all that it
// depends on.
type header struct {
	app.Compo
	renderer ui.Renderer
	page     *Page

	Lang    say.Lang
	Path    string
	Carried string
}

func (p *Page) header() *ui.Node {
	return ui.Component(&header{page: p, Lang: p.Lang(), Path: p.route.Path, Carried: p.carry(link.State{}).String()})
}

func (h *header) Render() app.UI { return h.renderer.Render(h.View(), h.Lang) }

func (h *header) View() *ui.Node {
	p := h.page
	pages := ui.El("nav", "pages").Label(say.Text{EN: "Pages", KO: "페이지"})
	for _, route := range p.routes[1:] {
		pages.Add(p.Link("", route.Path, link.State{}, ui.Say(route.Name)).AttrIf(route.Path == h.Path, "aria-current", "page"))
	}
	tools := ui.Div("tools", p.langButton(), p.themeButton())
	if p.route.puzzle != nil {
		tools.Add(p.presentButton(), p.shareButtons())
	}
	return ui.El("header", "header", p.Link("brand", "", link.State{}, ui.Text("Digitlab")), pages, tools)
}

func (p *Page) langButton() *ui.Node {
	other, name := say.KO, "한국어"
	if p.Lang() == say.KO {
		other, name = say.EN, "English"
	}
	return ui.Button("button", p.switchLang, ui.Text(name)).Attr("lang", string(other)).Test("lang")
}

// themeButton holds both icons and CSS shows one, since a prerendered page cannot know the theme.
func (p *Page) themeButton() *ui.Node {
	return ui.Button("button icon-only theme", p.switchTheme, ui.Icon(ui.Moon), ui.Icon(ui.Sun)).
		Tip(say.Text{EN: "Switch between light and dark", KO: "밝은 화면과 어두운 화면 전환"}).Test("theme")
}
