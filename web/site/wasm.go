package site

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
)

const (
	appPackage = "./web/cmd/wasm"
	appName    = "app.wasm"
)

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// Compile builds a main package of the module for the browser, stripped as any go-app site would be.
// The runtime is the script that runs it, which must come from the same release of Go.
func Compile(pkg string) (wasm, runtime []byte, err error) {
	r := &release{}
	r.source, r.err = Source()
	wasm, runtime = r.compile(pkg)
	return wasm, runtime, r.err
}

// compile is Compile, which for the app itself also applies the slimFlags.
func (r *release) compile(pkg string) (wasm, runtime []byte) {
	scratch, err := os.MkdirTemp("", "digitlab-wasm")
	if r.check(err); r.err != nil {
		return nil, nil
	}
	defer os.RemoveAll(scratch)
	goRoot, out := r.goSetting("GOROOT"), filepath.Join(scratch, appName)
	var flags, env []string
	if pkg == appPackage {
		flags, env = r.slimFlags(goRoot, scratch)
	}
	args := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}, flags, []string{pkg})
	_, buildErr := runGo(filepath.Join(goRoot, "bin/go"), r.source, slices.Concat(forBrowser, env), args...)
	wasm, wasmErr := os.ReadFile(out)
	script, scriptErr := os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))
	r.check(cmp.Or(buildErr, wasmErr, scriptErr))
	return wasm, []byte(r.minify("go.js", string(script)))
}

func (r *release) goSetting(name string) string {
	value, err := runGo("go", r.source, nil, "env", name)
	r.check(err)
	return value
}

func (r *release) addApp() {
	wasm, runtime := r.compile(appPackage)
	if !r.Quick && !r.GzipOnly {
		r.addXz(appName, wasm)
	}
	r.addPacked(appName, wasm, always)
	r.addAsset("go.js", runtime, always)
}
