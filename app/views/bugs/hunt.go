package bugs

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/fault"
)

// hunt is the search for one program's fault, kept so that a keystroke runs nothing again.
type hunt struct {
	path  string
	kit   *Kit
	index int

	bug      Bug
	whole    listing.Listing // with the fix
	wrong    listing.Listing
	smallest string
	verdict  fault.Status
	hinted   bool
	draft    string // the field's text, which may not have been run yet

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

func newHunt(path string, kit *Kit, index int) *hunt {
	mistake := kit.Mistakes[index]
	h := &hunt{path: path, kit: kit, index: index, bug: kit.Bugs[index], smallest: kit.Smallest(mistake)}
	h.whole = kit.Listing(h.bug)
	h.wrong = h.whole.Without(listing.Fix)
	h.verdict = mistake.Programs[0](h.smallest).Status(kit.Right(h.smallest))
	return h
}

func (h *hunt) try(typed string, tried bool) {
	if typed == h.typed && tried == h.tried {
		return
	}
	h.draft, h.attempt = typed, attempt{tried: tried, typed: typed}
	if !tried {
		return
	}
	if h.input, h.problem = h.kit.Read(typed); h.problem.IsZero() {
		h.got, h.want = h.kit.Mistakes[h.index].Programs[0](h.input), h.kit.Right(h.input)
	}
}

func (h *hunt) ran() bool { return h.tried && h.problem.IsZero() }

func (h *hunt) broke() bool { return h.ran() && h.got.Fails(h.want) }

func (h *hunt) draftRows() int { return min(strings.Count(h.draft, "\n")+1, 5) }
