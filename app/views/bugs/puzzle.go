// Package bugs is the view that shows a wrong program, and asks for an input that breaks it.
package bugs

import (
	"embed"
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Kit is a puzzle's mistakes with their words. An input is as in package fault: the judge's text.
type Kit struct {
	lab.Spec
	*fault.Catalog
	Bugs     []Bug    // in the order of their numbers in links
	Listings embed.FS // holds testdata/wrong/<ID> with its language's extension

	Aid Aid

	// Typed is the plainest text that Parse turns into the input.
	Typed func(input string) string
	// Picture draws an input that its name does not show well. It may be nil.
	Picture func(input string) *ui.Node
	// Unreadable, if the puzzle's models hold fault.Broken, says that the wrong program reads what
	// the right one cannot, and then the reverse. Each takes the step.
	Unreadable [2]say.Text
}

// Aid is a button beside the field, for what a phone's keypad makes hard to type.
type Aid struct {
	Label say.Text
	Edit  func(typed string) string
}

// Bug is one mistake: its model, and what the page says of it.
type Bug struct {
	fault.Mistake
	Language listing.Language
	Watched  string // what its model's values are, in the listing's own names
	Hint     say.Text
	Reason   say.Text
}

// Listing returns the program of a bug, with the lines of its fix.
func (k *Kit) Listing(bug Bug) listing.Listing {
	return listing.LoadWrong(k.Listings, bug.ID, bug.Language)
}

// linkTo returns the link that runs the bug of this index on an input. It names the bug by its number,
// since the ID would give the fault away.
func (k *Kit) linkTo(index int, input string) link.State {
	return link.Of("view", key, "bug", say.N(index+1), "try", k.Typed(input))
}

// Models returns the function that finds a catalog's mistakes by their IDs, for a puzzle's list of bugs.
func Models(catalog *fault.Catalog) func(id string) fault.Mistake {
	return func(id string) fault.Mistake {
		return catalog.Mistakes[slices.IndexFunc(catalog.Mistakes, func(m fault.Mistake) bool { return m.ID == id })]
	}
}

// draw returns the picture of an input, if the puzzle has one.
func (k *Kit) draw(input string) *ui.Node {
	if k.Picture == nil {
		return nil
	}
	return k.Picture(input).Picture(k.Title(input))
}
