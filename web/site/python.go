package site

import (
	"errors"
	"maps"
	"slices"

	"github.com/digitlab/digitlab/web/npm"
	"github.com/digitlab/digitlab/web/runner"
)

// addPython adds the editor and the sandbox, if npm can fetch their libraries.
func (r *release) addPython() (err error) {
	if r.python, err = runner.Build(r.source); errors.Is(err, npm.ErrUnavailable) {
		warn("Running Python in the page is left out (%v).", err)
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(r.python.Files)) {
		switch data := r.python.Files[name]; name {
		case "editor.js", "stdlib.zip": // a script tag loads the one, and the other is packed already
			r.addAsset(name, data, onFirstUse)
		default:
			r.addPacked(name, data, onFirstUse)
		}
	}
	r.licences += r.python.Licences
	return err
}
