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
	Release string    `json:"release"`
	Pages   []string  `json:"pages"`
	Files   []string  `json:"files"`
	Wasm    []packing `json:"wasm"` // of which it keeps one
}

func (r *release) addWorker() error {
	script, err := r.read("worker.js")
	files := slices.DeleteFunc(r.files.Paths(), func(path string) bool {
		isWasm := slices.ContainsFunc(r.wasm, func(p packing) bool { return p.Path == path })
		return isWasm || strings.HasSuffix(path, ".html") || strings.HasPrefix(path, ".") || path == workerPath || path == r.preview
	})
	settings := workerSettings{r.id, append(pagePaths(), notFoundPath), files, r.wasm}
	r.files[workerPath] = []byte(workerMark + withSettings(script, settings))
	return err
}
