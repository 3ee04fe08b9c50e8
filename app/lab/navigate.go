package lab

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/ui"
)

func (p *Page) Replace(state link.State) {
	state = p.namingInput(p.route.Path, p.withoutBadValues(state))
	p.address.replace(p.route.Path, state)
	p.linkAuthor = ""
	p.arrive(p.route.Path, state)
}

func (p *Page) Push(state link.State) { p.Go(p.route.Path, state) }

func (p *Page) Go(path string, state link.State) {
	if state = p.withoutBadValues(state); !state.IsZero() {
		state = p.namingInput(path, state)
	}
	samePage := path == p.route.Path
	if state.Flag("embed") || samePage && state.Equal(p.state) {
		p.address.replace(path, state) // a frame shares its history with the page around it
	} else {
		p.address.push(path, state)
	}
	switch {
	case state.Flag("embed"):
	case !samePage:
		browser.ScrollToTop()
	case state.Get("view") != p.state.Get("view"):
		// A link to another view can be a screen below where that view begins.
		browser.After(0, func() { browser.Reveal(".doors") })
	}
	p.overlay.CloseDialog()
	p.linkAuthor = ""
	p.arrive(path, state)
}

func (p *Page) Sign(name string) { p.address.author = name }

func (p *Page) IsAnothersLink() bool { return p.linkAuthor != "" && p.linkAuthor != p.address.author }

// namingInput writes a puzzle's input first in the state, so that the link outlives any change of default.
func (p *Page) namingInput(path string, state link.State) link.State {
	if puzzle := p.site.PuzzleAt(path); puzzle != nil {
		return puzzle.InputIn(state).Merge(state)
	}
	return state
}

func (p *Page) Href(path string, state link.State) string {
	relativeRoot := cmp.Or(strings.Repeat("../", strings.Count(p.route.Path, "/")), "./")
	return urlOf(cmp.Or(p.address.root, relativeRoot), path, state)
}

func (p *Page) Shared() link.State {
	state := p.namingInput(p.route.Path, p.withoutBadValues(p.state))
	if p.current != nil {
		keys, _ := p.current.Attachment()
		state = state.Merge(keys)
	}
	if run := p.instance.Run; run != nil {
		return run.Input().Merge(state.Outside(link.Input)).AtStep(p.instance.Step).Merge(state.Only("beat"))
	}
	return state
}

// followAddress shows what the address bar names: at the start, after Back, and after an edit there.
func (p *Page) followAddress() {
	p.address.waiting = nil
	p.overlay.CloseDialog()
	path, fragment := p.address.path(), browser.Fragment()
	state := link.Parse(fragment)
	p.linkAuthor = browser.Author()
	switch {
	case !browser.Revisited():
		p.arrivals++
		if sent := link.ParseSent(fragment); !sent.Equal(state) {
			state, fragment = sent, "#"+sent.String()
		}
		browser.ReplaceURL(browser.Document()+fragment, "") // which marks the entry as the app's own
	case p.choseLang && state.Has("lang"): // Back does not undo the reader's choice
		state = state.Outside(link.Language)
		p.address.replace(path, state)
	}
	p.arrive(path, state)
}

// Link is an <a> to any page, which a browser can also open in a new tab. The reader's language,
// listing, mode and lesson go along, unless the state sets them.
func Link(n Navigator, class, path string, state link.State, children ...*ui.Node) *ui.Node {
	return exactLink(n, class, path, state.Along(n.State().In(link.Carried)), children...)
}

func exactLink(n Navigator, class, path string, state link.State, children ...*ui.Node) *ui.Node {
	return ui.El("a", class, children...).Attr("href", n.Href(path, state)).On("click", func(e browser.Event) {
		if !e.Modified() && !e.Shift() {
			e.PreventDefault()
			n.Go(path, state)
		}
	})
}

// InView returns a state in another view, without the keys of its own. The default view's key is "".
func InView(state link.State, key string) link.State {
	return state.In(link.Input|link.Option).With("view", key).Merge(state.Outside(link.View | link.Place))
}
