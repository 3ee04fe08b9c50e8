package predict

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns the Predict tab.
func View() lab.View {
	return lab.View{
		Key: "predict", Name: say.Text{EN: "Predict", KO: "예측"}, Offers: lab.Implements[Puzzle], Asks: true,
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, round: round{puzzle: puzzle.(Puzzle)}}
		},
	}
}

// session keeps the round of the latest input, so that a look at Watch loses no score.
type session struct {
	lab.Component
	round
	host   lab.Host
	input  link.State
	acted  bool   // since the last drawing
	others uint64 // how often another input was asked for
}

var (
	_ lab.Hider   = (*session)(nil)
	_ lab.Resumer = (*session)(nil)
)

// Sync brings the round into line with the link.
func (s *session) Sync(*link.Reader) {
	if problem := s.host.Problem(); !problem.Input.Equal(s.input) {
		s.input, s.round = problem.Input, round{puzzle: s.puzzle, run: problem.Run}
		s.goTo(problem.Step)
	} else if problem.Step != s.done {
		s.goTo(problem.Step)
	}
}

func (s *session) HidesAnswer() bool { return s.done < s.run.Last() }
func (s *session) HidesInput() bool  { return s.HidesAnswer() && s.puzzle.FieldSpoils() }

// Resume starts over after Watch has run to the end, where there is no step to ask and no score to show.
func (s *session) Resume(state link.State) link.State {
	if problem := s.host.Problem(); problem.AtLastStep() && (len(s.marks) == 0 || !problem.Input.Equal(s.input)) {
		return state.AtStep(0)
	}
	return state
}

// Render scrolls once the learner's move is on the screen.
func (s *session) Render() app.UI {
	if s.acted {
		s.acted = false
		browser.AfterRender(s.scroll)
	}
	return s.Component.Render()
}

func (s *session) Draw() *ui.Node {
	shown := lab.Result
	if s.phase == asking {
		shown = s.question().Shown
	}
	frame := lab.FrameOf(s.host, s.run, s.step(), shown)
	var panel *ui.Node
	if s.phase == ended {
		panel = s.summary()
	} else {
		panel = s.panel(frame.Sentence)
	}
	return ui.Div("card predict", widget.Stage(frame.Picture), panel).Test("predict").
		Attr("data-phase", [...]string{"asking", "reviewing", "ended"}[s.phase]).Attr("data-asked", say.N(s.step()))
}

// act returns a handler that changes the round, and then the link and the focus to match.
func (s *session) act(change func()) func() {
	return func() {
		change()
		s.acted = true
		lab.SetStep(s.host, s.done)
		switch {
		case s.phase == ended:
			s.host.FocusSoon(".predict-score")
		case s.question().Choices == nil:
			browser.Focus("#guess") // a phone keeps its keypad up only for a focus given during the tap
			s.host.FocusSoon("#guess")
		case s.phase == reviewing:
			s.host.FocusSoon(".predict-go")
		case len(s.attempt.wrong) == 0:
			s.host.FocusSoon("#prompt")
		}
	}
}

// scroll brings as much of the card into view as a phone has room for. What comes last here matters most.
func (s *session) scroll() {
	if s.host.Mode() == lab.Embedded {
		return // it would scroll the host's page too
	}
	browser.Reveal(".predict .picture")
	browser.Reveal(".predict-panel:not(:has(#guess:focus)) .predict-help")
	browser.Reveal(".predict-reply")
}

// forward is what a clicker does: it shows the answer, and then goes on.
func (s *session) forward() {
	if s.phase == asking {
		s.reveal()
	} else if s.phase == reviewing {
		s.goTo(s.done)
	}
}

// reveal counts as a miss, except before a class, which has called its answer out.
func (s *session) reveal() {
	if s.host.Mode() == lab.Presenting {
		s.closeQuestion(remark{})
	} else {
		s.showMe()
	}
}

func (s *session) back() { s.goTo(max(s.done, 1) - 1) }

var (
	hintWord    = say.Text{EN: "Hint", KO: "힌트"}
	backWords   = say.Text{EN: "Back one step", KO: "이전 단계로"}
	finishWords = say.Text{EN: "Finish", KO: "그만하기"}
)

func (s *session) Keys() []widget.Key {
	backward, forward := widget.StepKeys(s.done == 0 && s.part == 0, s.phase == ended)
	keys := []widget.Key{
		widget.Bind(backWords, s.act(s.back), backward...),
		widget.Bind(say.Text{EN: "Show the answer, or go on", KO: "답 보기, 다음으로"}, s.act(s.forward), forward...),
	}
	if s.phase != asking {
		return keys
	}
	keys = append(keys, widget.Bind(hintWord, s.hint, "KeyH"))
	for _, choice := range s.question().Choices {
		keys = append(keys, widget.Bind(say.Text{}, s.pick(choice), choice.Key, "Key"+choice.Key))
	}
	for digit := 0; digit < 10 && s.question().Choices == nil; digit++ {
		keys = append(keys, widget.Bind(say.Text{}, s.act(func() { s.startTyping(say.N(digit)) }), say.N(digit)))
	}
	return keys
}

func (s *session) startTyping(digit string) {
	s.attempt.typed = digit
	browser.SetValue("guess", digit)
}

func (s *session) hint() { s.attempt.hinted, s.acted = true, true }

func (s *session) pick(choice Choice) func() {
	return s.act(func() {
		// Two keys can come before the page is drawn again.
		if s.phase == asking && s.question().offers(choice) {
			s.guess(choice.Key)
		}
	})
}
