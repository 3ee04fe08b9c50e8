package challenges

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns the Challenges tab.
func View() lab.View {
	return lab.View{
		Key: "challenges", Name: say.Text{EN: "Challenges", KO: "도전"},
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			s := &session{host: host, name: puzzle.About().Key(), games: puzzle.(Puzzle).Games(), number: seeded.Field{ID: "seed", Most: seeded.MaxSeed}}
			s.attempts = drill.Open(store.Attempts.Of(s.name), mostAttempts)
			s.progress.read()
			return s
		},
		Offers: lab.Implements[Puzzle],
		Lead: say.Text{
			EN: "The puzzle in reverse: you get the answer, and find an input.",
			KO: "문제를 거꾸로 풉니다. 주어진 답이 나오는 입력을 찾으세요.",
		},
		Detail: func(_ lab.Puzzle, state link.State) say.Text {
			return say.Text{EN: "level {0}, number {1}", KO: "레벨 {0}, {1}번"}.With(cmp.Or(state.Get("level"), "1"), cmp.Or(state.Get("seed"), "1"))
		},
		Mistake: drill.NameSlip, Progress: levelsDone,
	}
}

type session struct {
	lab.Component
	host     lab.Host
	name     string // the puzzle's
	games    []Game
	progress progress
	attempts *drill.Book
	number   seeded.Field

	game      Game
	task      task
	challenge *Challenge // nil while the link names an unknown version
	attempt
	standing Standing
	kept     record.Line // the attempt as it was last loaded or stored
}

var (
	_ lab.Resumer = (*session)(nil)
	_ lab.Scorer  = (*session)(nil)
)

// Sync opens the challenge that the link names, and stores the work on it.
func (s *session) Sync(settings *link.Reader) {
	changed := s.attempts.Sync()
	if changed {
		s.progress.read()
	}
	// A link that names no challenge gets one spelt out, so that it can be shared.
	if state := s.host.State(); state.In(link.View).Without("view").IsZero() && settings.Rejected() == nil {
		s.host.Replace(s.link(s.whereLeft(), state))
		settings = link.Read(s.host.State())
	}
	s.game = link.Pick(settings, "game", s.games, func(g Game) string { return g.Key })
	if seeded.Unknown(s.host, len(s.game.Versions)) != nil {
		s.challenge = nil
		return
	}
	t := task{s.game.Key, seeded.Of(settings)}
	stored := s.attempts.Get(t.key())
	if t != s.task || s.challenge == nil || changed && stored != nil && !s.presenting() && !slices.Equal(stored, s.kept) {
		s.load(t)
	}
	s.number.Sync(t.Seed)
	s.keep()
}

func (s *session) presenting() bool { return s.host.Mode() == lab.Presenting }

func (s *session) load(t task) {
	s.task, s.challenge, s.attempt = t, s.deal(t), readAttempt(s.attempts.Get(t.key()))
	if s.presenting() { // a class must not be shown the last one's answer
		s.attempt = attempt{fate: s.fate, slips: s.slips}
	}
	s.hints = min(s.hints, len(s.challenge.Hints))
	s.challenge.Board.Replay(s.moves)
	s.moves = s.challenge.Board.Moves()
	s.kept = s.line()
}

// keep stores the attempt if it has changed, and counts the challenge if that solved it.
func (s *session) keep() {
	s.standing, s.moves = s.challenge.Board.Standing(), s.challenge.Board.Moves()
	if slices.Equal(s.line(), s.kept) {
		return
	}
	s.attempts.Update(s.task.key(), func(stored record.Line) record.Line {
		switch s.fate = readAttempt(stored).fate; { // another tab may have settled it
		case s.standing.Lost:
			s.settle(lost)
		case s.explained:
			s.settle(told)
		case s.standing.Solved:
			s.settle(solved)
		}
		s.slips = drill.WithSlip(s.slips, s.standing.Slip)
		return s.line()
	})
	if s.kept = s.line(); s.fate == solved {
		s.progress.add(s.name+"."+s.task.track(), s.task.Seed)
	}
}

// counted reports whether a challenge was solved unaided, in this visit or an earlier one.
func (s *session) counted(t task) bool {
	return slices.Contains(s.progress.solved(s.name+"."+t.track()), t.Seed)
}

func (s *session) Score() lab.Score {
	if s.challenge == nil {
		return lab.Score{}
	}
	score := lab.Score{Done: s.fate == told || s.standing.Over, Right: s.standing.Right, Asked: s.standing.Asked, Mistakes: s.slips}
	switch {
	case s.counted(s.task):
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
	return s.challenge.Board.Keys(s.host)
}

func (s *session) Draw() *ui.Node {
	if s.challenge == nil {
		return ui.Div("", seeded.Unknown(s.host, len(s.game.Versions)))
	}
	picture, controls := s.challenge.Board.Draw(s.host)
	return ui.Div("card challenge",
		ui.El("h2", "challenge-goal", ui.Say(s.challenge.Goal)).Attr("tabindex", "-1").Test("goal"),
		picture,
		ui.Div("challenge-panel",
			controls,
			ui.Div("challenge-reply", ui.P("remark "+string(s.standing.Tone)+"-news", s.standing.Reply).Test("feedback")).Attr("aria-live", "polite"),
			s.help(),
			drill.Warning(s.attempts.Unsaved() || s.progress.unsaved),
			s.buttons(),
		),
		ui.If(!drill.InLesson(s.host), s.picker()),
	).Test("challenge").AttrIf(s.standing.Solved, "data-solved", "1")
}
