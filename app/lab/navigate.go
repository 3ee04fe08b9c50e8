package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/ui"
)

// Replace changes the state in the current history entry, as stepping and typing do.
func (p *Page) Replace(state link.State) {
	p.arrive(p.route.Path, p.withoutBadValues(state))
	p.nameInput()
	p.address.replace(p.route.Path, p.state)
	p.Refresh()
}

// Push changes the state in a new history entry, as picking a view or an example does.
func (p *Page) Push(state link.State) { p.visit(p.route.Path, p.withoutBadValues(state)) }

// Go opens any page of the site in a new history entry. The reader's language, listing, mode and
// the site's carried keys go along, unless the state sets them.
func (p *Page) Go(path string, state link.State) { p.visit(path, p.carry(state)) }

func (p *Page) carry(state link.State) link.State {
	for _, key := range slices.Concat([]string{"src", "lang", "present", "embed"}, p.site.Carried) {
		if !state.Has(key) && !slices.Contains(p.badKeys, key) {
			state = state.With(key, p.state.Get(key))
		}
	}
	return state
}

// Link is an <a> that calls Go, and that a browser can also open in a new tab.
func (p *Page) Link(class, path string, state link.State, children ...*ui.Node) *ui.Node {
	return ui.El("a", class, children...).Attr("href", p.Href(path, p.carry(state))).On("click", func(e browser.Event) {
		if !e.Modified() && !e.Shift() {
			e.PreventDefault()
			p.Go(path, state)
		}
	})
}

// Href returns the URL of a page or a file of the site: absolute in a browser, and relative while
// prerendering.
func (p *Page) Href(path string, state link.State) string {
	root := p.address.root
	switch {
	case root != "":
	case p.route.Path == "":
		root = "./"
	default:
		root = "../"
	}
	return urlOf(root, path, state)
}

func (p *Page) visit(path string, state link.State) {
	fromPath, from := p.route.Path, p.state
	p.leave()
	p.arrive(path, state)
	if !state.IsZero() {
		p.nameInput()
	}
	if p.Embedded() || path == fromPath && p.state.Equal(from) {
		p.address.replace(path, p.state) // a frame's history is its host's too
	} else {
		p.address.push(path, p.state)
	}
	switch {
	case !p.Mounted() || p.Embedded():
	case path != fromPath:
		browser.ScrollToTop()
	case state.Get("view") != from.Get("view"):
		// A link to another view can be a screen below where that view begins.
		browser.After(0, func() { browser.Reveal(".tabs") })
	}
	p.Refresh()
}

func (p *Page) followAddress() {
	p.address.forget()
	p.leave()
	p.arrive(pathIn(p.address.root), link.Parse(browser.Fragment()))
	p.Refresh()
}

// leave ends what belongs to the page as it was drawn. Its keys go too, since one may be pressed
// before the next page is drawn.
func (p *Page) leave() {
	p.pause()
	p.CloseDialog()
	p.bindings = nil
}

// arrive is the one place where the page's state changes.
func (p *Page) arrive(path string, state link.State) {
	if path != p.route.Path || state.Get("view") != p.state.Get("view") {
		p.cancelJobs()
		p.rememberView()
		p.arrivals++
	}
	known := slices.IndexFunc(p.routes, func(r Route) bool { return r.Path == path })
	p.route, p.state = p.routes[max(known, 0)], state
}
