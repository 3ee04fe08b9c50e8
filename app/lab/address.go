package lab

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
)

// address keeps the browser's address bar in step with the page.
//
// Safari allows 100 history calls in 30 seconds. So a burst is written at once, and after that only
// the latest state, once an interval.
type address struct {
	root string // the site's absolute URL; empty outside a browser

	path    string
	state   link.State
	waiting func() // cancels the pending write; nil if there is none
	paidTo  time.Time
}

const (
	writeInterval = 400 * time.Millisecond
	writeBurst    = 20
	// Writing a longer link at every step would slow the step, so it always waits.
	quickLink = 2000
	// Browsers refuse a URL of about twice this length. The page works on, with an older address.
	longestLink = 1 << 20
)

func urlOf(root, path string, state link.State) string {
	if state.IsZero() {
		return root + path
	}
	return root + path + "#" + state.String()
}

func (a *address) replace(path string, state link.State) {
	a.path, a.state = path, state
	inCredit := time.Until(a.paidTo) < writeBurst*writeInterval
	switch {
	case a.root == "" || a.waiting != nil:
	case inCredit && state.Size() <= quickLink:
		a.write(browser.ReplaceURL)
	default:
		a.waiting = browser.After(writeInterval, a.flush)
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
	if a.waiting != nil {
		a.forget()
		a.write(browser.ReplaceURL)
	}
}

func (a *address) forget() {
	if a.waiting != nil {
		a.waiting()
		a.waiting = nil
	}
}

func (a *address) write(change func(url string)) {
	if now := time.Now(); a.paidTo.Before(now) {
		a.paidTo = now
	}
	a.paidTo = a.paidTo.Add(writeInterval)
	if a.state.Size() <= longestLink {
		change(urlOf(a.root, a.path, a.state))
	}
}
