// Package site builds Digitlab into static files, and serves them for a preview.
package site

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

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
	options  Options
	source   string // the module's folder
	static   fs.FS
	files    Files
	listed   []listedFile
	id       string // a hash of everything that went in
	sheet    string // all of the CSS
	favicon  string
	preview  string
	runner   runner.Bundle
	licences string // of what came from npm
}

// Build compiles the app and prerenders its pages. The same source and tools give the same bytes.
// What has to be left out for want of a tool is named on standard error.
func Build(options Options) (_ Files, err error) {
	r := &release{options: options, files: Files{".nojekyll": nil}}
	if r.options.URL, err = PublicURL(options.URL); err != nil {
		return nil, err
	}
	if r.source, err = Source(); err != nil {
		return nil, err
	}
	r.static = os.DirFS(filepath.Join(r.source, "static"))
	for _, step := range []func() error{
		r.addStyle, r.addApp, r.addRunner, r.addPictures, r.addLicences, r.addDownloads, r.setID, r.addPages, r.addWorker,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.files, nil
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

// setID hashes the files, with the pages and the service worker as they are without an id.
func (r *release) setID() error {
	if err := errors.Join(r.addPages(), r.addWorker()); err != nil {
		return err
	}
	r.id = r.files.hash()
	return nil
}
