package site

import (
	"errors"
	"maps"
	"slices"

	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/web/check"
)

// addDownloads adds the runner, each puzzle's tests as a zip, and the problems.
func (r *release) addDownloads() error {
	files, err := check.Downloads(r.options.URL)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		r.addFile(path, files[path], onFirstUse)
	}
	bundle, bundleErr := problems.Bundle()
	r.addPacked(problems.BundleName, []byte(bundle), always)
	return errors.Join(err, bundleErr)
}
