package site

const (
	workerPath   = "sw.js"
	workerMark   = "// Digitlab's service worker\n"
	notFoundPath = "404.html"
)

// contents tells the pages and the service worker what a release consists of. It is the part of
// `site` that static/files.js reads.
type contents struct {
	Release string       `json:"release"`
	Pages   []string     `json:"pages"`
	Files   []listedFile `json:"files"`
}

func (r *release) contents() contents {
	return contents{r.id, append(pagePaths(), notFoundPath), r.listed}
}

// listedFile is one packing of a file. Of those with one name, a browser takes the first that it
// can unpack, and the last is not packed.
type listedFile struct {
	Name string  `json:"name"`
	Path string  `json:"path"`
	Hash string  `json:"hash"`
	Size int     `json:"size"`
	Kept keeping `json:"onFirstUse,omitempty"`
}

// keeping says when a file is stored for use without a network.
type keeping bool

const (
	always     keeping = false
	onFirstUse keeping = true
)

func (r *release) list(name, path string, data []byte, kept keeping) {
	r.files[path] = data
	r.listed = append(r.listed, listedFile{name, path, shortHash(data), len(data), kept})
}

// addFile adds a file under its own name, as one that people link to.
func (r *release) addFile(name string, data []byte, kept keeping) { r.list(name, name, data, kept) }

func (r *release) addAsset(name string, data []byte, kept keeping) (path string) {
	path = assetPath(name, data)
	r.list(name, path, data, kept)
	return path
}

func (r *release) addWorker() error {
	settings := struct {
		contents
		PackedPages []string `json:"packedPages"`
	}{r.contents(), []string{}}
	if !r.options.Quick {
		settings.PackedPages = pagePaths()
	}
	for _, page := range settings.PackedPages {
		r.files[page+"index.html.gz"] = Gzip(r.files[page+"index.html"])
	}
	script, err := r.script(defineSite(settings), "worker.js", "files.js")
	r.files[workerPath] = []byte(workerMark + script)
	return err
}
