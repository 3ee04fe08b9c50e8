package site

import (
	"errors"
	"maps"
	"path"
	"slices"

	"github.com/digitlab/digitlab/web/npm"
	"github.com/digitlab/digitlab/web/runner"
)

// addRunner adds the editor, Python and Clang, if npm can fetch them.
func (r *release) addRunner() (err error) {
	if r.runner, err = runner.Build(r.source); errors.Is(err, npm.ErrUnavailable) {
		warn("Running Python, C and C++ in the page is left out (%v).", err)
		return nil
	}
	for _, part := range slices.Sorted(maps.Keys(r.runner.Parts)) {
		for _, name := range r.runnerFiles()[part] {
			data := r.runner.Parts[part][name]
			// A script tag loads the editor, and archives are packed already.
			if extension := path.Ext(name); part == "editor" || extension == ".zip" || extension == ".bin" {
				r.addAsset(name, data, onFirstUse)
			} else {
				r.addPacked(name, data, onFirstUse)
			}
		}
	}
	r.licences += r.runner.Licences
	return err
}

// runnerFiles names the files of each part that the site has.
func (r *release) runnerFiles() map[string][]string {
	names := map[string][]string{}
	for part, files := range r.runner.Parts {
		names[part] = slices.Sorted(maps.Keys(files))
	}
	return names
}
