package challenges

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
)

// View returns the Challenges tab.
func View() lab.View {
	v := &view{
		progress: progress{load: browser.Load, store: browser.Store},
		spoilt:   map[attempt]bool{},
		number:   seeded.Field{ID: "seed", Most: seeded.MaxSeed},
	}
	return lab.View{
		Key: "challenges", Name: say.Text{EN: "Challenges", KO: "도전"}, Draw: v.draw,
		Offered: func(puzzle lab.Puzzle) bool { _, ok := puzzle.(Puzzle); return ok },
		Lead: say.Text{
			EN: "The puzzle in reverse. Any right answer passes.",
			KO: "문제를 거꾸로 풉니다. 조건에 맞으면 어떤 답이든 통과합니다.",
		},
		Detail: func(_ lab.Puzzle, state link.State) say.Text {
			return say.Text{EN: "level {0}, number {1}", KO: "레벨 {0}, {1}번"}.With(cmp.Or(state.Get("level"), "1"), cmp.Or(state.Get("seed"), "1"))
		},
	}
}

type view struct {
	page     *lab.Page
	progress progress
	number   seeded.Field

	game Game
	pick seeded.Pick
	work
	spoilt map[attempt]bool // the challenges whose solution was opened first, during this visit
}

type attempt struct {
	track string
	seed  int
}

// work is what the learner has done on the open challenge.
type work struct {
	track     string
	challenge *Challenge
	hints     int
	gaveUp    bool // opened the solution first
	explained bool
	counted   bool
}

func (v *view) trackOf(game Game, level int) string {
	return v.page.Puzzle().About().Key() + "." + game.Key + "." + seeded.Version + "." + say.N(level)
}

// follow opens the challenge that the link names.
func (v *view) follow(p *lab.Page) {
	v.page, v.game = p, lab.Pick(p, "game", p.Puzzle().(Puzzle).Games(), func(g Game) string { return g.Key })
	if pick := seeded.Of(p); pick != v.pick || v.trackOf(v.game, pick.Level) != v.track {
		v.spoilt[attempt{v.track, v.pick.Seed}] = v.gaveUp
		v.pick, v.work = pick, work{track: v.trackOf(v.game, pick.Level), challenge: v.game.New(pick.Level, uint64(pick.Seed))}
		v.gaveUp = v.spoilt[attempt{v.track, pick.Seed}]
		v.progress.read()
	}
	if v.challenge.Board.Solved() && !v.gaveUp && !v.counted {
		v.counted = true
		v.progress.add(v.track, v.pick.Seed)
	}
}

func (v *view) draw(p *lab.Page) *ui.Node {
	if card := seeded.Unknown(p); card != nil {
		return card
	}
	v.follow(p)
	v.nameInLink()
	return ui.Div("challenges",
		v.picker(),
		ui.Div("card challenge-board",
			ui.El("h2", "challenge-goal", ui.Say(v.challenge.Goal)).Attr("tabindex", "-1").Test("goal"),
			v.challenge.Board.Draw(p),
		),
		v.help(),
	).Test("challenge").AttrIf(v.challenge.Board.Solved(), "data-solved", "1")
}

// nameInLink spells out the defaults when the tab is opened, so that a shared link has its seed and version.
func (v *view) nameInLink() {
	p, opened := v.page, v.page.State()
	if browser.Live && opened.Only("game", "level", "seed", "ver").IsZero() {
		browser.After(0, func() {
			if p.State().Equal(opened) && !browser.Exists(".bad-link") {
				p.Replace(v.pick.In(opened))
			}
		})
	}
}

// open goes to the first unsolved challenge of a track after a seed.
func (v *view) open(game Game, level, after int) {
	seed := v.freshSeed(game, level, after%seeded.MaxSeed)
	state := v.page.State().WithChoice("game", game.Key, game.Key == v.page.Puzzle().(Puzzle).Games()[0].Key)
	v.page.Push(seeded.Pick{Level: level, Seed: min(seed, seeded.MaxSeed)}.In(state))
}

// freshSeed passes over unsolved seeds that repeat a recent challenge.
func (v *view) freshSeed(game Game, level, after int) int {
	const remembered, patience = 8, 30
	track := v.trackOf(game, level)
	if !game.Repeats {
		return v.progress.unsolvedAfter(track, after)
	}
	solved := v.progress.solved(track)
	var recent [][]say.Text
	if after > 0 {
		recent = append(recent, v.challenge.Solution)
	}
	for _, seed := range solved[max(len(solved)-remembered, 0):] {
		recent = append(recent, game.New(level, uint64(seed)).Solution)
	}
	for range patience {
		after = v.progress.unsolvedAfter(track, after)
		solution := game.New(level, uint64(after)).Solution
		if !slices.ContainsFunc(recent, func(seen []say.Text) bool { return slices.Equal(seen, solution) }) {
			break
		}
	}
	return after
}

func (v *view) next() {
	v.open(v.game, v.pick.Level, v.pick.Seed)
	v.page.FocusSoon(".challenge-goal")
}
