package page

import (
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/digitlab/digitlab/web/site"
)

// host serves a site on loopback and compresses nothing. While slow, all its answers share one line
// of 10 Mbit/s.
type host struct {
	url   string
	files site.Files
	slow  atomic.Bool
	sent  atomic.Int64 // bytes of content

	mu       sync.Mutex
	busyTo   time.Time
	requests []string
}

const (
	byteTime   = 800 * time.Nanosecond
	chunkBytes = 16 << 10
)

func serve(b *testing.B, files site.Files) *host {
	h, dir := &host{files: files}, b.TempDir()
	if err := files.Write(dir); err != nil {
		b.Fatal(err)
	}
	handler := site.Handler(os.DirFS(dir))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.requests = append(h.requests, r.URL.Path)
		h.mu.Unlock()
		handler.ServeHTTP(line{w, h}, r)
	}))
	b.Cleanup(server.Close)
	h.url = server.URL + "/"
	return h
}

// packing names the way in which the site sends its WASM.
func (h *host) packing() string {
	if slices.ContainsFunc(h.files.Paths(), func(path string) bool { return strings.Contains(path, ".wasm.xz") }) {
		return "xz"
	}
	return "gzip"
}

func (h *host) takeRequests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	taken := h.requests
	h.requests = nil
	return taken
}

// reserve returns when the line will have carried so many more bytes. A sleep that ran a little
// over is made up for.
func (h *host) reserve(bytes int) time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.busyTo) > 20*time.Millisecond {
		h.busyTo = time.Now()
	}
	h.busyTo = h.busyTo.Add(time.Duration(bytes) * byteTime)
	return h.busyTo
}

type line struct {
	http.ResponseWriter
	host *host
}

func (l line) Write(data []byte) (int, error) {
	for chunk := range slices.Chunk(data, chunkBytes) {
		if l.host.slow.Load() {
			time.Sleep(time.Until(l.host.reserve(len(chunk))))
		}
		l.host.sent.Add(int64(len(chunk)))
		if _, err := l.ResponseWriter.Write(chunk); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}
