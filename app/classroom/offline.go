package classroom

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// offline is the button that stores the whole site, for a room with no network.
type offline struct {
	screen lab.Screen

	asked, stored, storing, failed bool
	percent                        int
}

func (o *offline) sync() {
	if o.asked || !browser.Live {
		return
	}
	if o.asked = true; browser.CanStoreSite() {
		browser.SiteStored(func(stored bool) {
			o.stored = stored
			o.screen.Refresh()
		})
	}
}

func (o *offline) store() {
	if o.failed = !browser.CanStoreSite(); o.failed {
		return
	}
	o.storing, o.percent = true, 0
	browser.StoreSite(func(percent int) {
		o.percent = percent
		o.screen.Refresh()
	}, func(ok bool) {
		o.storing, o.stored, o.failed = false, ok, !ok
		o.screen.Refresh()
	})
}

func (o *offline) draw() *ui.Node {
	var words say.Text
	switch {
	case o.failed && !browser.CanStoreSite():
		words = say.Text{EN: "This needs an https address, and a browser that allows storage.", KO: "https 주소로 접속하고 브라우저 저장을 허용해야 쓸 수 있습니다."}
	case o.storing:
		words = say.Text{EN: "Storing about {0} MB: {1}%", KO: "약 {0}MB를 저장하는 중: {1}%"}.With(say.N(browser.SiteSize()/1_000_000+1), say.N(o.percent))
	case o.failed:
		words = say.Text{EN: "<bad>Not all was stored.</> Check the network and the free space, and try again.", KO: "<bad>다 저장하지 못했습니다.</> 네트워크와 남은 공간을 확인하고 다시 해 보세요."}
	case o.stored:
		words = say.Text{
			EN: "<good>Stored.</> The whole site works in this browser with no network. Safari deletes it after a week without a visit.",
			KO: "<good>저장했습니다.</> 이 브라우저에서는 인터넷 없이도 모두 쓸 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다.",
		}
	default:
		words = say.Text{EN: "No network in your room? Press this on each device beforehand.", KO: "교실에 인터넷이 없다면 기기마다 미리 눌러 두세요."}
	}
	return ui.Div("row offline",
		ui.Button("button", o.store, ui.Say(say.Text{EN: "Store everything for offline use", KO: "오프라인용으로 모두 저장"})).
			Disabled(o.storing || o.stored).Test("store-site"),
		ui.P("soft small", words).Attr("role", "status").Test("store-site-status"),
	)
}
