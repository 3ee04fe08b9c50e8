package site

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// Files is a built site: the content of each path.
type Files map[string][]byte

const assets = "assets/"

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// assetPath is a name that holds the data's hash, such as assets/app.0a1b2c3d4e5f.wasm.
func assetPath(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	return assets + stem + "." + shortHash(data) + "." + extension
}

// Paths lists the files in order.
func (f Files) Paths() []string { return slices.Sorted(maps.Keys(f)) }

// FS is the site in memory, for Handler.
func (f Files) FS() fs.FS {
	files := fstest.MapFS{}
	for path, content := range f {
		files[path] = &fstest.MapFile{Data: content, ModTime: time.Now()}
	}
	return files
}

// Write puts the site into a folder that is new, empty, or holds an earlier build. Of that build
// it removes the assets; other files, such as a CNAME, stay.
func (f Files) Write(dir string) error {
	if err := checkReplaceable(dir); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(dir, assets)); err != nil {
		return err
	}
	for _, path := range f.Paths() {
		name := filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, f[path], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func checkReplaceable(dir string) error {
	if worker, err := os.ReadFile(filepath.Join(dir, workerPath)); err == nil && bytes.HasPrefix(worker, []byte(workerMark)) {
		return nil
	}
	entries, _ := os.ReadDir(dir) // any other trouble with the folder shows on writing
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && name != "CNAME" {
			return fmt.Errorf("%s holds %s and is not an earlier build; choose a new or empty folder", dir, name)
		}
	}
	return nil
}

// Zip returns the site as an archive, with index.html at its top as hosts expect.
func (f Files) Zip() []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range f.Paths() {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, _ := archive.CreateHeader(header) // Writing to memory cannot fail.
		entry.Write(f[path])
	}
	archive.Close()
	return packed.Bytes()
}
