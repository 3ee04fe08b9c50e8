// Package site builds Digitlab into static files, and serves them for a preview.
package site

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Options are the choices of a build.
type Options struct {
	// URL is the public address, for canonical and Open Graph tags. The site works at any other too.
	URL string
	// Quick leaves out slow compression, for a site that only this computer will load.
	Quick bool
}

// release is a site as it is put together.
type release struct {
	url     string
	source  string // the module's folder
	static  fs.FS
	files   Files
	id      string // a hash of everything that went in
	wasm    []packing
	size    int // of the WASM, unpacked
	runtime string
	style   string
	icon    string
	preview string
}

// Build compiles the app and prerenders its pages. The same source and Go release give the same bytes.
func Build(options Options) (Files, error) {
	address, err := PublicURL(options.URL)
	if err != nil {
		return nil, err
	}
	source, err := Source()
	if err != nil {
		return nil, err
	}
	r := &release{url: address, source: source, static: os.DirFS(filepath.Join(source, "static")), files: Files{".nojekyll": nil}}
	addApp := func() error { return r.addApp(options.Quick) }
	for _, step := range []func() error{addApp, r.addPictures, r.addLicences, r.addDownloads, r.name, r.addPages, r.addWorker} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.files, nil
}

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

// name gives the release its id: the hash of its files, with the pages as they are without one.
func (r *release) name() error {
	if err := errors.Join(r.addPages(), r.addWorker()); err != nil {
		return err
	}
	r.id = r.files.hash()
	return nil
}
