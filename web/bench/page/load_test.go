package page

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/floor"
	"github.com/digitlab/digitlab/web/site"
)

const (
	firstPage    = "bomb/" // the largest
	workerActive = `navigator.serviceWorker.ready.then(r => r.active.state == "activated")`
)

// weight counts the bytes that the host sends, which compresses nothing.
func (l lab) weight(b *testing.B) {
	page := 0
	for path, content := range l.ours.files {
		if strings.HasSuffix(path, "index.html") {
			page = max(page, len(site.Gzip(content)))
		}
	}
	report(b, "largest first picture: %d bytes gzipped (target 40000)", page)

	least := float64(len(l.button.files[floor.WasmPath]))
	report(b, "the floor's WASM: %.0f bytes gzipped", least)
	for _, h := range []*host{l.ours, l.gzipOnly} {
		h.sent.Store(0)
		l.browser.NewTab(b, h.url).BeforeLoad("delete Navigator.prototype.serviceWorker").Open(firstPage)
		ready := float64(h.sent.Swap(0))
		l.open(b, h, firstPage).WaitFor(workerActive)
		all := float64(h.sent.Load())
		report(b, "%s: %.0f bytes until it answers clicks, %.2f× the floor (target 1.1×)", h.packing(), ready, ready/least)
		report(b, "%s: %.0f bytes for all of a first visit, %.2f× (target 1.3×)", h.packing(), all, all/least)
	}
}

func (l lab) coldLoad(b *testing.B) {
	for _, slowdown := range []float64{1, 4} {
		times := map[*host][]float64{}
		for range 5 {
			for h, link := range map[*host]string{l.ours: firstPage, l.gzipOnly: firstPage, l.button: ""} {
				times[h] = append(times[h], l.timeLoad(b, h, link, slowdown))
			}
		}
		least, target := median(times[l.button]), "target 1.1×"
		if slowdown > 1 {
			target = "xz must be ready before gzip"
		}
		report(b, "at 10 Mbit/s, with the processor slowed %.0f× (%s): the floor takes %.0f ms", slowdown, target, least)
		for _, h := range []*host{l.ours, l.gzipOnly} {
			took := median(times[h])
			report(b, "  %s: %.0f ms (%.0f to %.0f), %.2f× the floor", h.packing(), took, slices.Min(times[h]), slices.Max(times[h]), took/least)
		}
	}
}

func (l lab) timeLoad(b *testing.B, h *host, link string, slowdown float64) float64 {
	h.slow.Store(true)
	defer h.slow.Store(false)
	visit := &visit{B: b}
	defer visit.end()
	tab := l.browser.NewTab(visit, h.url).BeforeLoad(probe)
	chrome.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	return chrome.Eval[float64](tab.Open(link), "readyAt")
}

// visit lets a tab be closed before its benchmark ends, so that it takes no time from the next one.
type visit struct {
	*testing.B
	cleanups []func()
}

func (v *visit) Cleanup(f func()) { v.cleanups = append(v.cleanups, f) }

func (v *visit) end() {
	for _, cleanup := range slices.Backward(v.cleanups) {
		cleanup()
	}
}

func (l lab) secondVisit(b *testing.B) {
	tab := l.open(b, l.ours, "")
	tab.WaitFor(workerActive)
	tab.Open("bomb/")
	l.ours.takeRequests()
	tab.Open("decode/")
	tab.WaitFor(`new Promise(done => setTimeout(done, 3000, true))`)
	report(b, "requests: %v (target: only sw.js)", slices.Compact(l.ours.takeRequests()))
}
