package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Start shows the page that the browser's address names, and never returns.
func Start(site *Site) {
	p := newPage(site, readersLang())
	p.address.root, p.narrow = browser.RootAttr("data-root"), browser.Matches(narrowScreen)
	p.address.restore()
	p.followAddress()
	browser.Run(p)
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
	browser.Listen("keydown", keyboard{p}.press)
	browser.DrawAfterInput(ctx)
	browser.Listen("pagehide", func(browser.Event) { p.address.keepLastWrite() })
	browser.Listen("fullscreenchange", presenter{p}.followFullscreen)
	store.Watch(p.Refresh)
	browser.OnMediaChange(darkSystem, showTheme)
	browser.OnMediaChange(narrowScreen, func() {
		p.narrow = browser.Matches(narrowScreen)
		p.Refresh()
	})

	p.address.flush()
	p.followAddress() // it may have changed while the app was starting
	p.afterRender()
	showTheme()
	browser.RemoveRootAttr("data-masked")
	browser.SetRootAttr("data-ready", "")
}
