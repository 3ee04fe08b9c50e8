package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Page is the root component, and what a view talks to.
type Page struct {
	app.Compo
	renderer ui.Renderer

	site     *Site
	routes   []Route
	route    Route
	state    link.State
	solved   solved
	solution solution
	reader   reader

	left      map[string]link.State // each view's own keys, as it was last left
	address   address
	playback  playback
	jobs      []*Job
	bindings  []binding
	badKeys   []string
	dialog    dialog
	toast     toast
	scanned   scanned
	announced announced
	arrivals  int
	focus     string
}

// NewPage opens a page of the site at a state, for a reader of that language.
func NewPage(site *Site, path string, state link.State, lang say.Lang) *Page {
	p := &Page{site: site, routes: site.Routes(), reader: reader{lang: lang}, left: map[string]link.State{}}
	p.arrive(path, state)
	return p
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	view := p.View()
	browser.AfterRender(p.afterRender)
	return p.renderer.Render(view, p.Lang())
}

func (p *Page) afterRender() {
	p.announce()
	if p.focus != "" {
		browser.Focus(p.focus)
		p.focus = ""
	}
}

// FocusSoon moves the focus to the first element that matches, once the page has been drawn again.
func (p *Page) FocusSoon(selector string) { p.focus = selector }

// View draws the whole page.
func (p *Page) View() *ui.Node {
	p.bindings, p.badKeys = nil, nil
	p.checkCommonKeys()
	body := p.route.Draw(p)
	banner := p.hook(p.site.Banner)
	p.bindPageKeys()
	return ui.Div("page",
		ui.If(p.mode() == ordinary, p.header()),
		ui.El("main", "main", ui.If(!p.Embedded(), banner), p.badLinkMessage(), body),
		p.drawDialog(),
		p.drawToast(),
	).Attr("lang", string(p.Lang())).Attr("data-mode", string(p.mode()))
}

func (p *Page) hook(draw func(*Page) *ui.Node) *ui.Node {
	if draw == nil {
		return nil
	}
	return draw(p)
}

// Refresh draws the page again. Only a timer or a callback needs it: an event's handler does not.
func (p *Page) Refresh() {
	if p.Mounted() {
		p.Update()
	}
}

// Arrivals counts the changes of page or view. When it has grown, a view's elements are new ones.
func (p *Page) Arrivals() int { return p.arrivals }

// Site returns what the pages are made of.
func (p *Page) Site() *Site { return p.site }

// Path returns the page's folder, such as "bomb/".
func (p *Page) Path() string { return p.route.Path }

// State returns all that the page's link holds.
func (p *Page) State() link.State { return p.state }

type mode string

const (
	ordinary   mode = "ordinary"
	presenting mode = "present"
	embedded   mode = "embed"
)

func (p *Page) mode() mode {
	switch {
	case p.route.puzzle == nil:
		return ordinary
	case p.state.Flag("embed"):
		return embedded
	case p.state.Flag("present"):
		return presenting
	}
	return ordinary
}

// Presenting reports whether the page is laid out for a projector.
func (p *Page) Presenting() bool { return p.mode() == presenting }

// Embedded reports whether the page is laid out for another site's frame.
func (p *Page) Embedded() bool { return p.mode() == embedded }
