// Package watch is the view that steps through a run: picture, sentence and player beside the program.
package watch

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/player"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// View returns the Watch tab, which every puzzle has.
func View() lab.View {
	return lab.View{
		Key: "watch", Name: say.Text{EN: "Watch", KO: "풀이 과정"}, Door: lab.Learn, HasProgram: true,
		Open: func(host lab.Host) lab.Session {
			s := &session{host: host, about: host.Instance().Puzzle}
			s.player = player.NewWithBeats(host, s.goTo)
			return s
		},
	}
}

type session struct {
	lab.Component
	host    lab.Host
	about   *lab.Puzzle
	player  *player.Player
	run     lab.Run
	listing *listing.Listing
	beats   []lab.Beat // of the step on show
	beat    int        // as in lab.Moment
	guess   int        // at the answer, or noGuess

	unfolded bool
}

// MaxGuess is the largest guess that a link may carry.
const MaxGuess = 999_999_999

const noGuess = -1

// controls plays the step that one of a picture's own buttons leads on to.
type controls struct {
	lab.Host
	player *player.Player
}

func (c controls) Replace(state link.State) {
	before := c.Instance().Step
	c.Host.Replace(state)
	if now := c.Instance().Step; now > before {
		c.player.PlayStep(now)
	}
}

func (s *session) Sync(settings *link.Reader) {
	instance, state := s.host.Instance(), s.host.State()
	if instance.Run != s.run {
		s.run = instance.Run
		s.player.Rest()
	}
	if language := lab.Listing(state); s.listing == nil || s.listing.Language != language {
		s.listing = new(listing.Load(s.about.Listings, language))
	}
	s.guess = settings.Number("guess", noGuess, 0, MaxGuess)
	s.beats, s.beat = s.run.Beats(instance.Step, s.listing.Language), 0
	if s.byLine() {
		s.beat = int(settings.Position("beat", uint64(len(s.beats)))) % len(s.beats)
	}
	if s.beat == 0 && state.Has("beat") && len(settings.Rejected()) == 0 {
		s.host.Replace(state.Without("beat")) // a whole step has one link, by which the shell knows that the run is over
	}
	s.player.Sync(player.Position{
		Step: instance.Step, Last: s.run.Last(), Beat: s.beat, Beats: len(s.beats), ByBeat: s.byLine(),
		LengthHidden: s.about.StepsTell && instance.Covered(),
		LastWithheld: state.InLesson() && instance.Covered(),
	})
}

func (s *session) byLine() bool { return s.host.State().Flag("lines") }

func (s *session) toggleLines() {
	s.player.Rest()
	s.host.Replace(s.host.State().Without("beat").WithFlag("lines", !s.byLine()))
}

func (s *session) goTo(k uint64, beat int) {
	s.host.Replace(s.host.State().AtStep(k).WithChoice("beat", say.N(beat), beat == 0))
}

func (s *session) Keys() []widget.Key {
	return append(s.player.Keys(), widget.Bind(linesWords, s.toggleLines, "KeyL"))
}

func (s *session) Leave() { s.player.Rest() }

func (s *session) Draw() *ui.Node {
	instance, mode := s.host.Instance(), s.host.Mode()
	alone := mode == lab.Embedded || mode == lab.Presenting && !s.host.State().Flag("program")
	at := lab.MomentOf(s.host, instance.Step, lab.Whole)
	at.Beat = s.beat
	at.Narrow = at.Narrow || mode == lab.Presenting && !alone // a projector's large type leaves a phone's room beside the code
	frame := s.run.Frame(controls{s.host, s.player}, at)

	var onward *ui.Node
	if instance.AtLastStep() {
		onward = lab.Onward(s.host)
	}
	view := ui.Div("watch", widget.Stage(frame.Picture, s.player.Narration(s.narrate(frame.Sentence), onward), s.player.Draw())).
		ClassIf(alone, "alone").ClassIf(s.host.State().Flag("hide"), "was-covered")
	if !alone {
		view.Add(s.codePane(frame.Note))
	}
	return s.player.Clock(view)
}

// narrate adds to the first and the last sentence what the reader has guessed.
func (s *session) narrate(sentence say.Text) say.Text {
	instance, guess := s.host.Instance(), say.N(s.guess)
	switch {
	case instance.Step == 0 && s.guess == noGuess:
		return say.Join(sentence, say.Text{EN: "Press <b>Next</>.", KO: "<b>다음</>을 누르세요."})
	case s.guess == noGuess:
		return sentence
	case instance.Step == 0:
		return say.Text{
			EN: "You guessed <b>{0}</>. Press <b>Next</> or <b>Play</>, and the picture works out the answer.",
			KO: "<b>{0}</>{을/를} 예상했습니다. <b>다음</>이나 <b>재생</>을 눌러 그림으로 확인해 보세요.",
		}.With(guess)
	case !instance.AtLastStep():
		return sentence
	case guess == s.run.Answer().Output:
		return say.Join(say.Text{EN: "<good>Your guess was right.</>", KO: "<good>예상이 맞았습니다.</>"}, sentence)
	}
	return say.Join(say.Text{EN: "<bad>It is not {0}.</>", KO: "<bad>{0}{이/가} 아닙니다.</>"}.With(guess), sentence)
}
