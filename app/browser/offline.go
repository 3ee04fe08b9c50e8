package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// offlineStore is the loader's half of the service worker, from static/offline.js.
func offlineStore() app.Value { return app.Window().Get("digitlab").Get("offline") }

// CanStoreSite is false where the browser offers no service worker, as over plain HTTP.
func CanStoreSite() bool { return Live && offlineStore().Truthy() }

// SiteSize is about how many bytes the whole site takes when stored. It needs CanStoreSite.
func SiteSize() int { return offlineStore().Get("size").Int() }

// SiteStored tells whether all of the site would open with no network. It needs CanStoreSite.
func SiteStored(done func(stored bool)) {
	settle(offlineStore().Call("isStored"), func(stored app.Value, ok bool) { done(ok && stored.Bool()) })
}

// StoreSite stores what is still missing of the site, with Python, Clang and the test packs. It calls
// progress with each new percentage, and then done. It needs CanStoreSite.
func StoreSite(progress func(percent int), done func(ok bool)) {
	told := 0
	onProgress := callback(func(share app.Value) {
		if percent := int(100 * share.Float()); percent > told {
			told = percent
			progress(percent)
		}
	})
	settle(offlineStore().Call("storeAll", onProgress), func(_ app.Value, ok bool) {
		onProgress.Release()
		done(ok)
	})
}

// InAndroidApp reports whether the page is in the browser that is built into an Android app, such
// as a chat app. Saving a file and printing do nothing there, and raise no error.
func InAndroidApp() bool {
	return Live && strings.Contains(app.Window().Get("navigator").Get("userAgent").String(), "; wv)")
}
