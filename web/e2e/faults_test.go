package e2e

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/digitlab/digitlab/web/chrome"
)

func TestFaultInADownloadOffersRetry(t *testing.T) {
	busy := func(w http.ResponseWriter, _ *http.Request, _ []byte) { w.WriteHeader(http.StatusServiceUnavailable) }
	for _, c := range []struct {
		name, file string
		answer     func(w http.ResponseWriter, r *http.Request, content []byte)
	}{
		{"busy host", ".wasm", busy},
		{"no runtime", "/go.", busy},
		{"gone", ".wasm", func(w http.ResponseWriter, r *http.Request, _ []byte) { http.NotFound(w, r) }},
		{"cut connection", ".wasm", func(w http.ResponseWriter, _ *http.Request, content []byte) {
			w.Header().Set("Content-Length", strconv.Itoa(len(content)))
			w.Write(content[:len(content)/2])
		}},
		{"cut file that is cached", ".wasm", func(w http.ResponseWriter, _ *http.Request, content []byte) {
			w.Header().Set("Cache-Control", "max-age=3600")
			w.Write(content[:len(content)/2])
		}},
		{"login page", ".wasm", func(w http.ResponseWriter, _ *http.Request, _ []byte) { w.Write([]byte("<h1>Sign in</h1>")) }},
		{"stalled", ".wasm", func(_ http.ResponseWriter, r *http.Request, _ []byte) { <-r.Context().Done() }},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHost(t, "/", published(t))
			h.setFault(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
				if strings.Contains(r.URL.Path, c.file) {
					c.answer(w, r, content)
					return true
				}
				return false
			})
			tab := h.newTab(t).ExpectErrors("Failed to load resource").BeforeLoad("delete Navigator.prototype.serviceWorker")
			if c.name == "stalled" {
				tab.BeforeLoad("{ const set = setTimeout; window.setTimeout = f => { window.setTimeout = set; return set(f); }; }")
			}
			tab.Load("decode/#code=226").WaitContains("notice-failed", "did not finish")
			h.setFault(nil)
			tab.Click("notice-retry")
			tab.Ready().WaitText("answer", "3")
			tab.WaitGone("notice-failed")
		})
	}
}

func TestFaultBlockedStorageCarriesOn(t *testing.T) {
	tab := browser.NewTab(t, siteURL).BeforeLoad(`for (const name of ["localStorage", "sessionStorage", "caches"]) {
		Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("denied", "SecurityError"); }});
	}`)
	tab.Open("decode/").Click("next")
	tab.WaitAttr("player", "data-step", "1")
	tab.Click("lang")
	tab.WaitAttr(":root", "lang", "ko")
}

func TestFaultNoWebAssemblySaysSo(t *testing.T) {
	tab := newTab(t).Language("ko").BeforeLoad("delete window.WebAssembly").Load("decode/")
	tab.WaitContains("notice-noWasm", "WebAssembly 기능이")
	tab.WaitText("answer", "6")
}

func TestFaultNoJavaScriptSaysSo(t *testing.T) {
	tab := newTab(t)
	chrome.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	chrome.Run(tab, chromedp.Navigate(siteURL+"decode/"))
	if !tab.Visible("notice-noScript") || !tab.Visible("answer") || tab.Count(".page") != 1 {
		t.Error("without JavaScript there must be a message and one prerendered page")
	}
}

func TestFaultPanicOffersAReloadThatKeepsTheLink(t *testing.T) {
	const link = "decode/#code=226&step=2"
	tab := open(t, link).ExpectErrors("") // the panic's trace
	// Go panics when a call into JavaScript throws.
	tab.Do(`{
		const closest = Element.prototype.closest;
		Element.prototype.closest = () => { Element.prototype.closest = closest; throw new Error("broken on purpose"); };
	}`)
	tab.Press("ArrowRight")
	tab.WaitContains("notice-crashed", "keeps your link")
	tab.Click("notice-reload")
	tab.Ready().WaitLink(link)
	tab.Click("next")
	tab.WaitAttr("player", "data-step", "3")
}

func TestFaultMarkupInALinkOrAPasteStaysText(t *testing.T) {
	const markup = `"><img id=planted src=x><b>{0}</>`
	tab := open(t, "")
	escaped := url.PathEscape(markup)
	for _, link := range []string{"bomb/#code=", "bomb/#cells=", "repunit/#n=", "decode/#code=", "decode/#step=", "decode/#view=", "decode/#src=", "classroom/#lesson="} {
		tab.Go(link + escaped).Wait("error")
		if tab.Count("#planted") > 0 {
			t.Errorf("%s made an element of its value", link)
		}
	}
	tab.Go("decode/").Type("input", markup)
	tab.Wait("error")
	tab.WaitText("input", markup)
	if tab.Count("#planted") > 0 {
		t.Error("a paste made an element")
	}
}
