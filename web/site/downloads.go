package site

import (
	"maps"
	"slices"

	"github.com/digitlab/digitlab/web/check"
)

// addDownloads adds the runner, and each puzzle's tests as a zip.
func (r *release) addDownloads() error {
	files, err := check.Downloads(r.options.URL)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		r.addFile(path, files[path], onFirstUse)
	}
	return err
}
