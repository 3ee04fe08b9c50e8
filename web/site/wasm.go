package site

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
)

const appPackage = "./web/cmd/wasm"

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// packing is one form of the WASM. The loader takes the first whose format the browser can unpack.
type packing struct {
	Format string `json:"format"` // as DecompressionStream names it, or "" for none
	Path   string `json:"path"`
}

func compile(source, pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "digitlab-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "app.wasm")
	if _, err := runGo(source, forBrowser, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out, pkg); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// goFile reads a file of the Go release that compiles the app.
func (r *release) goFile(path string) ([]byte, error) {
	goRoot, err := runGo(r.source, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, path))
}

func (r *release) addApp(quick bool) error {
	wasm, err := compile(r.source, appPackage)
	if err != nil {
		return err
	}
	r.size = len(wasm)
	if !quick {
		r.wasm = append(r.wasm, packing{"gzip", r.files.addAsset("app.wasm.gz", Gzip(wasm))})
	}
	r.wasm = append(r.wasm, packing{"", r.files.addAsset("app.wasm", wasm)})

	runtime, err := r.goFile("lib/wasm/wasm_exec.js")
	r.runtime = r.files.addAsset("go.js", []byte(minifyScript(string(runtime))))
	return err
}

// Gzip compresses as hard as the standard library can.
func Gzip(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only on a bad level
	w.Write(data)
	w.Close()
	return packed.Bytes()
}
