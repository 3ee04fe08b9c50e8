package lab

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/store"
)

// address keeps the browser's address bar in step with the page.
//
// Safari allows 100 history calls in 30 seconds. So a burst is written at once, and after that only
// the latest state, once an interval.
type address struct {
	root string // the site's absolute URL; empty outside a browser

	path    string
	state   link.State
	pending func() // cancels the write that is waiting; nil if there is none
	older   string // the URL that the last write replaced
	// Each write moves this time on by one interval. While it is less than a burst ahead, a write may go at once.
	booked time.Time
}

const (
	writeInterval = 400 * time.Millisecond
	writeBurst    = 20
	// Writing a longer link at every step would slow the step, so it always waits.
	quickLink = 2000
	// Browsers refuse a URL of about twice this length. The page works on, with an older address.
	longestLink = 1 << 20
)

// addressKey holds, for this tab alone, a change of URL that a reload came in the way of.
const addressKey = "digitlab.address"

func urlOf(root, path string, state link.State) string {
	if state.IsZero() {
		return root + path
	}
	return root + path + "#" + state.String()
}

func (a *address) replace(path string, state link.State) {
	a.path, a.state = path, state
	withinBurst := time.Until(a.booked) < writeBurst*writeInterval
	switch {
	case a.root == "" || a.pending != nil:
	case withinBurst && state.Size() <= quickLink:
		a.write(browser.ReplaceURL)
	default:
		a.pending = browser.After(writeInterval, a.flush)
	}
}

func (a *address) push(path string, state link.State) {
	if a.root != "" {
		a.flush()
		a.path, a.state = path, state
		a.write(browser.PushURL)
	}
}

func (a *address) flush() {
	if a.pending != nil {
		a.dropPending()
		a.write(browser.ReplaceURL)
	}
}

func (a *address) dropPending() {
	if a.pending != nil {
		a.pending()
		a.pending = nil
	}
}

func (a *address) write(change func(url string)) {
	if now := time.Now(); a.booked.Before(now) {
		a.booked = now
	}
	a.booked = a.booked.Add(writeInterval)
	if a.state.Size() <= longestLink {
		a.older = currentURL()
		change(urlOf(a.root, a.path, a.state))
	}
}

func currentURL() string { return browser.Address() + browser.Fragment() }

// keepLastWrite is for when the page goes. A reload takes its URL as it begins, and so misses a
// write that was waiting then; restore makes that write again.
func (a *address) keepLastWrite() {
	if a.flush(); a.older != "" {
		store.Tab.Save(addressKey, a.older+" "+currentURL())
	}
}

func (a *address) restore() {
	older, latest, _ := strings.Cut(store.Tab.Load(addressKey), " ")
	if older == currentURL() && browser.Reloaded() {
		browser.ReplaceURL(latest)
	}
	store.Tab.Save(addressKey, "")
}
