package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"text/template"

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
func (r *release) addPages() {
	loader := r.minified("notice.js", "files.js", "download.js", "offline.js", "loader.js")
	for _, page := range pages.All() {
		boot, style := defineSite(r.settings(page))+r.minified("boot.js"), r.firstStyle(page.Path)
		r.addHTML(page.Path+"index.html", "page.html", map[string]string{
			"Policy": policy([]string{style, r.sheet}, []string{boot, loader, r.runner.FrameScript}), "Style": style, "Boot": boot, "Loader": loader,
			"Title": page.Title.In(say.EN), "Description": page.Description.In(say.EN) + " " + page.Description.In(say.KO),
			"English": pages.Prerender(page.Path, say.EN), "Korean": pages.Prerender(page.Path, say.KO),
			"NoScriptEN": noScript.EN, "NoScriptKO": noScript.KO, "Path": page.Path, "Preview": r.preview,
		})
	}
	style, script := r.minified("404.css"), defineSite(contents{Pages: pagePaths()})+r.minified("404.js")
	r.addHTML(notFoundPath, "404.html", map[string]string{
		"Policy": policy([]string{style}, []string{script}), "Style": style, "Script": script, "Release": r.id,
	})
}

func (r *release) settings(page pages.Page) pageSettings {
	words, parts := map[string]map[say.Lang]string{}, map[string][]string{}
	for name, text := range loaderWords {
		words[name] = byLanguage(text)
	}
	for part, files := range r.runner.Parts {
		parts[part] = Files(files).Paths()
	}
	return pageSettings{r.contents(), page.Path, byLanguage(page.Title), parts, waitingCardOf(page), words}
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
func (r *release) addHTML(path, layout string, fields map[string]string) {
	// The icon is inline, since a browser that finds none asks for one outside the site's folder.
	fields["Site"], fields["Favicon"] = r.URL, "data:image/svg+xml,"+url.PathEscape(string(r.read("static/icon.svg")))
	var page bytes.Buffer
	r.check(template.Must(template.New(layout).Parse(string(r.read("static/"+layout)))).Execute(&page, fields))
	r.files[path] = page.Bytes()
}

// defineSite is the line that gives a script its settings, as `site`.
func defineSite[T any](settings T) string {
	encoded, _ := json.Marshal(settings) // Strings and numbers always encode.
	return "const site = " + string(encoded) + ";\n"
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
