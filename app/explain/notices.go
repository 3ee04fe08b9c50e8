package explain

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Notices says each notice in turn.
func Notices(notices []paste.Notice) say.Text {
	var all say.Text
	for _, notice := range notices {
		all = say.Join(all, Notice(notice))
	}
	return all
}
