package site

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const appPackage = "./web/cmd/wasm"

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// packing is one form of the WASM. The loader takes the first whose format the browser can unpack.
type packing struct {
	Format string `json:"format"` // as DecompressionStream names it, or "" for none
	Path   string `json:"path"`
}

// Recipe is a way to compile for the browser.
type Recipe int

const (
	Stock Recipe = iota // stripped, as any go-app site would be
	Slim                // as Digitlab is
)

// Compile builds a main package of the module for the browser. The runtime is the script that
// runs it, which must come from the same release of Go.
func Compile(pkg string, recipe Recipe) (wasm, runtime []byte, err error) {
	source, err := Source()
	if err != nil {
		return nil, nil, err
	}
	dir, err := os.MkdirTemp("", "digitlab-wasm")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(dir)
	goRoot, err := runGo(source, nil, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	var flags, env []string
	if recipe == Slim {
		if flags, env, err = slimFlags(source, goRoot, dir); err != nil {
			return nil, nil, err
		}
	}
	out := filepath.Join(dir, "app.wasm")
	args := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}, flags, []string{pkg})
	if _, err := runProgram(filepath.Join(goRoot, "bin/go"), source, slices.Concat(forBrowser, env), args...); err != nil {
		return nil, nil, err
	}
	if wasm, err = os.ReadFile(out); err != nil {
		return nil, nil, err
	}
	runtime, err = os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	short, err := minify(esbuild.LoaderJS, string(runtime))
	return wasm, []byte(short), err
}

func (r *release) addApp(quick bool) error {
	wasm, runtime, err := Compile(appPackage, Slim)
	if err != nil {
		return err
	}
	if !quick {
		r.wasm = append(r.wasm, packing{"gzip", r.files.addAsset("app.wasm.gz", Gzip(wasm))})
	}
	r.wasm = append(r.wasm, packing{"", r.files.addAsset("app.wasm", wasm)})
	r.size, r.runtime = len(wasm), r.files.addAsset("go.js", runtime)
	return nil
}

// Gzip compresses as hard as the standard library can.
func Gzip(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only on a bad level
	w.Write(data)
	w.Close()
	return packed.Bytes()
}
