package bugs

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/solvers/fault"
)

// exercise is the search for one program's fault, kept so that a keystroke runs nothing again.
type exercise struct {
	kit   *Kit
	index int

	bug      Bug
	whole    listing.Listing // with the fix
	wrong    listing.Listing
	smallest string
	verdict  fault.Status
	hinted   bool
	draft    string          // the field's text, which may not have been run yet
	editor   *code.Workbench // made when first needed

	attempt
}

// attempt is the input last run, if any.
type attempt struct {
	tried     bool
	typed     string
	problem   say.Text
	input     string
	got, want fault.Run
}

func newExercise(kit *Kit, index int) *exercise {
	bug := kit.Bugs[index]
	e := &exercise{kit: kit, index: index, bug: bug, smallest: kit.Smallest(bug.Mistake)}
	e.whole = kit.Listing(e.bug)
	e.wrong = e.whole.Without(listing.Fix)
	e.verdict = bug.Programs[0](e.smallest).Status(kit.Right(e.smallest))
	return e
}

func (e *exercise) try(typed string, tried bool) {
	if typed == e.typed && tried == e.tried {
		return
	}
	e.draft, e.attempt = typed, attempt{tried: tried, typed: typed}
	if !tried {
		return
	}
	if e.input, e.problem = e.kit.Parse(typed); e.problem.IsZero() {
		e.got, e.want = e.bug.Programs[0](e.input), e.kit.Right(e.input)
	}
}

func (e *exercise) ran() bool { return e.tried && e.problem.IsZero() }

func (e *exercise) broke() bool { return e.ran() && e.got.Fails(e.want) }

func (e *exercise) draftRows() int { return min(strings.Count(e.draft, "\n")+1, 5) }
