package predict

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns a puzzle's Predict tab.
func View(puzzle *lab.Puzzle, quiz *Quiz, mistakes *mistake.Catalog) lab.View {
	return lab.View{
		Key: "predict", Name: say.Text{EN: "Predict", KO: "예측하기"}, Door: lab.Practice, Asks: true, Scored: true,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, quiz: quiz, round: round{records: openRecords(host.Work(), puzzle)}}
		},
		Mistake: mistakes.Name, Progress: func() (int, int) { return progress(openRecords(store.Root, puzzle)) },
	}
}

// progress asks for one round in which the learner answered every question.
func progress(records *drill.Records[scorecard]) (done, all int) {
	for _, task := range records.Tasks() {
		if records.Get(task).whole() {
			return 1, 1
		}
	}
	return 0, 1
}

type session struct {
	lab.Component
	round
	host   lab.Host
	quiz   *Quiz
	input  link.State
	taps   drill.Taps
	wentOn bool   // the last move was from a step's result to what follows it
	others uint64 // how often another input was asked for
}

// Sync brings the round into line with the link and the store.
func (s *session) Sync(*link.Reader) {
	instance := s.host.Instance()
	another := !instance.Input.Equal(s.input)
	if s.input = instance.Input; another {
		s.round = round{last: instance.Run.Last(), records: s.records, key: scorecardKey(instance.Run)}
		s.ask = func(step uint64) []Question { return s.quiz.Questions(s.input, step) }
	}
	if s.scorecard = s.records.Get(s.key); another || instance.Step != s.done {
		s.goTo(instance.Step)
		s.resume()
		s.wentOn = false
	}
}

func (s *session) presenting() bool { return s.host.Mode() == lab.Presenting }

func (s *session) HidesAnswer() bool { return s.done < s.last }
func (s *session) HidesInput() bool  { return s.HidesAnswer() && s.quiz.FieldSpoils }

// Resume returns to a round that was begun, whatever step Watch has been at since. A new one starts
// at Watch's step, unless that is the last.
func (s *session) Resume(state link.State) link.State {
	instance := s.host.Instance()
	if left := s.records.Get(scorecardKey(instance.Run)); left.begun() {
		return state.AtStep(min(left.done, instance.Run.Last()))
	}
	if instance.AtLastStep() {
		return state.AtStep(0)
	}
	return state
}

func (s *session) Score() lab.Score {
	correct, asked := s.scorecard.score()
	return lab.Score{Done: s.scorecard.complete, Right: correct, Asked: asked, Mistakes: s.scorecard.mistakes, Hinted: s.scorecard.hinted, Unsent: s.unsent()}
}

func (s *session) Draw() *ui.Node {
	shown := lab.Result
	if s.phase == asking {
		shown = s.question().Shown
	}
	frame := lab.FrameOf(s.host, s.host.Instance().Run, s.step(), shown)
	var panel *ui.Node
	if s.phase == ended {
		panel = s.summary()
	} else {
		panel = s.panel(frame.Sentence)
	}
	return ui.Div("card predict", widget.Stage(frame.Picture), panel).Test("predict").
		Attr("data-phase", string(s.phase)).Attr("data-asked", say.N(s.step()))
}

// act returns a handler that changes the round, and then the store, the link and the focus to match.
func (s *session) act(change func()) func() {
	return func() {
		before := s.place
		change()
		browser.AfterNextRender(s.scroll)
		s.wentOn = before.phase == reviewing && s.done == before.done
		s.keepPlace()
		lab.SetStep(s.host, s.done)
		switch {
		case s.phase == ended:
			s.host.FocusSoon(".predict-score")
		case s.question().Choices == nil:
			browser.Focus("#guess") // a phone keeps its keypad up only for a focus given during the tap
			s.host.FocusSoon("#guess")
		case s.phase == reviewing:
			s.host.FocusSoon(".predict-go")
		case len(s.current.wrong) == 0:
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

// Keys let a clicker show each answer in turn. In a lesson it shows none: at an open question it is
// left to the lesson, so that a teacher can pass the stop.
func (s *session) Keys() []widget.Key {
	backward, forward := widget.StepKeys(s.place == place{phase: asking}, s.phase == ended)
	if s.host.State().InLesson() {
		backward, forward = widget.StepKeys(!s.wentOn, s.phase != reviewing)
	}
	keys := []widget.Key{
		widget.Bind(say.Text{EN: "Go back", KO: "뒤로 가기"}, s.stepByKey(s.backward), backward...),
		widget.Bind(say.Text{EN: "Show the answer, or go on", KO: "답 보기, 다음으로"}, s.stepByKey(s.forward), forward...),
	}
	if s.phase != asking {
		return keys
	}
	keys = append(keys, widget.Bind(drill.HintWord, s.hint, "KeyH"))
	for _, choice := range s.question().Choices {
		keys = append(keys, widget.Bind(say.Text{}, s.pick(choice), choice.Key, "Key"+choice.Key))
	}
	for digit := 0; digit < 10 && s.question().Choices == nil; digit++ {
		keys = append(keys, widget.Bind(say.Text{}, s.act(func() { s.startTyping(say.N(digit)) }), say.N(digit)))
	}
	return keys
}

// stepByKey keeps the focus out of the field, which would take the next arrow key for itself.
func (s *session) stepByKey(move func()) func() {
	return func() {
		s.act(move)()
		if s.phase == asking {
			s.host.FocusSoon("#prompt")
		} else if s.phase == reviewing {
			s.host.FocusSoon(".predict-go")
		}
	}
}

func (s *session) startTyping(digit string) {
	s.current.typed = digit
	browser.SetValue("guess", digit)
}

func (s *session) hint() {
	s.takeHint()
	browser.AfterNextRender(s.scroll)
}

func (s *session) pick(choice Choice) func() {
	return s.act(func() {
		// Two keys can come before the page is drawn again.
		if s.phase == asking && slices.Contains(s.question().Choices, choice) {
			s.guess(choice.Key)
		}
	})
}
