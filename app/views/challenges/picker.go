package challenges

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
)

// picker chooses the game, the level and the number, and shows what is solved.
func (s *session) picker() *ui.Node {
	games := ui.Div("segmented").Group(say.Text{EN: "Game", KO: "도전 종류"})
	for _, game := range s.games {
		games.Add(ui.Button("button", func() { s.open(s.first(game, s.task.Level)) }, ui.Say(game.Name)).
			Pressed(game.Key == s.game.Key).Test("game-" + game.Key))
	}
	number, fault := s.number.Draw(say.Text{EN: "Puzzle", KO: "문제 번호"}, func(seed int) {
		t := s.task
		t.Seed = seed
		s.host.Replace(s.link(t, s.host.State()))
	})
	return ui.Div("challenge-picker",
		ui.If(len(s.games) > 1, games),
		seeded.LevelChoice(s.task.Level, func(level int) { s.open(s.first(s.game, level)) }, s.tally),
		ui.Div("challenge-number small",
			ui.If(s.progress.has(s.task), ui.Span("challenge-tally good", ui.Icon(ui.Check), ui.Say(say.Text{EN: "solved", KO: "해결"})).Test("solved")),
			number,
		),
		fault,
	)
}

func (s *session) tally(level int) *ui.Node {
	count := s.progress.tally(s.game, level)
	return ui.If(count > 0, ui.Span("challenge-tally", ui.Icon(ui.Check), ui.Text(say.N(count)), ui.Spoken(say.Text{EN: " solved", KO: "개 해결"})))
}

func (s *session) link(t task, state link.State) link.State {
	return t.In(state.WithChoice("game", t.game, t.game == s.games[0].Key))
}

func (s *session) open(t task) { s.host.Push(s.link(t, s.host.State())) }

func (s *session) next() {
	s.open(s.after(s.task))
	s.host.FocusSoon(".challenge-goal")
}

// Resume moves on from a challenge that is over.
func (s *session) Resume(state link.State) link.State {
	if s.challenge != nil && s.over(s.task) {
		return s.link(s.after(s.task), state)
	}
	return state
}

// whereLeft returns the challenge last worked on, or the next if that is over.
func (s *session) whereLeft() task {
	if tasks := s.records.Tasks(); tasks != nil {
		if last := readTask(tasks[len(tasks)-1]); s.exists(last) && s.over(last) {
			return s.after(last)
		} else if s.exists(last) {
			return last
		}
	}
	return s.first(s.games[0], 1)
}

func (s *session) gameOf(t task) Game {
	if i := slices.IndexFunc(s.games, func(game Game) bool { return game.Key == t.game }); i >= 0 {
		return s.games[i]
	}
	return Game{}
}

func (s *session) exists(t task) bool {
	return 1 <= t.Version && t.Version <= len(s.gameOf(t).Versions) && 1 <= t.Level && t.Level <= seeded.Levels && t.Seed <= seeded.MaxSeed
}

func (s *session) deal(t task) *Challenge {
	return s.gameOf(t).Versions[t.Version-1](t.Level, uint64(t.Seed))
}

func (s *session) over(t task) bool {
	return s.progress.has(t) || readWork(s.records.Get(t.key())).fate != open
}

// first returns the first challenge still to do at a level of a game's newest version.
func (s *session) first(game Game, level int) task {
	return s.after(task{game.Key, seeded.Pick{Level: level, Version: len(game.Versions)}})
}

// after returns the first later challenge that is still to do, and that repeats no recent one.
func (s *session) after(t task) task {
	const remembered, patience = 5, 30
	var recent [][]say.Text
	repeats := s.gameOf(t).Repeats
	for seed := t.Seed; repeats && seed > max(t.Seed-remembered, 0); seed-- {
		if earlier := (task{t.game, seeded.Pick{Level: t.Level, Seed: seed, Version: t.Version}}); seed == t.Seed || s.over(earlier) {
			recent = append(recent, s.deal(earlier).Solution)
		}
	}
	for passed := 0; ; {
		t.Seed = t.Seed%seeded.MaxSeed + 1
		if !repeats {
			if !s.over(t) {
				return t
			}
			continue
		}
		solution := s.deal(t).Solution
		switch {
		case s.over(t):
			recent = append(recent[max(len(recent)+1-remembered, 0):], solution)
		case passed == patience || !slices.ContainsFunc(recent, func(seen []say.Text) bool { return slices.Equal(seen, solution) }):
			return t
		default:
			passed++
		}
	}
}
