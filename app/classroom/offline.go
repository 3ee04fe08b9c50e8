package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// offline is the button that stores the whole site, for a room with no network.
type offline struct {
	host     lab.Host
	status   say.Text
	disabled bool
}

var storedWords = say.Text{
	EN: "<good>Stored.</> The whole site works in this browser with no network. Safari deletes it after a week without a visit.",
	KO: "<good>저장했습니다.</> 이 브라우저에서는 인터넷 없이도 모두 쓸 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다.",
}

func newOffline(host lab.Host) *offline {
	o := &offline{host: host, status: say.Text{EN: "No network in your room? Press this on each device beforehand.", KO: "교실에 인터넷이 없다면 기기마다 미리 눌러 두세요."}}
	if browser.CanStoreSite() {
		browser.SiteStored(func(stored bool) {
			if stored {
				o.report(storedWords, true)
			}
		})
	}
	return o
}

func (o *offline) report(status say.Text, disabled bool) {
	o.status, o.disabled = status, disabled
	o.host.Refresh()
}

func (o *offline) store() {
	if !browser.CanStoreSite() {
		o.status = say.Text{EN: "This needs an https address, and a browser that allows storage.", KO: "https 주소로 접속하고 브라우저 저장을 허용해야 쓸 수 있습니다."}
		return
	}
	progress := func(percent int) {
		o.report(say.Text{EN: "Storing about {0} MB: {1}%", KO: "약 {0}MB를 저장하는 중: {1}%"}.With(say.N(browser.SiteSize()/1_000_000+1), say.N(percent)), true)
	}
	progress(0)
	browser.StoreSite(progress, func(stored bool) {
		if stored {
			o.report(storedWords, true)
		} else {
			o.report(say.Text{EN: "<bad>Not all was stored.</> Check the network and the free space, and try again.", KO: "<bad>다 저장하지 못했습니다.</> 네트워크와 남은 공간을 확인하고 다시 해 보세요."}, false)
		}
	})
}

func (o *offline) draw() *ui.Node {
	return ui.Div("row offline",
		ui.Button("button", o.store, ui.Say(say.Text{EN: "Store everything for offline use", KO: "오프라인용으로 모두 저장"})).Disabled(o.disabled).Test("store-site"),
		ui.P("soft small", o.status).Attr("role", "status").Test("store-site-status"),
	)
}
