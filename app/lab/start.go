package lab

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Start shows the page that the browser's address names, and never returns.
func Start(site *Site) {
	root := browser.RootAttr("data-root")
	p := NewPage(site, pathIn(root), link.Parse(browser.Fragment()), say.EN)
	p.address.root = root
	p.reader = meetReader()
	browser.Run(p)
}

// pathIn returns the folder that the browser is at, however its address spells it.
func pathIn(root string) string {
	path, inside := strings.CutPrefix(browser.Address(), root)
	path = strings.TrimSuffix(strings.TrimSuffix(path, "index.html"), "/")
	if !inside || path == "" {
		return ""
	}
	return path + "/"
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(app.Context) {
	browser.OwnNavigation(p.followAddress)
	browser.Listen("keydown", p.keyDown)
	browser.Listen("pagehide", func(browser.Event) { p.address.flush() })
	browser.Listen("fullscreenchange", func(browser.Event) { p.followFullscreen() })
	p.followReader()
	p.followAddress() // it may have changed while the app was starting
	p.announce()
	browser.RemoveRootAttr("data-masked")
	browser.SetRootAttr("data-ready", "")
}

// announced is what the document outside the page was last told.
type announced struct {
	lang  say.Lang
	path  string
	theme theme
}

func (p *Page) announce() {
	now := announced{p.Lang(), p.route.Path, p.reader.theme}
	if now == p.announced {
		return
	}
	p.announced = now
	browser.SetRootAttr("lang", string(now.lang))
	browser.SetRootAttr("data-theme", string(now.theme))
	browser.SetTitle(p.route.Title.In(now.lang))
}
