package site

import (
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/web/check"
)

// addDownloads adds the runner, and each puzzle's tests as a zip.
func (r *release) addDownloads() error {
	var all []check.Puzzle
	for _, puzzle := range pages.Site().Puzzles {
		if withBugs, ok := puzzle.(bugs.Puzzle); ok {
			tests := check.Puzzle{Name: puzzle.About().Key(), Catalog: withBugs.Bugs().Catalog}
			pack, err := tests.Zip()
			if err != nil {
				return err
			}
			r.addFile(diagnosis.PackFile(puzzle), pack, onFirstUse)
			all = append(all, tests)
		}
	}
	r.addFile(diagnosis.RunnerFile, check.Script(r.options.URL, all), onFirstUse)
	return nil
}
