package site

import (
	"io/fs"
	"net/http"
	"path"
	"strings"
)

// Handler serves a built site as a good static host would. It lists no folder and serves no
// hidden file, since a whole classroom may be able to reach it.
func Handler(files fs.FS) http.Handler {
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Clean("/" + r.URL.Path)
		if strings.Contains(name, "/.") || !isFile(files, name) && !isFile(files, path.Join(name, "index.html")) {
			serveNotFound(w, r, files)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "/"+assets) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		server.ServeHTTP(w, r)
	})
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, strings.TrimPrefix(name, "/"))
	return err == nil && info.Mode().IsRegular()
}

func serveNotFound(w http.ResponseWriter, r *http.Request, files fs.FS) {
	page, err := fs.ReadFile(files, notFoundPath)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusNotFound)
	w.Write(page)
}
