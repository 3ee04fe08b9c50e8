package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

const (
	usualCopies = 30
	maxCopies   = 40
)

// Open returns the classroom's Worksheets tab.
func Open(page lab.Shell) lab.Session {
	s := &session{host: page, seedField: seeded.Field{ID: "seed", Most: seeded.MaxSeed}, copiesField: seeded.Field{ID: "copies", Least: 1, Most: maxCopies}}
	for _, puzzle := range page.Site().Puzzles {
		if puzzle, ok := puzzle.(Puzzle); ok {
			s.offered = append(s.offered, puzzle)
		}
	}
	return s
}

type session struct {
	lab.Component
	host                   lab.Host
	offered                []Puzzle
	seedField, copiesField seeded.Field

	order   order
	withKey bool
	stack   stack
	shown   int
}

func (s *session) Sync(settings *link.Reader) {
	s.withKey = settings.Choice("key", "1", "0") == "1"
	s.order = order{seeded.Of(settings), s.chosenPuzzles(settings), settings.Number("copies", usualCopies, 1, maxCopies)}
	s.seedField.Sync(s.order.Seed)
	s.copiesField.Sync(s.order.copies)
	s.stack.prepare(s.host, s.order, s.order.in(link.Of("lang", string(s.host.Lang()))).String())
	s.shown = min(s.shown, s.leaves()-1)
}

func (s *session) Leave() { s.stack.job.Pause() }

func (s *session) Draw() *ui.Node {
	if card := seeded.Unknown(s.host, 1); card != nil {
		return card
	}
	return ui.Div("worksheets", s.form(), ui.Div("stack", s.pager(), s.stack.draw(s.host.Lang(), s.shown, s.withKey))).
		Test("worksheets").AttrIf(s.stack.job.Done(), "data-prepared", "1")
}

func (s *session) chosenPuzzles(settings *link.Reader) []Puzzle {
	text := s.host.State().Get("puzzles")
	keys := strings.Split(text, ".")
	chosen := slices.DeleteFunc(slices.Clone(s.offered), func(puzzle Puzzle) bool { return !slices.Contains(keys, puzzle.About().Key()) })
	if len(chosen) == len(keys) {
		return chosen
	}
	if text != "" {
		settings.Reject("puzzles")
	}
	return s.offered
}

func (o order) in(state link.State) link.State {
	keys := make([]string, len(o.puzzles))
	for i, puzzle := range o.puzzles {
		keys[i] = puzzle.About().Key()
	}
	return o.Pick.In(state.With("puzzles", strings.Join(keys, ".")).With("copies", say.N(o.copies)))
}

func (s *session) save() { s.host.Replace(s.order.in(s.host.State())) }

func (s *session) form() *ui.Node {
	seed, seedFault := s.seedField.Draw(say.Text{EN: "Seed", KO: "시드"}, func(n int) { s.order.Seed = n; s.save() })
	copies, copiesFault := s.copiesField.Draw(say.Text{EN: "Copies", KO: "부수"}, func(n int) { s.order.copies = n; s.save() })
	toggleKey := func() {
		state := s.order.in(s.host.State()).Without("key")
		if s.withKey {
			state = state.With("key", "0")
		}
		s.host.Replace(state)
	}
	printWords := say.Text{EN: "Print {0} {0|sheet|sheets}", KO: "{0}장 인쇄"}.With(say.N(s.order.copies))
	if s.stack.job.Running() {
		printWords = say.Text{EN: "Preparing {0} of {1}…", KO: "준비 중 {0} / {1}"}.With(say.N(len(s.stack.pages)), say.N(s.order.copies))
	}
	return ui.Div("card padded stack worksheet-form",
		ui.P("", say.Text{
			EN: "A different sheet for each student, all of similar difficulty. The same seed prints the same sheets again.",
			KO: "학생마다 문제는 다르고 난이도는 비슷한 학습지를 만듭니다. 시드가 같으면 언제든 같은 학습지가 나옵니다.",
		}),
		s.puzzleChoice(),
		s.levelChoice(),
		ui.Div("row", copies, seed), copiesFault, seedFault,
		widget.Switch(say.Text{EN: "Answer key at the end", KO: "끝에 정답지 붙이기"}, s.withKey, toggleKey).Test("with-key"),
		ui.Button("button primary", browser.Print, ui.Say(printWords)).
			Disabled(s.stack.job.Running() || seedFault != nil || copiesFault != nil).Test("print"),
		ui.P("soft small", say.Text{EN: "Black and white, on A4 or Letter.", KO: "흑백으로, A4나 Letter 용지에 맞게 인쇄됩니다."}),
		share.LoopbackWarning(s.host.Href("", link.State{})),
	)
}

func (s *session) puzzleChoice() *ui.Node {
	row := ui.Div("segmented").Group(say.Text{EN: "Puzzles", KO: "퍼즐"})
	for _, puzzle := range s.offered {
		on := slices.Contains(s.order.puzzles, puzzle)
		toggle := func() {
			if on && len(s.order.puzzles) == 1 {
				s.host.Overlay().Toast(say.Text{EN: "A sheet needs at least one puzzle.", KO: "퍼즐을 하나 이상 골라야 합니다."})
				return
			}
			s.order.puzzles = slices.DeleteFunc(slices.Clone(s.offered), func(other Puzzle) bool {
				return slices.Contains(s.order.puzzles, other) == (other == puzzle)
			})
			s.save()
		}
		row.Add(ui.Button("button", toggle, ui.If(on, ui.Icon(ui.Check)), ui.Say(puzzle.About().Name)).Pressed(on).Test("puzzle-" + puzzle.About().Key()))
	}
	return row
}

func (s *session) levelChoice() *ui.Node {
	choose := func(level int) {
		s.order.Level = level
		s.save()
	}
	return seeded.LevelChoice(s.order.Level, choose, nil)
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
