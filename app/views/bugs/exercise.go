package bugs

import (
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/code"
)

// exercise is the search for one program's fault, kept so that a keystroke runs nothing again.
type exercise struct {
	index    int
	bug      *mistake.Mistake
	whole    listing.Listing // with the fix
	wrong    *listing.Listing
	smallest string
	verdict  run.Ending      // on the smallest
	draft    string          // the field's text, which may not have been run yet
	editor   *code.Workbench // made when first needed
	fixing   bool            // the editor is open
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

func (t lastTry) broke() bool { return t.got.Fails(t.want) }

func (s *session) begin(index int) {
	s.Leave()
	bug := s.Bugs[index]
	whole := listing.LoadWrong(s.host.Instance().Puzzle.Listings, bug.ID, bug.Language)
	s.exercise = exercise{index: index, bug: bug, whole: whole, wrong: new(whole.Without(listing.Fix)), smallest: s.Smallest(bug)}
	s.verdict = bug.Models[0](s.smallest).Ending
}

func (s *session) try(typed string, tried bool) {
	if typed == s.typed && tried == s.tried {
		return
	}
	s.draft, s.lastTry = typed, lastTry{tried: tried, typed: typed}
	if s.input, s.problem = s.Parse(typed); s.problem.IsZero() {
		s.got, s.want = s.bug.Models[0](s.input), s.Right(s.input)
	}
}
