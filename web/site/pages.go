package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"text/template"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

// pageSettings is the `site` of a page's scripts.
type pageSettings struct {
	Page     string                         `json:"page"`
	Title    map[say.Lang]string            `json:"title"`
	Release  string                         `json:"release"`
	Wasm     []packing                      `json:"wasm"`
	WasmSize int                            `json:"wasmSize"`
	Runtime  string                         `json:"runtime"`
	Icon     string                         `json:"icon"`
	Words    map[string]map[say.Lang]string `json:"words"`
}

// addPages writes each page as one file, with its style and loader inside. So the first picture
// takes one request, and no relative address is used before the boot script has found the root.
func (r *release) addPages() error {
	style, styleErr := r.style()
	boot, bootErr := r.read("boot.js")
	loader, loaderErr := r.read("notice.js", "offline.js", "loader.js")
	if err := errors.Join(styleErr, bootErr, loaderErr); err != nil {
		return err
	}
	loader = minifyScript(loader)
	for _, page := range pages.All() {
		boot := withSettings(boot, r.settings(page))
		fields := map[string]string{
			"Policy": policy(style, boot, loader), "Style": style, "Boot": boot, "Loader": loader, "Favicon": favicon(),
			"Title": page.Title.In(say.EN), "Description": page.Description.In(say.EN) + " " + page.Description.In(say.KO),
			"English": pages.Prerender(page.Path, say.EN), "Korean": pages.Prerender(page.Path, say.KO),
			"NoScriptEN": noScript.EN, "NoScriptKO": noScript.KO,
		}
		if r.url != "" {
			fields["URL"], fields["Preview"] = r.url+page.Path, r.url+r.preview
		}
		if err := r.addHTML(page.Path+"index.html", "page.html", fields); err != nil {
			return err
		}
	}
	return r.addNotFound()
}

func (r *release) settings(page pages.Page) pageSettings {
	words := map[string]map[say.Lang]string{}
	for name, text := range loaderWords {
		words[name] = byLanguage(text)
	}
	return pageSettings{page.Path, byLanguage(page.Title), r.id, r.wasm, r.size, r.runtime, r.icon, words}
}

func (r *release) addNotFound() error {
	style, styleErr := r.read("404.css")
	script, scriptErr := r.read("404.js")
	if err := errors.Join(styleErr, scriptErr); err != nil {
		return err
	}
	style, script = minifyStyle(style), withSettings(script, map[string][]string{"pages": pagePaths()})
	return r.addHTML(notFoundPath, "404.html", map[string]string{
		"Policy": policy(style, script), "Style": style, "Script": script,
		"Favicon": favicon(), "Release": r.id, "Home": cmp.Or(r.url, "./"),
	})
}

func pagePaths() []string {
	var paths []string
	for _, page := range pages.All() {
		paths = append(paths, page.Path)
	}
	return paths
}

// addHTML fills a layout without escaping, which would change the code that the policy has hashed.
// The layouts escape their text with `html`.
func (r *release) addHTML(path, layoutName string, fields map[string]string) error {
	layout, err := template.ParseFS(r.static, layoutName)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	err = layout.Execute(&page, fields)
	r.files[path] = page.Bytes()
	return err
}

// read joins files of static/.
func (r *release) read(names ...string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		text, err := fs.ReadFile(r.static, name)
		if err != nil {
			return "", err
		}
		all.Write(text)
		all.WriteByte('\n')
	}
	return all.String(), nil
}

func (r *release) style() (string, error) {
	const first = "css/base.css"
	names, _ := fs.Glob(r.static, "css/*.css") // fails only on a bad pattern
	if i := slices.Index(names, first); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, first)
	}
	css, err := r.read(names...)
	return minifyStyle(css), err
}

// withSettings defines `site` above a script.
func withSettings[T any](script string, settings T) string {
	encoded, _ := json.Marshal(settings) // strings and numbers always encode
	return "const site = " + string(encoded) + ";\n" + minifyScript(script)
}

// policy is a Content-Security-Policy that allows the site's own files and just this inline code.
func policy(style string, scripts ...string) string {
	allow := func(code string) string {
		sum := sha256.Sum256([]byte(code))
		return " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	rules := "default-src 'self'; img-src 'self' blob: data:; style-src 'self'" + allow(style) + "; script-src 'self' 'wasm-unsafe-eval'"
	for _, script := range scripts {
		rules += allow(script)
	}
	return rules
}
