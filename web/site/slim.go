package site

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// standIns are standard packages that go-app links though no browser reaches their use. Under
// standin/, each declares just the names that go-app v9.8.0 and its uuid library mention.
var standIns = []string{
	"crypto/aes", "crypto/cipher", "crypto/md5", "crypto/rand", "crypto/sha1", "encoding/json", "net/http", "regexp", "text/template",
}

// slimFlags returns the build flags that keep the app's WASM small. They need a scratch folder, and
// may come with another way to name the same toolchain.
//
// Inlining is off but for the solvers, their arithmetic and the runtime's maps and atomics, which
// makes the file a twentieth smaller. An overlay swaps in the standIns.
func slimFlags(source, goRoot, scratch string) (flags, env []string, err error) {
	flags = []string{"-gcflags=all=-l", "-gcflags=" + modulePath + "/solvers/...=", "-gcflags=math/bits=", "-gcflags=internal/...="}
	modules, err := runGo(source, nil, "env", "GOMODCACHE")
	if err != nil {
		return nil, nil, err
	}
	// A toolchain that Go downloaded lies in the module cache, whose paths no overlay may name.
	if strings.HasPrefix(goRoot, modules+string(filepath.Separator)) {
		alias := filepath.Join(scratch, "goroot")
		if err := os.Symlink(goRoot, alias); err != nil { // as on Windows without the right to link
			warn("The app will be heavier: Go's own folder could not be linked to (%v). Installing %s yourself avoids this.", err, runtime.Version())
			return flags, nil, nil
		}
		goRoot, env = alias, []string{"GOROOT=" + alias, "GOTOOLCHAIN=local"}
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return append(flags, "-overlay="+overlay), env, writeOverlay(overlay, source, goRoot)
}

func writeOverlay(path, source, goRoot string) error {
	replace := map[string]string{}
	for _, pkg := range standIns {
		dir := filepath.Join(goRoot, "src", pkg)
		files, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, file := range files {
			if strings.HasSuffix(file.Name(), ".go") {
				replace[filepath.Join(dir, file.Name())] = "" // deleted
			}
		}
		name := filepath.Base(pkg) + ".go"
		replace[filepath.Join(dir, name)] = filepath.Join(source, "web/site/standin", pkg, name)
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return err
	}
	return os.WriteFile(path, overlay, 0o644)
}
