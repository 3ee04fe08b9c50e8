package drill

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Slip is a known way to a wrong answer, as a teacher's table names it.
type Slip struct {
	ID      string // hand-ins hold it, so it never changes
	Name    say.Text
	ShownBy string // the fragment of a link on which the slip is easy to make
}

// Slips lists a puzzle's slips.
type Slips func() []Slip

// Name is the Mistake of a view that reports slips.
func (slips Slips) Name(id string) (name say.Text, shownBy link.State, known bool) {
	for _, slip := range slips() {
		if slip.ID == id {
			return slip.Name, link.Parse(slip.ShownBy), true
		}
	}
	return say.Text{}, link.State{}, false
}

// WithSlip adds an ID to a list, unless it is empty or there already.
func WithSlip(ids []string, id string) []string {
	if id == "" || slices.Contains(ids, id) {
		return ids
	}
	return append(ids, id)
}

// InLesson reports whether the page is a lesson's stop, which is one task and has its own way on.
func InLesson(page lab.Navigator) bool { return page.State().Has("lesson") }
