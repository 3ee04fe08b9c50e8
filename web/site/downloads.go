package site

import (
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/web/check"
)

// addDownloads adds the runner, and each puzzle's tests as a zip.
func (r *release) addDownloads() (err error) {
	var all []check.Puzzle
	for _, puzzle := range pages.Site().Puzzles {
		if withBugs, ok := puzzle.(bugs.Puzzle); ok {
			tests := check.Puzzle{Name: puzzle.About().Key(), Catalog: withBugs.Bugs().Catalog}
			if r.files[diagnosis.PackFile(puzzle)], err = tests.Zip(); err != nil {
				return err
			}
			all = append(all, tests)
		}
	}
	r.files[diagnosis.RunnerFile] = check.Script(r.url, all)
	return nil
}
