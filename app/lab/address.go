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
	root    string // the site's absolute URL; empty outside a browser
	author  string // the name that writes are made under
	waiting func() // the write that is held back, if any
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
	idle, author := a.waiting == nil, a.author
	a.waiting = func() { a.write(browser.ReplaceURL, path, state, author) }
	if idle && state.Size() <= quickLink && time.Until(a.booked) < writeBurst*writeInterval {
		a.flush()
	} else if idle {
		browser.After(writeInterval, a.flush)
	}
}

func (a *address) push(path string, state link.State) {
	a.flush()
	a.write(browser.PushURL, path, state, a.author)
}

func (a *address) flush() {
	if a.waiting != nil {
		a.waiting()
		a.waiting = nil
	}
}

func (a *address) write(change func(url, author string), path string, state link.State, author string) {
	a.booked = time.Now().Add(max(time.Until(a.booked), 0) + writeInterval)
	if state.Size() <= longestLink {
		a.older = currentURL()
		change(urlOf(a.root, path, state), author)
	}
}

// path returns the folder that the browser is at, however its address spells it.
func (a *address) path() string {
	path, inside := strings.CutPrefix(browser.Address(), a.root)
	path = strings.TrimSuffix(strings.TrimSuffix(path, "index.html"), "/")
	if !inside || path == "" {
		return ""
	}
	return path + "/"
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
		browser.ReplaceURL(latest, browser.Author())
	}
	store.Tab.Save(addressKey, "")
}
