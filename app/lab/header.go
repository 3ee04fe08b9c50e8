package lab

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

type header struct {
	page        *Page
	preferences link.State
}

// drawHeader depends on the store's revision too, since the menu may tell of what is stored.
func drawHeader(p *Page) *ui.Node {
	h := header{p, p.withoutBadValues(p.state).In(link.Preferences)}
	return ui.Memo([3]string{p.route.Path, h.preferences.String(), say.N(store.Revision())}, h.draw)
}

func (h header) draw() *ui.Node {
	p := h.page
	tools := ui.Div("tools", h.langButton("button").Test("lang"))
	if p.route.Views != nil {
		present := ui.Button("button present", presenter{p}.start, ui.Say(say.Text{EN: "Present", KO: "발표"})).Test("present")
		tools.Add(present).Add(p.slot(HeaderTools)...)
	}
	return ui.El("header", "header",
		exactLink(p, "brand", "", h.preferences, ui.Text("Digitlab")),
		ui.El("nav", "pages", h.links("", p.site.Routes[1:])...).Label(say.Text{EN: "Pages", KO: "페이지"}),
		tools.Add(h.menu()),
	).ClassIf(p.route.Views != nil, "of-puzzle")
}

func (h header) links(class string, routes []Route) []*ui.Node {
	return ui.Map(routes, func(route Route) *ui.Node {
		return exactLink(h.page, class, route.Path, h.preferences, ui.Say(route.Name)).AttrIf(route.Path == h.page.route.Path, "aria-current", "page")
	})
}

// menu holds what is seldom wanted, and on a narrow screen what the header has no room for.
func (h header) menu() *ui.Node {
	p := h.page
	// CSS shows one of the two, since a prerendered page cannot know the theme.
	theme := ui.Button("menu-item theme", switchTheme,
		ui.Span("", ui.Say(say.Text{EN: "Dark theme", KO: "어두운 화면"})), ui.Span("", ui.Say(say.Text{EN: "Light theme", KO: "밝은 화면"})))
	return widget.Menu("more",
		widget.MenuButton("button icon-only", ui.Icon(ui.More)).Tip(say.Text{EN: "Menu", KO: "메뉴"}).Test("menu"),
		ui.Div("menu-group on-phone", h.links("menu-item", p.site.Routes)...).Add(h.langButton("menu-item").Test("menu-lang")),
		ui.If(p.route.Views != nil, ui.Div("menu-group", p.slot(Actions)...)),
		ui.Div("menu-group", theme.Test("theme"), ui.If(p.route.Views != nil, widget.MenuItem(keysWord, keyboard{p}.show).Class("keys-item").Test("show-keys"))).
			Add(p.slot(Settings)...),
	)
}

func (h header) langButton(class string) *ui.Node {
	other, name := say.KO, "한국어"
	if h.page.Lang() == say.KO {
		other, name = say.EN, "English"
	}
	return ui.Button(class+" lang", func() { h.page.chooseLang(other) }, ui.Text(name)).Attr("lang", string(other))
}
