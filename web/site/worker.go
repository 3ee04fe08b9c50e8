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
	// PackedPages have a gzipped copy for the service worker.
	PackedPages []string `json:"packedPages,omitempty"`
}

func (r *release) contents() contents {
	return contents{Release: r.id, Pages: append(pagePaths(), notFoundPath), Files: r.listed}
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

// addAsset adds a file under a name that changes with its content.
func (r *release) addAsset(name string, data []byte, kept keeping) {
	r.list(name, assetPath(name, data), data, kept)
}

func (r *release) addWorker() {
	settings := r.contents()
	if !r.Quick {
		settings.PackedPages = pagePaths()
	}
	for _, page := range settings.PackedPages {
		r.files[page+"index.html.gz"] = Gzip(r.files[page+"index.html"])
	}
	r.files[workerPath] = []byte(workerMark + defineSite(settings) + r.minified("worker.js", "files.js"))
}
