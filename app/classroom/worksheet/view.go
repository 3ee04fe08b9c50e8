package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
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

// View returns the classroom's Worksheets tab.
func View() lab.View {
	v := &view{
		seedField:   seeded.Field{ID: "seed", Most: seeded.MaxSeed},
		copiesField: seeded.Field{ID: "copies", Least: 1, Most: maxCopies},
	}
	return lab.View{Key: "worksheets", Name: say.Text{EN: "Worksheets", KO: "학습지"}, Draw: v.draw}
}

type view struct {
	page                   *lab.Page
	seedField, copiesField seeded.Field

	order   order
	withKey bool
	stack   stack
	shown   int
}

func (v *view) draw(p *lab.Page) *ui.Node {
	if card := seeded.Unknown(p); card != nil {
		return card
	}
	v.page, v.withKey = p, p.Choice("key", "1", "0") == "1"
	v.order = order{seeded.Of(p), chosenPuzzles(p), p.Number("copies", usualCopies, 1, maxCopies)}
	v.stack.prepare(p, v.order, v.order.in(link.Of("lang", string(p.Lang()))).String())
	v.shown = min(v.shown, v.leaves()-1)
	return ui.Div("worksheets", v.form(), ui.Div("stack", v.pager(), v.stack.draw(p.Lang(), v.shown, v.withKey))).
		Test("worksheets").AttrIf(!v.stack.job.Running(), "data-prepared", "1")
}

func offered(p *lab.Page) (all []Puzzle) {
	for _, puzzle := range p.Site().Puzzles {
		if puzzle, ok := puzzle.(Puzzle); ok {
			all = append(all, puzzle)
		}
	}
	return all
}

func chosenPuzzles(p *lab.Page) (chosen []Puzzle) {
	text := p.State().Get("puzzles")
	keys := strings.Split(text, ".")
	for _, puzzle := range offered(p) {
		if slices.Contains(keys, puzzle.About().Key()) {
			chosen = append(chosen, puzzle)
		}
	}
	if len(chosen) == len(keys) {
		return chosen
	}
	if text != "" {
		p.BadValue("puzzles")
	}
	return offered(p)
}

func (o order) in(state link.State) link.State {
	keys := make([]string, len(o.puzzles))
	for i, puzzle := range o.puzzles {
		keys[i] = puzzle.About().Key()
	}
	return o.Pick.In(state.With("puzzles", strings.Join(keys, ".")).With("copies", say.N(o.copies)))
}

func (v *view) save() { v.page.Replace(v.order.in(v.page.State())) }

func (v *view) form() *ui.Node {
	seed, seedFault := v.seedField.Draw(say.Text{EN: "Seed", KO: "시드"}, v.order.Seed, func(n int) { v.order.Seed = n; v.save() })
	copies, copiesFault := v.copiesField.Draw(say.Text{EN: "Copies", KO: "부수"}, v.order.copies, func(n int) { v.order.copies = n; v.save() })
	toggleKey := func() {
		state := v.order.in(v.page.State()).Without("key")
		if v.withKey {
			state = state.With("key", "0")
		}
		v.page.Replace(state)
	}
	printWords := say.Text{EN: "Print {0} {0|sheet|sheets}", KO: "{0}장 인쇄"}.With(say.N(v.order.copies))
	if v.stack.job.Running() {
		printWords = say.Text{EN: "Preparing {0} of {1}…", KO: "준비 중 {0} / {1}"}.With(say.N(len(v.stack.pages)), say.N(v.order.copies))
	}
	return ui.Div("card padded stack worksheet-form",
		ui.P("", say.Text{
			EN: "A different sheet for each student, all of similar difficulty. The same seed prints the same sheets again.",
			KO: "학생마다 문제는 다르고 난이도는 비슷한 학습지를 만듭니다. 시드가 같으면 언제든 같은 학습지가 나옵니다.",
		}),
		v.puzzleChoice(),
		v.levelChoice(),
		ui.Div("row", copies, seed), copiesFault, seedFault,
		lab.Switch(say.Text{EN: "Answer key at the end", KO: "끝에 정답지 붙이기"}, v.withKey, toggleKey).Test("with-key"),
		ui.Button("button primary", browser.Print, ui.Say(printWords)).
			Disabled(v.stack.job.Running() || seedFault != nil || copiesFault != nil).Test("print"),
		ui.P("soft small", say.Text{EN: "Black and white, on A4 or Letter.", KO: "흑백으로, A4나 Letter 용지에 맞게 인쇄됩니다."}),
		lab.LoopbackWarning(v.page.Href("", link.State{})),
	)
}

func (v *view) puzzleChoice() *ui.Node {
	row := ui.Div("segmented").Group(say.Text{EN: "Puzzles", KO: "퍼즐"})
	for _, puzzle := range offered(v.page) {
		on := slices.Contains(v.order.puzzles, puzzle)
		toggle := func() {
			if on && len(v.order.puzzles) == 1 {
				v.page.Toast(say.Text{EN: "A sheet needs at least one puzzle.", KO: "퍼즐을 하나 이상 골라야 합니다."})
				return
			}
			v.order.puzzles = slices.DeleteFunc(offered(v.page), func(other Puzzle) bool {
				return slices.Contains(v.order.puzzles, other) == (other == puzzle)
			})
			v.save()
		}
		row.Add(ui.Button("button", toggle, ui.If(on, ui.Icon(ui.Check)), ui.Say(puzzle.About().Name)).Pressed(on).Test("puzzle-" + puzzle.About().Key()))
	}
	return row
}

func (v *view) levelChoice() *ui.Node {
	choose := func(level int) {
		v.order.Level = level
		v.save()
	}
	return seeded.LevelChoice(v.order.Level, choose, nil)
}

// leaves counts the sheets, and the key as one more.
func (v *view) leaves() int {
	if v.withKey {
		return v.order.copies + 1
	}
	return v.order.copies
}

func (v *view) pager() *ui.Node {
	turn := func(id string, shape ui.Shape, tip say.Text, by int) *ui.Node {
		return ui.Button("button icon-only", func() { v.shown = (v.shown + by + v.leaves()) % v.leaves() }, ui.Icon(shape)).Tip(tip).Test(id)
	}
	words := say.Text{EN: "Sheet {0} of {1}", KO: "{1}장 중 {0}번"}.With(say.N(v.shown+1), say.N(v.order.copies))
	if v.shown == v.order.copies {
		words = keyWords
	}
	return ui.Div("row worksheet-pager",
		turn("prev-sheet", ui.Previous, say.Text{EN: "Previous sheet", KO: "이전 장"}, -1),
		ui.P("", words).Attr("aria-live", "polite").Test("leaf"),
		turn("next-sheet", ui.Next, say.Text{EN: "Next sheet", KO: "다음 장"}, 1),
		ui.If(v.withKey, ui.Button("button", func() { v.shown = v.order.copies }, ui.Say(keyWords)).Test("show-key")),
	)
}
