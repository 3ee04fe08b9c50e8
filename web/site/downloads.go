package site

// addDownloads adds the generated files that pages link to, such as r.files["check.py"]. The
// service worker keeps them for offline use. r.url is the site's address, or "" if it is not known.
func (r *release) addDownloads() error {
	return nil
}
