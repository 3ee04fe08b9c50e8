package e2e

import (
	"bytes"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

const publicURL = "https://school.example/lab/"

var buildPublished = sync.OnceValues(func() (site.Files, error) { return site.Build(site.Options{URL: publicURL}) })

// published is the site as a teacher would upload it. It is also another release than built.
func published(t *testing.T) site.Files {
	t.Helper()
	files, err := buildPublished()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// host is a static host that keeps a log. It compresses nothing, lets nothing be cached, and
// answers a folder without its slash in place, with no redirect.
type host struct {
	*httptest.Server
	folder string

	mu    sync.Mutex
	files site.Files
	log   []string
	fault fault
}

// fault reports whether it has answered the request for a file in the host's stead.
type fault func(w http.ResponseWriter, r *http.Request, content []byte) bool

func newHost(t *testing.T, folder string, files site.Files) *host {
	h := &host{folder: folder, files: files}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *host) root() string { return h.URL + h.folder }

func (h *host) newTab(t *testing.T) *chrome.Tab { return browser.NewTab(t, h.root()) }

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.log = append(h.log, r.URL.Path)
	files, fault := h.files, h.fault
	h.mu.Unlock()

	name, inside := strings.CutPrefix(r.URL.Path+"/", h.folder)
	name = strings.Trim(name, "/")
	if _, isFile := files[name]; !isFile {
		name = path.Join(name, "index.html")
	}
	content, found := files[name]
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case !inside || !found:
		w.WriteHeader(http.StatusNotFound)
		w.Write(files["404.html"])
	case fault == nil || !fault(w, r, content):
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		if isWasm(name) {
			w.Header().Set("Content-Type", "text/plain")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	}
}

// packedApp is the path of the published WASM, in the packing that a browser prefers.
func packedApp(t *testing.T) string {
	packings := only(published(t).Paths(), func(path string) bool { return strings.HasPrefix(path, "assets/app.") })
	return slices.MinFunc(packings, func(a, b string) int { return len(published(t)[a]) - len(published(t)[b]) })
}

func isWasm(name string) bool { return strings.Contains(name, ".wasm") }

func (h *host) publish(files site.Files) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
}

func (h *host) setFault(f fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.fault = f
}

// takeLog returns the paths that were asked for since it was last called.
func (h *host) takeLog() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	log := h.log
	h.log = nil
	return log
}

func only(paths []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !keep(path) })
}

// waitOffline waits until the service worker has the whole site and serves the page.
func waitOffline(tab *chrome.Tab) {
	tab.WaitFor("navigator.serviceWorker.controller?.state === 'activated'")
}
