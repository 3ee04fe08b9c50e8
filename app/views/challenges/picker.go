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
	last := s.latest(1)
	if last == nil {
		return s.first(s.games[0], 1)
	}
	if s.over(last[0]) {
		return s.after(last[0])
	}
	return last[0]
}

// latest returns the last so many challenges that were worked on, less any that this release cannot deal.
func (s *session) latest(count int) (tasks []task) {
	keys := s.records.Tasks()
	for _, key := range keys[max(len(keys)-count, 0):] {
		if t := readTask(key); 1 <= t.Version && t.Version <= s.gameOf(t).Newest && 1 <= t.Level && t.Level <= seeded.Levels && t.Seed <= seeded.MaxSeed {
			tasks = append(tasks, t)
		}
	}
	return tasks
}

func (s *session) gameOf(t task) Game {
	if i := slices.IndexFunc(s.games, func(game Game) bool { return game.Key == t.game }); i >= 0 {
		return s.games[i]
	}
	return Game{}
}

func (s *session) over(t task) bool { return s.progress.has(t) || s.records.Get(t.key()).fate != open }

// first returns the first challenge still to do at a level of a game's newest version.
func (s *session) first(game Game, level int) task {
	return s.after(task{game.Key, seeded.Pick{Level: level, Version: game.Newest}})
}

// after returns the first later challenge that is still to do. Different seeds often give the same
// one, so it passes over those that repeat this challenge or one of the last five.
func (s *session) after(t task) task {
	solution := func(t task) say.Text { return say.Join(s.gameOf(t).Deal(t.Pick).Solution...) }
	seen := map[say.Text]bool{solution(t): t.Seed > 0}
	for _, earlier := range s.latest(5) {
		if s.over(earlier) {
			seen[solution(earlier)] = true
		}
	}
	for {
		if t.Seed = t.Seed%seeded.MaxSeed + 1; !s.over(t) && !seen[solution(t)] {
			return t
		}
	}
}
