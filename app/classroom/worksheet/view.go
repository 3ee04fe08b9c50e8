package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
)

const (
	usualCopies = 30
	maxCopies   = 40
)

// Open returns the classroom's Worksheets tab.
func Open(page lab.Shell, offered []*Exercises) lab.Session {
	return &session{host: page, offered: offered, seedField: seeded.Field{ID: "seed", Most: seeded.MaxSeed}, copiesField: seeded.Field{ID: "copies", Least: 1, Most: maxCopies}}
}

type session struct {
	lab.Component
	host                   lab.Host
	offered                []*Exercises
	seedField, copiesField seeded.Field

	order   order
	withKey bool
	stack   stack
	shown   int
}

func (s *session) Sync(settings *link.Reader) {
	if seeded.Unknown(s.host, newestVersion) != nil {
		return
	}
	state := s.host.State()
	s.withKey = settings.Choice("key", "1", "0") == "1"
	s.order = order{
		Pick:   seeded.Of(settings),
		copies: settings.Number("copies", usualCopies, 1, maxCopies), withCodes: settings.Choice("qr", "1", "0") == "1",
	}
	// A link that sets up sheets but names no version was written when there was only the first.
	if state.Only("ver", "seed", "level", "puzzles", "copies", "key").IsZero() {
		s.order.Version = newestVersion
	}
	name := state.Only("qr").With("lang", string(s.host.Lang()))
	for _, puzzle := range s.chosenPuzzles(settings) {
		own, fault := puzzle.readOwn(state.Get(puzzle.ownKey()))
		s.order.puzzles, name = append(s.order.puzzles, chosen{puzzle, own, fault}), name.With(puzzle.ownKey(), strings.Join(own, " "))
	}
	s.seedField.Sync(s.order.Seed)
	s.copiesField.Sync(s.order.copies)
	s.stack.prepare(s.host, s.order, s.order.in(name).String())
	s.shown = min(s.shown, s.leaves()-1)
}

func (s *session) Leave() { s.stack.job.Pause() }

func (s *session) Draw() *ui.Node {
	if card := seeded.Unknown(s.host, newestVersion); card != nil {
		return card
	}
	return ui.Div("worksheets", s.form(), ui.Div("stack", s.pager(), s.stack.draw(s.shown, s.withKey))).
		Test("worksheets").AttrIf(s.stack.job.Done(), "data-prepared", "1")
}

func (s *session) chosenPuzzles(settings *link.Reader) []*Exercises {
	text := s.host.State().Get("puzzles")
	keys := strings.Split(text, ".")
	named := slices.DeleteFunc(slices.Clone(s.offered), func(puzzle *Exercises) bool { return !slices.Contains(keys, puzzle.Key()) })
	if len(named) == len(keys) {
		return named
	}
	if text != "" {
		settings.Reject("puzzles")
	}
	return s.offered
}

// leaves counts the sheets, and the key as one more.
func (s *session) leaves() int {
	if s.withKey {
		return s.order.copies + 1
	}
	return s.order.copies
}

func (s *session) pager() *ui.Node {
	turn := func(id string, shape ui.Shape, tip say.Text, by int) *ui.Node {
		return ui.Button("button icon-only", func() { s.shown = (s.shown + by + s.leaves()) % s.leaves() }, ui.Icon(shape)).Tip(tip).Test(id)
	}
	words := say.Text{EN: "Sheet {0} of {1}", KO: "{1}장 중 {0}번"}.With(say.N(s.shown+1), say.N(s.order.copies))
	if s.shown == s.order.copies {
		words = keyWords
	}
	return ui.Div("row worksheet-pager",
		turn("prev-sheet", ui.Previous, say.Text{EN: "Previous sheet", KO: "이전 장"}, -1),
		ui.P("", words).Attr("aria-live", "polite").Test("leaf"),
		turn("next-sheet", ui.Next, say.Text{EN: "Next sheet", KO: "다음 장"}, 1),
		ui.If(s.withKey, ui.Button("button", func() { s.shown = s.order.copies }, ui.Say(keyWords)).Test("show-key")),
	)
}
