package challenges

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns a puzzle's Challenges tab. The first of its games is the default.
func View(puzzle *lab.Puzzle, games []Game, mistakes *mistake.Catalog, after func(lab.Host, string) *ui.Node) lab.View {
	return lab.View{
		Key: "challenges", Name: say.Text{EN: "Challenges", KO: "도전"}, Door: lab.Practice,
		Open: func(host lab.Host) lab.Session {
			return &session{
				host: host, games: games, nextProblem: after,
				number:  seeded.Field{ID: "seed", Most: seeded.MaxSeed},
				records: drill.Open(host.Work().Of(store.Attempts, puzzle.Key()), mostRecords, readWork), progress: openProgress(host.Work(), puzzle.Key()),
			}
		},
		Task: link.Parse("game&level=1&seed=1&ver"), Scored: true, Outcome: outcome,
		Lead: say.Text{
			EN: "The puzzle in reverse: you get the answer, and find an input.",
			KO: "문제를 거꾸로 풉니다. 주어진 답이 나오는 입력을 찾으세요.",
		},
		Detail: func(state link.State) say.Text {
			return say.Text{EN: "level {0}, puzzle {1}", KO: "레벨 {0}, {1}번"}.With(cmp.Or(state.Get("level"), "1"), cmp.Or(state.Get("seed"), "1"))
		},
		Mistake: mistakes.Name, Progress: func() (int, int) { return openProgress(store.Root, puzzle.Key()).levelsDone(games) },
	}
}

type session struct {
	lab.Component
	host        lab.Host
	games       []Game
	nextProblem func(host lab.Host, puzzle string) *ui.Node
	progress    progress
	records     *drill.Records[work]
	number      seeded.Field

	game      Game
	task      task
	challenge *Challenge // nil while the link names an unknown version
	standing  Standing
	played    []string // the board's moves, as they were when last loaded or stored
	work
}

// Sync opens the challenge that the link names, and stores the work on it.
func (s *session) Sync(settings *link.Reader) {
	// A link that names no challenge gets one spelt out, so that it can be shared. A lesson's stop
	// stays as it was set, and is the same for everyone.
	if state := s.host.State(); state.In(link.View).Without("view").IsZero() && settings.Rejected() == nil {
		if state.InLesson() {
			settings = link.Read(link.Of("ver", say.N(s.games[0].Newest)))
		} else {
			s.host.Replace(s.link(s.whereLeft(), state))
			settings = link.Read(s.host.State())
		}
	}
	s.game = link.Pick(settings, "game", s.games, func(g Game) string { return g.Key })
	if seeded.Unknown(s.host, s.game.Newest) != nil {
		s.challenge = nil
		return
	}
	t := task{s.game.Key, seeded.Of(settings)}
	stored := s.records.Get(t.key())
	if t != s.task || s.challenge == nil || !slices.Equal(stored.moves, s.moves) {
		s.task, s.challenge = t, s.game.Deal(t.Pick)
		s.challenge.Replay(stored.moves)
		s.played = s.challenge.Moves()
	}
	if s.work, s.standing = stored, s.challenge.Standing(); !slices.Equal(s.challenge.Moves(), s.played) {
		s.save(func(*work) {})
	}
	s.number.Sync(t.Seed)
	s.progress.docs.IDs() // This reads the store now, so that drawing need not.
}

func (s *session) presenting() bool { return s.host.Mode() == lab.Presenting }

// save stores a change along with the board's moves, and counts the challenge if they solved it.
func (s *session) save(change func(*work)) {
	s.played = s.challenge.Moves()
	s.work = s.records.Update(s.task.key(), func(w *work) {
		change(w)
		w.moves, w.mistakes = s.played, s.standing.Mistake.AddTo(w.mistakes)
		switch {
		case w.fate != open:
		case s.standing.Lost:
			w.fate = lost
		case w.explained:
			w.fate = told
		case s.standing.Solved:
			w.fate = solved
		}
	})
	if s.fate == solved {
		s.progress.add(s.task)
	}
}

// outcome leaves a count to speak for a challenge with several answers, or a lost one.
func outcome(score lab.Score) (words say.Text) {
	if score.Asked == 1 && score.Right == 1 {
		return lab.SolvedOrShown(score)
	}
	return words
}

func (s *session) Score() lab.Score {
	if s.challenge == nil {
		return lab.Score{}
	}
	score := lab.Score{Done: s.fate == told || s.standing.Over, Right: s.standing.Right, Asked: s.standing.Asked, Mistakes: s.mistakes, Hinted: s.hints > 0}
	score.Unsent = s.standing.Unsent
	switch {
	case s.progress.has(s.task):
		all := max(score.Asked, 1)
		score.Done, score.Right, score.Asked = true, all, all
	case s.fate == told || s.fate == lost && !s.standing.Lost:
		score.Right, score.Asked = 0, max(score.Asked, 1)
	case s.standing.Tried:
		score.Asked = max(score.Asked, 1)
	}
	return score
}

func (s *session) Keys() []widget.Key {
	if s.challenge == nil {
		return nil
	}
	return s.challenge.Keys(s.host)
}

func (s *session) Draw() *ui.Node {
	if s.challenge == nil {
		return ui.Div("", seeded.Unknown(s.host, s.game.Newest))
	}
	picture, controls := s.challenge.Draw(s.host)
	return ui.Div("card challenge",
		ui.H2("challenge-goal", s.challenge.Goal).Attr("tabindex", "-1").Attr("id", "goal").Test("goal"),
		picture,
		ui.Div("challenge-panel",
			controls,
			ui.Div("challenge-reply", ui.P("remark "+string(s.standing.Tone)+"-news", s.standing.Reply).Test("feedback")).Attr("aria-live", "polite"),
			s.help(),
			s.buttons(),
		),
		ui.If(!s.host.State().InLesson(), s.picker()),
	).Test("challenge").AttrIf(s.standing.Solved, "data-solved", "1")
}
