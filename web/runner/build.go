// Package runner bundles the editor and the sandbox in which a learner's program runs.
package runner

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/digitlab/digitlab/web/npm"
)

// Bundle is what a site needs to edit and run programs.
type Bundle struct {
	// Parts has the files, by name, of the "editor", whose script the page loads, and of "python" and
	// "clang", which that script fetches for the sandbox.
	Parts map[string]map[string][]byte
	// FrameScript is inline in the sandbox's frame, which inherits the page's policy.
	FrameScript string
	Licences    string
}

// Build makes the bundle from the module's folder, which it only reads. Without npm the error is
// npm.ErrUnavailable.
func Build(source string) (Bundle, error) {
	dir, err := filepath.Abs(filepath.Join(source, "web", "runner"))
	if err != nil {
		return Bundle{}, err
	}
	modules, err := npm.Install(dir)
	if err != nil {
		return Bundle{}, err
	}
	b := bundler{filepath.Join(dir, "src"), modules}
	frame, frameErr := b.script("frame.ts", nil)
	worker, workerErr := b.script("worker.ts", map[string]string{
		"import.meta.url": `"https://python.invalid/"`,
		// Pyodide refuses a worker that can import scripts, though it has none to import here.
		"globalThis.importScripts": "undefined",
	})
	wasm, wasmErr := os.ReadFile(filepath.Join(modules, "pyodide", "pyodide.asm.wasm"))
	stdlib, stdlibErr := os.ReadFile(filepath.Join(modules, "pyodide", "python_stdlib.zip"))
	frameScript := strings.TrimSpace(string(frame))
	document, _ := json.Marshal(frameDocument(frameScript)) // a string always encodes
	editor, editorErr := b.script("page.ts", map[string]string{"FRAME_DOCUMENT": string(document)})
	clang, clangErr := b.clangFiles()
	compiler, compilerErr := b.script("clang/worker.ts", nil)
	notices, licenceErr := licences(dir, modules)
	if err := errors.Join(frameErr, workerErr, wasmErr, stdlibErr, editorErr, clangErr, compilerErr, licenceErr); err != nil {
		return Bundle{}, err
	}
	clang["clang-worker.js"] = compiler
	return Bundle{map[string]map[string][]byte{
		"editor": {"editor.js": editor},
		"python": {"worker.js": worker, "python.wasm": wasm, "stdlib.zip": stdlib},
		"clang":  clang,
	}, frameScript, notices}, nil
}

// frameDocument has a policy that allows its one script, a worker and WebAssembly, and no request.
func frameDocument(script string) string {
	sum := sha256.Sum256([]byte(script))
	policy := "default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' 'wasm-unsafe-eval'; worker-src blob:"
	return `<!doctype html><meta http-equiv="Content-Security-Policy" content="` + policy + `"><script>` + script + `</script>`
}

type bundler struct{ sources, modules string }

func (b bundler) script(entry string, define map[string]string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     b.sources,
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LegalComments:     api.LegalCommentsNone,
		Define:            define,
		External:          []string{"node:*", "ws"},
		Loader:            map[string]api.Loader{".py": api.LoaderText},
		Plugins:           []api.Plugin{{Name: "packages", Setup: b.resolvePackages}},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("bundling %s:\n%s", entry, strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// resolvePackages takes the packages from the cache, even where the linters have installed their own
// copy beside the sources.
func (b bundler) resolvePackages(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: `^[^.]`}, func(asked api.OnResolveArgs) (api.OnResolveResult, error) {
		if !strings.HasPrefix(asked.Importer, b.sources) || strings.HasPrefix(asked.Path, "node:") {
			return api.OnResolveResult{}, nil
		}
		found := build.Resolve(asked.Path, api.ResolveOptions{ResolveDir: filepath.Dir(b.modules), Kind: asked.Kind})
		return api.OnResolveResult{Path: found.Path, Errors: found.Errors}, nil
	})
}
