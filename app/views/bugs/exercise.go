package bugs

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/code"
)

// exercise is the search for one program's fault, kept so that a keystroke runs nothing again.
type exercise struct {
	programs programs
	index    int

	bug      *mistake.Mistake
	whole    listing.Listing // with the fix
	wrong    listing.Listing
	smallest string
	verdict  mistake.Steps // on the smallest
	hinted   bool
	draft    string          // the field's text, which may not have been run yet
	editor   *code.Workbench // made when first needed

	lastTry
}

// lastTry is the input last run, if any.
type lastTry struct {
	tried     bool
	typed     string
	problem   say.Text
	input     string
	got, want mistake.Steps
}

func newExercise(programs programs, index int) *exercise {
	bug := programs.Bugs[index]
	e := &exercise{programs: programs, index: index, bug: bug, smallest: programs.Smallest(bug)}
	e.whole = listing.LoadWrong(programs.listings, bug.ID, bug.Language)
	e.wrong = e.whole.Without(listing.Fix)
	e.verdict = bug.Models[0](e.smallest)
	return e
}

func (e *exercise) try(typed string, tried bool) {
	if typed == e.typed && tried == e.tried {
		return
	}
	e.draft, e.lastTry = typed, lastTry{tried: tried, typed: typed}
	if !tried {
		return
	}
	if e.input, e.problem = e.programs.Parse(typed); e.problem.IsZero() {
		e.got, e.want = e.bug.Models[0](e.input), e.programs.Right(e.input)
	}
}

func (e *exercise) ran() bool { return e.tried && e.problem.IsZero() }

func (e *exercise) broke() bool { return e.ran() && e.got.Fails(e.want) }

func (e *exercise) draftRows() int { return min(strings.Count(e.draft, "\n")+1, 5) }
