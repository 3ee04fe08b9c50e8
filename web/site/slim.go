package site

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// standIns are standard packages that go-app links though a browser needs little or nothing of them. Under
// standin/, each declares just the names that go-app v9.8.0 and its uuid library mention.
var standIns = []string{
	"crypto/aes", "crypto/cipher", "crypto/md5", "crypto/rand", "crypto/sha1", "encoding/json", "html", "net/http", "regexp", "text/template",
}

// inlined are the packages of the runtime, in which a step spends most of its time, and of the heavy arithmetic.
var inlined = []string{
	"runtime", "internal/...", "math/bits",
	modulePath + "/solvers/decode", modulePath + "/solvers/factor", modulePath + "/solvers/long", modulePath + "/solvers/repunit",
}

// slimFlags returns the build flags that keep the app's WASM small. They need a scratch folder, and
// may come with another way to name the same toolchain.
//
// Inlining is off where the time does not go, which makes the file smaller. An overlay swaps in the standIns.
func (r *release) slimFlags(goRoot, scratch string) (flags, env []string) {
	flags = []string{"-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	// A toolchain that Go downloaded lies in the module cache, whose paths no overlay may name.
	if strings.HasPrefix(goRoot, r.goSetting("GOMODCACHE")+string(filepath.Separator)) {
		alias := filepath.Join(scratch, "goroot")
		if err := os.Symlink(goRoot, alias); err != nil { // Windows may not give the right to link.
			warn("The app will be heavier: Go's own folder could not be linked to (%v). Installing %s yourself avoids this.", err, runtime.Version())
			return flags, nil
		}
		goRoot, env = alias, []string{"GOROOT=" + alias, "GOTOOLCHAIN=local"}
	}
	replace := map[string]string{}
	for _, pkg := range standIns {
		files, _ := fs.Glob(os.DirFS(goRoot), "src/"+pkg+"/*.go") // It fails only on a bad pattern.
		for _, file := range files {
			replace[filepath.Join(goRoot, file)] = "" // This deletes the file.
		}
		standIn := filepath.Join(pkg, filepath.Base(pkg)+".go")
		replace[filepath.Join(goRoot, "src", standIn)] = filepath.Join(r.source, "web/site/standin", standIn)
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // Strings always encode.
	path := filepath.Join(scratch, "overlay.json")
	r.check(os.WriteFile(path, overlay, 0o644))
	return append(flags, "-overlay="+path), env
}
