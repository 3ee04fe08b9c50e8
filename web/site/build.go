// Package site builds Digitlab into static files, and serves them for a preview.
package site

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/web/check"
	"github.com/digitlab/digitlab/web/npm"
	"github.com/digitlab/digitlab/web/runner"
)

// Options are the choices of a build.
type Options struct {
	// URL is the public address, for canonical and Open Graph tags. The site works at any other too.
	URL string
	// Quick leaves out the compressed copies, for a site that only this computer will load.
	Quick bool
	// GzipOnly packs the app as a build without xz does.
	GzipOnly bool
}

// release is a site as it is put together.
type release struct {
	Options
	source   string // the module's folder
	files    Files
	listed   []listedFile
	id       string // a hash of everything that went in
	sheet    string // all of the CSS
	preview  string // the path of the picture for other sites
	runner   runner.Bundle
	licences string // of what came from npm
	// err is the first failure. A step goes on with empty content after it, so only Build has to look.
	err error
}

// Build compiles the app and prerenders its pages. The same source and tools give the same bytes.
// What has to be left out for want of a tool is named on standard error.
func Build(options Options) (_ Files, err error) {
	r := &release{Options: options, files: Files{".nojekyll": nil}}
	if r.URL, err = PublicURL(r.URL); err != nil {
		return nil, err
	}
	if r.source, err = Source(); err != nil {
		return nil, err
	}
	for _, step := range []func(){r.addStyle, r.addApp, r.addRunner, r.addPictures, r.addLicences, r.addDownloads, r.setID, r.addPages, r.addWorker} {
		if step(); r.err != nil {
			return nil, r.err
		}
	}
	return r.files, nil
}

func (r *release) check(err error) { r.err = cmp.Or(r.err, err) }

// read returns a file by its path in the module.
func (r *release) read(path string) []byte {
	data, err := os.ReadFile(filepath.Join(r.source, path))
	r.check(err)
	return data
}

func warn(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// PublicURL checks a site's address, and ends it with a slash. No address stays none.
func PublicURL(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(address, "?#") {
		return "", errors.New("the site's address must look like https://example.org/digitlab/, not " + address)
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

// addRunner adds the editor, Python and Clang, if npm can fetch them.
func (r *release) addRunner() {
	bundle, err := runner.Build(r.source)
	if errors.Is(err, npm.ErrUnavailable) {
		warn("Running Python, C and C++ in the page is left out (%v).", err)
		return
	}
	r.check(err)
	r.runner, r.licences = bundle, r.licences+bundle.Licences
	for _, part := range slices.Sorted(maps.Keys(bundle.Parts)) {
		files := Files(bundle.Parts[part])
		for _, name := range files.Paths() {
			// A script tag loads the editor, and archives are packed already.
			if extension := filepath.Ext(name); part == "editor" || extension == ".zip" || extension == ".bin" {
				r.addAsset(name, files[name], onFirstUse)
			} else {
				r.addPacked(name, files[name], onFirstUse)
			}
		}
	}
}

func (r *release) addPictures() {
	for _, name := range []string{"icon-192.png", "icon-512.png", "manifest.json"} {
		r.addFile(name, r.read("static/"+name), always)
	}
	if preview := r.read("static/preview.png"); r.URL != "" {
		r.preview = assetPath("preview.png", preview)
		r.files[r.preview] = preview // No page fetches it, so it is not listed.
	}
}

// addDownloads adds check.py, each puzzle's tests as a zip, and the problems.
func (r *release) addDownloads() {
	files, err := check.Downloads(r.URL)
	r.check(err)
	for _, path := range Files(files).Paths() {
		r.addFile(path, files[path], onFirstUse)
	}
	bundle, err := problems.Bundle()
	r.check(err)
	r.addPacked(problems.BundleName, []byte(bundle), always)
}

// setID hashes the files, with the pages and the service worker as they are without an id.
func (r *release) setID() {
	r.addPages()
	r.addWorker()
	var listing []byte
	for _, path := range r.files.Paths() {
		listing = fmt.Appendln(listing, path, shortHash(r.files[path]))
	}
	r.id = shortHash(listing)
}
