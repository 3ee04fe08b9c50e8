package lab

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Page is the root component. It holds the state, and the Sessions that show it.
type Page struct {
	app.Compo
	renderer ui.Renderer

	site     *Site
	route    Route
	state    link.State
	settings *link.Reader // of the state, as last synced
	instance Instance

	view       View
	sessions   []*opened // all that were opened, in that order
	current    *opened   // nil while the input is bad
	companions []Companion
	syncing    bool
	work       store.Key // of the view that opened last
	projected  store.Key // holds what a class does together, until Present is left

	lang       say.Lang // the reader's own, which a link may overrule
	choseLang  bool     // during this visit
	narrow     bool
	address    address
	arrivals   int
	linkAuthor string // who wrote the link, if it came from the tab's history
	overlay    *widget.Overlay
	titled     string // the language and the page that the document's title is for
	focus      string
}

// opened is a Session with the place that it belongs to.
type opened struct {
	Session
	path, view string
	work       store.Key
	ownKeys    link.State // as the view was last left
}

// NewPage opens a page of the site at a state, for a reader of that language.
func NewPage(site *Site, path string, state link.State, lang say.Lang) *Page {
	p := newPage(site, lang)
	p.arrive(path, state)
	return p
}

func newPage(site *Site, lang say.Lang) *Page {
	p := &Page{site: site, lang: lang}
	p.overlay = widget.NewOverlay(p.Refresh)
	for _, open := range site.Companions {
		p.companions = append(p.companions, open(p))
	}
	return p
}

// arrive is the one place where the page's state changes.
func (p *Page) arrive(path string, state link.State) {
	known := slices.IndexFunc(p.site.Routes, func(r Route) bool { return r.Path == path })
	p.route, p.state = p.site.Routes[max(known, 0)], state
	p.Refresh()
}

func (p *Page) Refresh() {
	if p.syncing {
		return
	}
	p.syncing = true
	for settled := false; !settled; { // a Sync may itself change the state
		path, state := p.route.Path, p.state
		p.sync()
		settled = path == p.route.Path && state.Equal(p.state)
	}
	p.syncing = false
	if p.Mounted() {
		p.Update()
	}
	if p.current != nil && p.current.Mounted() {
		p.current.component().Update()
	}
}

func (p *Page) sync() {
	p.settings = link.Read(p.state)
	p.instance.sync(p.route, p.state, p.settings)
	p.instance.cover = p.meantToCover()
	p.view = p.route.pickView(p.settings, p.state)
	var next *opened
	if !p.showsInputError() {
		next = p.open(p.view)
	}
	if p.current != nil && p.current != next {
		p.current.Leave()
	}
	if p.current = next; next != nil {
		p.work = next.work
		next.Sync(p.settings)
		next.ownKeys = p.withoutBadValues(p.state).In(link.View).Without("view")
	}
	p.instance.hidden = p.instance.Covered() || next == nil || next.HidesAnswer()
	for _, companion := range p.companions {
		companion.Sync(p.settings)
	}
}

// open returns this page's Session of a view, which is made when first needed, or nil if it is withheld.
// Each folder has a Session of its own, so that none remembers another person's work.
func (p *Page) open(view View) *opened {
	work, withheld := p.folderFor(view)
	if withheld {
		return nil
	}
	id := view.ID()
	if view.SessionID != nil {
		id = view.SessionID(p.state)
	}
	for _, o := range p.sessions {
		if o.path == p.route.Path && o.view == id && o.work == work {
			return o
		}
	}
	var session Session
	if p.work = work; p.route.Views == nil {
		session = p.route.Open(p)
	} else {
		session = view.Open(p)
	}
	session.component().session, session.component().host = session, p
	p.sessions = append(p.sessions, &opened{Session: session, path: p.route.Path, view: id, work: work})
	return p.sessions[len(p.sessions)-1]
}

// folderFor says where a view keeps its work. What a class practises in Present is nobody's own.
func (p *Page) folderFor(view View) (folder store.Key, withheld bool) {
	if p.Mode() != Presenting {
		p.projected = ""
	} else if p.projected == "" {
		p.projected = store.Scratch()
	}
	if p.site.Work != nil && p.route.Views != nil {
		folder, withheld = p.site.Work()
	}
	if view.Progress != nil {
		folder = cmp.Or(folder, p.projected)
	}
	return cmp.Or(folder, store.Root), withheld
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	browser.AfterRender(p.afterRender)
	return p.renderer.Render(p.Draw(), p.Lang())
}

func (p *Page) afterRender() {
	if lang := string(p.Lang()); p.titled != lang+p.route.Path {
		p.titled = lang + p.route.Path
		browser.SetRootAttr("lang", lang)
		browser.SetTitle(p.route.Title.In(p.Lang()))
	}
	if p.overlay.DialogOpen() {
		browser.ShowModal()
	}
	if p.focus != "" {
		browser.Focus(p.focus)
		p.focus = ""
	}
}

// Draw draws the whole page, and changes nothing.
func (p *Page) Draw() *ui.Node {
	body := p.drawSession(ui.Div(""))
	if p.route.Puzzle != nil {
		body = puzzlePage{p}.draw()
	} else if p.Mode() == Embedded {
		body.Add(puzzlePage{p}.embeddedFoot())
	}
	dialog, toast := p.overlay.Draw()
	return ui.Div("page",
		ui.If(p.Mode() == Ordinary, drawHeader(p)),
		ui.El("main", "main", p.topRow(), badLinkMessage(p), body),
		dialog, toast,
	).Attr("lang", string(p.Lang())).Attr("data-mode", string(p.Mode())).AttrIf(p.state.InLesson(), "data-lesson", "1")
}

// topRow is the companions' banners, and while presenting the presenter's tools beside them.
func (p *Page) topRow() *ui.Node {
	row := ui.Div("top-row", ui.Div("banners", p.slot(Banner)...))
	if p.Mode() != Presenting {
		return row
	}
	return row.Add(presenter{p}.caption(), presenter{p}.tools())
}

// drawSession adds the open Session to an element that is made anew for each. go-app would take another
// Session of the same type for the one that it has, and go on showing that.
func (p *Page) drawSession(parent *ui.Node) *ui.Node {
	if p.current == nil {
		return parent
	}
	return parent.Add(ui.Component(p.current.Session)).Key(say.N(slices.Index(p.sessions, p.current)))
}

func (p *Page) slot(slot Slot) (parts []*ui.Node) {
	for _, companion := range p.companions {
		parts = append(parts, companion.Draw(slot))
	}
	return parts
}

func (p *Page) Current() (View, Session) {
	if p.current == nil {
		return p.view, nil
	}
	return p.view, p.current.Session
}

func (p *Page) Mode() Mode {
	switch {
	case p.state.Flag("embed") && p.route.Views != nil:
		return Embedded
	case p.state.Flag("present") && (p.route.Views != nil || p.state.InLesson()):
		return Presenting
	}
	return Ordinary
}

func (p *Page) Arrivals() int             { return p.arrivals }
func (p *Page) Site() *Site               { return p.site }
func (p *Page) Path() string              { return p.route.Path }
func (p *Page) State() link.State         { return p.state }
func (p *Page) Instance() *Instance       { return &p.instance }
func (p *Page) Work() store.Key           { return p.work }
func (p *Page) Narrow() bool              { return p.narrow }
func (p *Page) Overlay() *widget.Overlay  { return p.overlay }
func (p *Page) FocusSoon(selector string) { p.focus = selector }
