package challenges

import (
	"slices"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

// Search is a Board on which the learner types inputs, and sees each one's Watch picture.
type Search struct {
	Puzzle *lab.Puzzle
	// Samples are inputs, of which the first that is no solution is on show until the learner's own.
	Samples    []string
	Invitation say.Text // says how to begin
	// Options go with each input.
	Options link.State
	// Judge replies to an input, in its plainest form, which has this answer.
	Judge func(input, answer string) Verdict

	typed  string
	tried  string // the text that gave the latest try
	fault  say.Text
	tries  []try // the latest first
	sample try
}

// Verdict is how an input fares.
type Verdict struct {
	Solved  bool
	Words   say.Text
	Mistake *mistake.Mistake
}

type try struct {
	input, answer string
	run           lab.Run
	Verdict
}

// The board lists the latest keptTries tries. One of over longestMove characters is stored cut short, so a reload drops it.
const keptTries, longestMove = 4, 100

func (s *Search) judge(typed string) (t try, err error) {
	if t.run, err = s.Puzzle.Open(s.Options.WithText(s.Puzzle.InputKeys[0], typed)); err == nil {
		t.input, t.answer = lab.FieldText(s.Puzzle, t.run.Input()), t.run.Answer().Output
		t.Verdict = s.Judge(t.input, t.answer)
	}
	return t, err
}

func (s *Search) submit() {
	latest, err := s.judge(s.typed)
	if err != nil {
		s.fault = explain.Error(err)
		return
	}
	s.show(latest)
}

func (s *Search) show(latest try) {
	others := slices.DeleteFunc(s.tries, func(t try) bool { return t.input == latest.input })
	s.tries, s.tried, s.fault = append([]try{latest}, others[:min(len(others), keptTries-1)]...), s.typed, say.Text{}
}

// Moves implements Board: the tries, the oldest first.
func (s *Search) Moves() (moves []string) {
	for _, t := range slices.Backward(s.tries) {
		moves = append(moves, say.Short(t.input, longestMove))
	}
	return moves
}

// Replay implements Board.
func (s *Search) Replay(moves []string) {
	for _, move := range moves[:min(len(moves), keptTries)] {
		if t, err := s.judge(move); err == nil && t.input == move {
			s.typed = move
			s.show(t)
		}
	}
	for _, sample := range s.Samples {
		if s.sample, _ = s.judge(sample); !s.sample.Solved {
			return
		}
	}
}

// Standing implements Board.
func (s *Search) Standing() Standing {
	standing := Standing{Tried: len(s.tries) > 0, Solved: slices.ContainsFunc(s.tries, func(t try) bool { return t.Solved })}
	standing.Unsent = !standing.Solved && s.typed != "" && s.typed != s.tried
	switch {
	case !s.fault.IsZero():
		standing.Tone, standing.Reply = lab.Bad, s.fault
	case len(s.tries) == 0:
		standing.Reply = s.Invitation.With(s.sample.input, s.sample.answer)
	case s.tries[0].Solved:
		standing.Tone, standing.Reply = lab.Good, say.Join(SolvedWord, s.tries[0].Words)
	default:
		standing.Reply, standing.Mistake = say.Join(s.tries[0].run.Notice(), s.tries[0].Words), s.tries[0].Mistake
	}
	return standing
}

// Keys implements Board.
func (*Search) Keys(lab.Host) []widget.Key { return nil }

// Draw implements Board.
func (s *Search) Draw(page lab.Host) (picture, controls *ui.Node) {
	form := ui.Form("field-row large challenge-try", s.submit,
		drill.NumberField("try", &s.typed).Label(s.Puzzle.Field).AttrSay("placeholder", s.Puzzle.Field).AttrIf(!s.fault.IsZero(), "aria-invalid", "true"),
		ui.Submit("button", say.Text{EN: "Try it", KO: "확인"}).ClassIf(!s.Standing().Solved, "primary").Test("go"),
	)
	run := s.sample.run
	if len(s.tries) > 0 {
		run = s.tries[0].run
	}
	return widget.Stage(lab.FrameOf(page, run, run.Last(), lab.Result).Picture), ui.Div("stack", form, s.earlierTries())
}

func (s *Search) earlierTries() *ui.Node {
	if len(s.tries) < 2 || s.tries[0].Solved {
		return nil
	}
	list := ui.Div("chips challenge-tries").Group(say.Text{EN: "Earlier tries", KO: "앞서 넣어 본 입력"})
	for _, t := range s.tries[1:] {
		again := func() {
			s.typed = t.input
			s.show(t)
		}
		list.Add(ui.Button("chip mono", again, ui.Text(say.Short(t.input, 9)+" → "+say.Short(t.answer, 7))).Test("earlier"))
	}
	return list
}
