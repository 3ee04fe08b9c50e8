package site

import (
	"slices"
	"strings"
)

const (
	workerPath   = "sw.js"
	workerMark   = "// Digitlab's service worker\n"
	notFoundPath = "404.html"
)

// workerSettings is the `site` of the service worker: what it keeps for offline use.
type workerSettings struct {
	Release string            `json:"release"`
	Pages   []string          `json:"pages"`
	Wasm    []packing         `json:"wasm"` // of which it keeps one
	Assets  []string          `json:"assets"`
	Extras  map[string]string `json:"extras"` // the hash of each other file
}

func (r *release) addWorker() error {
	settings := workerSettings{Release: r.id, Pages: append(pagePaths(), notFoundPath), Wasm: r.wasm, Extras: map[string]string{}}
	for _, path := range r.files.Paths() {
		isWasm := slices.ContainsFunc(r.wasm, func(p packing) bool { return p.Path == path })
		switch {
		case isWasm, strings.HasSuffix(path, ".html"): // listed already
		case path == workerPath, path == r.preview, strings.HasPrefix(path, "."): // of no use to a page
		case strings.HasPrefix(path, assets):
			settings.Assets = append(settings.Assets, path)
		default:
			settings.Extras[path] = shortHash(r.files[path])
		}
	}
	script, err := r.script(defineSite(settings), "worker.js")
	r.files[workerPath] = []byte(workerMark + script)
	return err
}
