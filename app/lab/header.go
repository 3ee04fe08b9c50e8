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

	Lang        say.Lang
	Path        string
	Preferences link.State
}

func drawHeader(p *Page) *ui.Node {
	return ui.Component(&header{page: p, Lang: p.Lang(), Path: p.route.Path, Preferences: p.withoutBadValues(p.state).In(link.Preferences)})
}

func (h *header) Render() app.UI { return h.renderer.Render(h.Draw(), h.Lang) }

func (h *header) Draw() *ui.Node {
	p := h.page
	pages := ui.El("nav", "pages").Label(say.Text{EN: "Pages", KO: "페이지"})
	for _, route := range p.routes[1:] {
		pages.Add(exactLink(p, "", route.Path, h.Preferences, ui.Say(route.Name)).AttrIf(route.Path == h.Path, "aria-current", "page"))
	}
	tools := ui.Div("tools", h.langButton(), h.themeButton())
	if p.route.puzzle != nil {
		present := ui.Button("button present", presenter{p}.start, ui.Say(say.Text{EN: "Present", KO: "발표"})).Test("present")
		tools.Add(present).Add(p.slot(HeaderTools)...)
	}
	return ui.El("header", "header", exactLink(p, "brand", "", h.Preferences, ui.Text("Digitlab")), pages, tools)
}

func (h *header) langButton() *ui.Node {
	other, name := say.KO, "한국어"
	if h.Lang == say.KO {
		other, name = say.EN, "English"
	}
	choose := func() {
		h.page.reader.chooseLang(other)
		if state := h.page.state; state.Has("lang") {
			h.page.Replace(state.Outside(link.Language))
		}
	}
	return ui.Button("button", choose, ui.Text(name)).Attr("lang", string(other)).Test("lang")
}

// themeButton holds both icons and CSS shows one, since a prerendered page cannot know the theme.
func (h *header) themeButton() *ui.Node {
	return ui.Button("button icon-only theme", h.page.reader.switchTheme, ui.Icon(ui.Moon), ui.Icon(ui.Sun)).
		Tip(say.Text{EN: "Switch between light and dark", KO: "밝은 화면과 어두운 화면 전환"}).Test("theme")
}
