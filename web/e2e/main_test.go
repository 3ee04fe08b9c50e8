// Package e2e tests the built site in a real browser.
package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// The site is built once, and served from a folder so that an absolute path in it would fail.
var (
	built   site.Files
	siteDir string
	siteURL string // ends in a slash
	browser *chrome.Browser
)

func TestMain(m *testing.M) {
	if err := runWithSite(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithSite(m *testing.M) (err error) {
	if built, err = site.Build(site.Options{Quick: true}); err != nil {
		return err
	}
	if siteDir, err = os.MkdirTemp("", "digitlab-e2e"); err != nil {
		return err
	}
	defer os.RemoveAll(siteDir)
	if err := built.Write(siteDir); err != nil {
		return err
	}
	server := httptest.NewServer(http.StripPrefix("/lab", site.Handler(os.DirFS(siteDir))))
	defer server.Close()
	siteURL = server.URL + "/lab/"
	if browser, err = chrome.Start(); err != nil {
		return err
	}
	defer browser.Close()
	m.Run()
	return nil
}

// newTab is a blank tab in a fresh profile, to be set up before it opens a link. It has no service
// worker, which would cost each test a copy of the site; the offline tests make their own tabs.
func newTab(t testing.TB) *chrome.Tab {
	t.Helper()
	return browser.NewTab(t, siteURL).BeforeLoad("delete Navigator.prototype.serviceWorker")
}

// holdWork makes long work wait between its slices, so that it is still running when the test comes
// to cancel it, on a machine of any speed. It holds the app's timers of no delay.
const holdWork = `{
	const set = setTimeout, clear = clearTimeout;
	window.clearTimeout = id => id < 0 ? void delete heldWork[-id - 1] : clear(id);
	window.heldWork = [];
	window.setTimeout = (f, delay, ...rest) => delay === 0 && String(f).includes("_pendingEvent") ? -heldWork.push(f) : set(f, delay, ...rest);
}`

// workUntil lets held work go on a slice at a time, until a JavaScript condition holds.
func workUntil(tab *chrome.Tab, condition string) {
	tab.WaitFor(condition + " || heldWork.splice(0).forEach(slice => slice())")
}

// open opens a link, such as "decode/#code=12", in a fresh profile, and waits for the app.
func open(t testing.TB, link string) *chrome.Tab {
	t.Helper()
	return newTab(t).Open(link)
}
