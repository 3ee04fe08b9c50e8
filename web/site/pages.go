package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"text/template"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

// pageSettings is the `site` of a page's scripts.
type pageSettings struct {
	contents
	Page    string                         `json:"page"`
	Title   map[say.Lang]string            `json:"title"`
	Runner  map[string][]string            `json:"runner"`
	Waiting *waitingCard                   `json:"waiting"`
	Words   map[string]map[say.Lang]string `json:"words"`
}

// addPages writes each page as one file, with its loader and the style of its first picture inside.
// So that picture takes one request, and no relative address is used before the root is known.
func (r *release) addPages() error {
	loader, err := r.script(nil, "notice.js", "files.js", "download.js", "offline.js", "loader.js")
	if err != nil {
		return err
	}
	for _, page := range pages.All() {
		boot, bootErr := r.script(defineSite(r.settings(page)), "boot.js")
		style, styleErr := r.firstStyle(page.Path)
		if err := errors.Join(bootErr, styleErr); err != nil {
			return err
		}
		fields := map[string]string{
			"Policy": policy([]string{style, r.sheet}, []string{boot, loader, r.runner.FrameScript}), "Style": style, "Boot": boot, "Loader": loader, "Favicon": r.favicon,
			"Title": page.Title.In(say.EN), "Description": page.Description.In(say.EN) + " " + page.Description.In(say.KO),
			"English": pages.Prerender(page.Path, say.EN), "Korean": pages.Prerender(page.Path, say.KO),
			"NoScriptEN": noScript.EN, "NoScriptKO": noScript.KO,
		}
		if r.options.URL != "" {
			fields["URL"], fields["Preview"] = r.options.URL+page.Path, r.options.URL+r.preview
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
	return pageSettings{
		contents: r.contents(), Page: page.Path, Title: byLanguage(page.Title), Words: words,
		Runner: r.runnerFiles(), Waiting: waitingCardAt(page.Path),
	}
}

func (r *release) addNotFound() error {
	style, readErr := readAll(r.static, "404.css")
	style, styleErr := minify(esbuild.LoaderCSS, style)
	script, scriptErr := r.script(defineSite(map[string][]string{"pages": pagePaths()}), "404.js")
	if err := errors.Join(readErr, styleErr, scriptErr); err != nil {
		return err
	}
	return r.addHTML(notFoundPath, "404.html", map[string]string{
		"Policy": policy([]string{style}, []string{script}), "Style": style, "Script": script,
		"Favicon": r.favicon, "Release": r.id, "Home": cmp.Or(r.options.URL, "./"),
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

func readAll(files fs.FS, names ...string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return "", err
		}
		all.Write(text)
		all.WriteByte('\n')
	}
	return all.String(), nil
}

// script joins and minifies scripts of static/, after a first line such as defineSite's.
func (r *release) script(firstLine []byte, names ...string) (string, error) {
	code, err := readAll(r.static, names...)
	if err == nil {
		code, err = minify(esbuild.LoaderJS, code)
	}
	return string(firstLine) + code, err
}

// defineSite is the line that gives a script its settings, as `site`.
func defineSite[T any](settings T) []byte {
	encoded, _ := json.Marshal(settings) // strings and numbers always encode
	return []byte("const site = " + string(encoded) + ";\n")
}

// policy is a Content-Security-Policy that allows the site's own files and just this inline code.
// The sandbox starts its worker from a blob.
func policy(styles, scripts []string) string {
	return "default-src 'self'; img-src 'self' blob: data:; worker-src 'self' blob:; style-src 'self'" + hashes(styles) +
		"; script-src 'self' 'wasm-unsafe-eval'" + hashes(scripts)
}

func hashes(codes []string) (sources string) {
	for _, code := range codes {
		if sum := sha256.Sum256([]byte(code)); code != "" {
			sources += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
		}
	}
	return sources
}
