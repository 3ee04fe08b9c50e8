package site

import (
	"errors"
	"io/fs"
	"net/url"
)

func (r *release) addPictures() error {
	for _, name := range []string{"icon-192.png", "icon-512.png", "manifest.json"} {
		content, err := fs.ReadFile(r.static, name)
		if err != nil {
			return err
		}
		r.addFile(name, content, always)
	}
	icon, iconErr := readAll(r.static, "icon.svg")
	r.favicon = "data:image/svg+xml," + url.PathEscape(icon) // a browser that finds no icon asks for one outside the site's folder
	preview, previewErr := fs.ReadFile(r.static, "preview.png")
	if r.options.URL != "" {
		r.preview = assetPath("preview.png", preview) // for other sites, so it is not listed
		r.files[r.preview] = preview
	}
	return errors.Join(iconErr, previewErr)
}
