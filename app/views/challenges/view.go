package challenges

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns the Challenges tab.
func View() lab.View {
	return lab.View{
		Key: "challenges", Name: say.Text{EN: "Challenges", KO: "도전"},
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, puzzle: puzzle.(Puzzle), spoilt: map[attempt]bool{}, number: seeded.Field{ID: "seed", Most: seeded.MaxSeed}}
		},
		Offers: lab.Implements[Puzzle],
		Lead: say.Text{
			EN: "The puzzle in reverse. Any right answer passes.",
			KO: "문제를 거꾸로 풉니다. 조건에 맞으면 어떤 답이든 통과합니다.",
		},
		Detail: func(_ lab.Puzzle, state link.State) say.Text {
			return say.Text{EN: "level {0}, number {1}", KO: "레벨 {0}, {1}번"}.With(cmp.Or(state.Get("level"), "1"), cmp.Or(state.Get("seed"), "1"))
		},
	}
}

type session struct {
	lab.Component
	host     lab.Host
	puzzle   Puzzle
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

func (s *session) trackOf(game Game, level int) string {
	return s.puzzle.About().Key() + "." + game.Key + "." + seeded.Version + "." + say.N(level)
}

// Sync opens the challenge that the link names, and counts it once it is solved.
func (s *session) Sync(settings *link.Reader) {
	if seeded.Unknown(s.host, 1) != nil {
		return
	}
	s.game = link.Pick(settings, "game", s.puzzle.Games(), func(g Game) string { return g.Key })
	if pick := seeded.Of(settings); pick != s.pick || s.trackOf(s.game, pick.Level) != s.track {
		s.spoilt[attempt{s.track, s.pick.Seed}] = s.gaveUp
		s.pick, s.work = pick, work{track: s.trackOf(s.game, pick.Level), challenge: s.game.New(pick.Level, uint64(pick.Seed))}
		s.gaveUp = s.spoilt[attempt{s.track, pick.Seed}]
		s.progress.read()
	}
	if s.challenge.Board.Solved() && !s.gaveUp && !s.counted {
		s.counted = true
		s.progress.add(s.track, s.pick.Seed)
	}
	s.number.Sync(s.pick.Seed)
	// The defaults are spelt out, so that a shared link has its seed and version.
	if state := s.host.State(); state.In(link.View).Without("view").IsZero() && settings.Rejected() == nil {
		s.host.Replace(s.pick.In(state))
	}
}

func (s *session) Keys() []widget.Key {
	if s.challenge == nil {
		return nil
	}
	return s.challenge.Board.Keys(s.host)
}

func (s *session) Draw() *ui.Node {
	if card := seeded.Unknown(s.host, 1); card != nil {
		return card
	}
	return ui.Div("challenges",
		s.picker(),
		ui.Div("card challenge-board",
			ui.El("h2", "challenge-goal", ui.Say(s.challenge.Goal)).Attr("tabindex", "-1").Test("goal"),
			s.challenge.Board.Draw(s.host),
		),
		s.help(),
	).Test("challenge").AttrIf(s.challenge.Board.Solved(), "data-solved", "1")
}

// open goes to the first unsolved challenge of a track after a seed.
func (s *session) open(game Game, level, after int) {
	seed := s.freshSeed(game, level, after%seeded.MaxSeed)
	state := s.host.State().WithChoice("game", game.Key, game.Key == s.puzzle.Games()[0].Key)
	s.host.Push(seeded.Pick{Level: level, Seed: min(seed, seeded.MaxSeed)}.In(state))
}

// freshSeed passes over unsolved seeds that repeat a recent challenge.
func (s *session) freshSeed(game Game, level, after int) int {
	const remembered, patience = 8, 30
	track := s.trackOf(game, level)
	if !game.Repeats {
		return s.progress.unsolvedAfter(track, after)
	}
	solved := s.progress.solved(track)
	var recent [][]say.Text
	if after > 0 {
		recent = append(recent, s.challenge.Solution)
	}
	for _, seed := range solved[max(len(solved)-remembered, 0):] {
		recent = append(recent, game.New(level, uint64(seed)).Solution)
	}
	for range patience {
		after = s.progress.unsolvedAfter(track, after)
		solution := game.New(level, uint64(after)).Solution
		if !slices.ContainsFunc(recent, func(seen []say.Text) bool { return slices.Equal(seen, solution) }) {
			break
		}
	}
	return after
}

func (s *session) next() {
	s.open(s.game, s.pick.Level, s.pick.Seed)
	s.host.FocusSoon(".challenge-goal")
}
