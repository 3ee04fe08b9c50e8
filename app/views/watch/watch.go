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
		Key: "watch", Name: say.Text{EN: "Watch", KO: "보기"}, Offers: lab.Implements[lab.Puzzle], HasProgram: true,
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, about: puzzle.About(), player: player.New(host, func(k uint64) { lab.SetStep(host, k) })}
		},
	}
}

type session struct {
	lab.Component
	host    lab.Host
	about   *lab.About
	player  *player.Player
	run     lab.Run
	listing *listing.Listing
}

func (s *session) Sync(*link.Reader) {
	problem := s.host.Problem()
	if problem.Run != s.run {
		s.run = problem.Run
		s.player.Pause()
	}
	s.player.Sync(player.Position{Step: problem.Step, Last: s.run.Last(), LengthHidden: s.about.StepsTell && problem.Covered()})
	if language := lab.Listing(s.host.State()); s.listing == nil || s.listing.Language != language {
		s.listing = new(listing.Load(s.about.Listings, language))
	}
}

func (s *session) Keys() []widget.Key { return s.player.Keys() }
func (s *session) Leave()             { s.player.Pause() }

func (s *session) Draw() *ui.Node {
	frame := lab.FrameOf(s.host, s.run, s.host.Problem().Step, lab.Whole)
	stage := widget.Stage(frame.Picture, s.player.Narration(frame.Sentence), s.player.Draw())
	if mode := s.host.Mode(); mode == lab.Embedded || mode == lab.Presenting && !s.host.State().Flag("program") {
		return ui.Div("watch alone", stage)
	}
	return ui.Div("watch", stage, s.codePane(frame))
}

func (s *session) codePane(frame lab.Frame) *ui.Node {
	variables := ui.El("dl", "variables").Test("variables")
	for _, variable := range frame.Variables {
		variables.Add(ui.Div("", ui.El("dt", "", ui.Text(variable.Name)), ui.El("dd", "", ui.Text(variable.Value))))
	}
	languages := lab.ListingChoice(s.host, say.Text{EN: "Programming language", KO: "프로그래밍 언어"})
	return ui.El("section", "card code-pane",
		ui.Div("code-head", languages, s.host.Overlay().CopyProgram(s.listing)),
		widget.Program(s.host.Lang(), s.listing, frame.Lit...),
		ui.Div("code-foot", variables, ui.If(!frame.Note.IsZero(), ui.P("code-note", frame.Note).Test("note"))),
	).Label(say.Text{EN: "Program", KO: "프로그램"})
}
