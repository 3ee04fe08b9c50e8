package site

import (
	"os"
	"path/filepath"
	"slices"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	appPackage = "./web/cmd/wasm"
	appName    = "app.wasm"
)

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// Recipe is a way to compile for the browser.
type Recipe int

const (
	Stock Recipe = iota // stripped, as any go-app site would be
	Slim                // with the standIns, as Digitlab is built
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

func (r *release) addApp() error {
	wasm, runtime, err := Compile(appPackage, Slim)
	if err != nil {
		return err
	}
	if err := r.addXz(appName, wasm); err != nil {
		return err
	}
	r.addPacked(appName, wasm, always)
	r.addAsset("go.js", runtime, always)
	return nil
}
