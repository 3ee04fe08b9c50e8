package challenges

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
)

var nextWords = say.Text{EN: "Next challenge", KO: "다음 문제"}

// picker chooses the game, the level and the seed, and shows what is solved.
func (s *session) picker() *ui.Node {
	number, fault := s.number.Draw(say.Text{EN: "No.", KO: "번호"}, func(seed int) {
		s.host.Replace(seeded.Pick{Level: s.pick.Level, Seed: seed}.In(s.host.State()))
	})
	solved := slices.Contains(s.progress.solved(s.track), s.pick.Seed)
	return ui.Div("card challenge-picker stack",
		s.games(),
		s.levels(),
		ui.Div("row",
			number,
			ui.If(solved, ui.Span("challenge-done good", ui.Icon(ui.Check), ui.Say(say.Text{EN: "solved", KO: "해결"})).Test("solved")),
			ui.Button("button challenge-next", s.next, ui.Say(nextWords)).
				ClassIf(s.challenge.Board.Solved(), "primary").Test("next-challenge"),
		),
		fault,
	)
}

func (s *session) games() *ui.Node {
	games := s.puzzle.Games()
	row := ui.Div("segmented").Group(say.Text{EN: "Game", KO: "도전 종류"})
	for _, game := range games {
		row.Add(ui.Button("button", func() { s.open(game, s.pick.Level, 0) }, ui.Say(game.Name)).
			Pressed(game.Key == s.game.Key).Test("game-" + game.Key))
	}
	return ui.If(len(games) > 1, row)
}

func (s *session) levels() *ui.Node {
	return seeded.LevelChoice(s.pick.Level, func(level int) { s.open(s.game, level, 0) }, s.tally)
}

func (s *session) tally(level int) *ui.Node {
	count := len(s.progress.solved(s.trackOf(s.game, level)))
	return ui.If(count > 0, ui.Span("challenge-tally", ui.Icon(ui.Check), ui.Text(say.N(count)), ui.Spoken(say.Text{EN: " solved", KO: "개 해결"})))
}

var resetWords = say.Text{EN: "Reset progress", KO: "기록 지우기"}

func (s *session) storage() *ui.Node {
	words := say.Text{EN: "Progress stays in this browser.", KO: "기록은 이 브라우저에만 남습니다."}
	if s.progress.unsaved || store.Blocked() {
		words = say.Text{EN: "Progress cannot be saved here. It lasts until you leave.", KO: "여기서는 기록을 저장할 수 없어, 페이지를 닫으면 사라집니다."}
	}
	return ui.Div("challenge-storage",
		ui.P("soft small", words).Test("storage"),
		ui.Button("text-button", func() { s.host.Overlay().OpenDialog(resetWords, s.confirmReset) }, ui.Say(resetWords)).Test("reset"),
	)
}

func (s *session) confirmReset() *ui.Node {
	reset := func() {
		s.progress.reset()
		s.work = work{} // the next Sync opens the challenge afresh
		s.host.Overlay().CloseDialog()
	}
	return ui.Div("stack",
		ui.P("", say.Text{
			EN: "This erases your record of solved challenges, for every puzzle.",
			KO: "모든 퍼즐에서 지금까지 해결한 도전 기록을 지웁니다.",
		}),
		ui.Div("row",
			ui.Button("button primary", reset, ui.Say(resetWords)).Test("confirm-reset"),
			ui.Button("button", s.host.Overlay().CloseDialog, ui.Say(say.Text{EN: "Keep it", KO: "그대로 두기"})).Test("keep-progress"),
		),
	)
}
