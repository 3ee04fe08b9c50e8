package site

import (
	"encoding/json"
	"io/fs"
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
func (r *release) slimFlags(goRoot, scratch string) (flags, env []string) {
	flags = []string{"-gcflags=all=-l", "-gcflags=" + modulePath + "/solvers/...=", "-gcflags=math/bits=", "-gcflags=internal/...="}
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
