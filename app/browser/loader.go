package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ReadSiteFile gives done the text of one of the release's files, or "" if it could not be fetched.
func ReadSiteFile(name string, done func(text string)) {
	settle(digitlab("readFile").Invoke(name), func(text app.Value, ok bool) {
		if !ok {
			text = app.Null()
		}
		done(stringOf(text))
	})
}

// CanStoreSite is false where the browser offers no service worker, as over plain HTTP.
func CanStoreSite() bool { return digitlab("offline").Truthy() }

// SiteSize is about how many bytes the whole site takes when stored. It needs CanStoreSite.
func SiteSize() int { return digitlab("offline").Get("size").Int() }

// SiteStored tells whether all of the site would open with no network. It needs CanStoreSite.
func SiteStored(done func(stored bool)) {
	settle(digitlab("offline").Call("isStored"), func(stored app.Value, ok bool) { done(ok && stored.Bool()) })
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
	settle(digitlab("offline").Call("storeAll", onProgress), func(_ app.Value, ok bool) {
		onProgress.Release()
		done(ok)
	})
}
