package lab

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Start shows the page that the browser's address names, and never returns.
func Start(site *Site) {
	p := newPage(site, loadReader())
	p.address.root = browser.RootAttr("data-root")
	p.address.restore()
	p.followAddress()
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

var inAppHint = say.Text{
	EN: "Saving and printing may not work inside this app. Open the page in a browser from the app's menu.",
	KO: "앱 안에서는 저장과 인쇄가 안 될 수 있습니다. 앱 메뉴에서 ‘다른 브라우저로 열기’를 선택하세요.",
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	browser.AfterEvent = p.Refresh
	browser.CannotSave = func() { p.overlay.Toast(inAppHint) }
	browser.OwnNavigation(p.followAddress)
	browser.WatchMenus()
	browser.Listen("keydown", p.keyDown)
	browser.DrawAfterInput(ctx)
	browser.Listen("pagehide", func(browser.Event) { p.address.keepLastWrite() })
	browser.Listen("fullscreenchange", presenter{p}.followFullscreen)
	store.Watch(p.Refresh)
	for _, query := range []string{darkSystem, narrowScreen} {
		browser.OnMediaChange(query, func() {
			p.reader.followDevice()
			p.Refresh()
		})
	}
	p.address.flush()
	p.followAddress() // it may have changed while the app was starting
	p.afterRender()
	browser.RemoveRootAttr("data-masked")
	browser.SetRootAttr("data-ready", "")
}

// announced is what the document outside the page was last told.
type announced struct {
	lang  say.Lang
	path  string
	theme theme
}

func (a *announced) update(lang say.Lang, route Route, theme theme) {
	if now := (announced{lang, route.Path, theme}); now != *a {
		*a = now
		browser.SetRootAttr("lang", string(lang))
		browser.SetRootAttr("data-theme", string(theme))
		browser.SetTitle(route.Title.In(lang))
	}
}
