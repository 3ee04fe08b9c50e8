// Package mistake describes each known way to go wrong once, for every view that speaks of it.
package mistake

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
)

// Mistake is one way to go wrong: by hand, in a program, or both.
type Mistake struct {
	ID string // Hand-ins and stored work hold it, so it never changes.

	// A mistake that is made by hand has a Name, by which a teacher's table lists it.
	Name       say.Text
	ShownBy    string   // the fragment of a link on which it is easy to make
	Refutation say.Text // why an answer that it gives is wrong; the question fills in the numbers

	// The other fields describe a wrong program of Bugs, whose listing is the file named after the ID.
	Language listing.Language
	// Models all make the mistake. The first is the listing's, and the rest differ from it in details
	// that learners vary.
	Models       []Model
	Smallest     string // the smallest case that fails, where a search would keep the page waiting
	Watched      string // what a model's Values are, in the listing's own names
	Hint, Reason say.Text
}

// AddTo adds the mistake's ID to a list, unless it is there already or the mistake is nil.
func (m *Mistake) AddTo(ids []string) []string {
	if m == nil || slices.Contains(ids, m.ID) {
		return ids
	}
	return append(ids, m.ID)
}

// ReadIDs reads such a list, as it is stored with commas between.
func ReadIDs(stored string) []string { return strings.Fields(strings.ReplaceAll(stored, ",", " ")) }

// Catalog is all of a puzzle's mistakes.
type Catalog struct {
	// Bugs have a wrong program. Links name each by its place here, from 1, so a new one goes at the end.
	Bugs   []*Mistake
	Others []*Mistake
	Right  Model
	// Small lists the smallest cases: the shorter first, and then the lower.
	Small func() []string
}

// Number returns the number of a mistake in Bugs, or 0.
func (c *Catalog) Number(m *Mistake) int { return slices.Index(c.Bugs, m) + 1 }

// Name is the Mistake of a view that reports mistakes made by hand.
func (c *Catalog) Name(id string) (name say.Text, shownBy link.State, known bool) {
	for _, m := range slices.Concat(c.Bugs, c.Others) {
		if m.ID == id && !m.Name.IsZero() {
			return m.Name, link.Parse(m.ShownBy), true
		}
	}
	return name, shownBy, false
}

// Smallest returns the first case on which a wrong program surely fails.
func (c *Catalog) Smallest(m *Mistake) string {
	if m.Smallest != "" {
		return m.Smallest
	}
	small := c.Small()
	return small[slices.IndexFunc(small, func(input string) bool { return m.Models[0](input).Fails(c.Right(input)) })]
}
