package challenges

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Search is a Board on which the learner types inputs, and sees each one's Watch picture.
type Search struct {
	// Invitation stands in the picture's place until the first try.
	Invitation say.Text
	// Options go with each input.
	Options link.State
	Judge   func(lab.Run) Verdict

	typed  string
	fault  say.Text
	tries  []try // the latest first
	solved bool
}

// Verdict is how an input fares.
type Verdict struct {
	Solved bool
	Words  say.Text
	// Input and Result are short, for the list of tries.
	Input, Result string
}

type try struct {
	Verdict
	run   lab.Run
	typed string
}

const keptTries = 6

// Solved implements Board.
func (s *Search) Solved() bool { return s.solved }

// Keys implements Board.
func (*Search) Keys(lab.Screen) []widget.Key { return nil }

// Draw implements Board.
func (s *Search) Draw(p lab.Host) *ui.Node {
	bad := !s.fault.IsZero()
	form := ui.El("form", "challenge-try",
		ui.Input("field").Field("try", s.typed, func(text string) { s.typed = text }).Test("try").
			Label(p.Problem().Puzzle.About().Field).Attr("inputmode", "numeric").Attr("enterkeyhint", "go").AttrIf(bad, "aria-invalid", "true"),
		ui.El("button", "button primary", ui.Say(say.Text{EN: "Try it", KO: "확인"})).Attr("type", "submit").Test("go"),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		s.submit(p.Problem().Puzzle)
	})
	return ui.Div("challenge-search", ui.Div("row", form, s.notebook()), s.reply(), s.picture(p))
}

func (s *Search) submit(puzzle lab.Puzzle) {
	about := puzzle.About()
	run, err := puzzle.Open(s.Options.WithText(about.InputKeys[0], s.typed))
	if s.fault = (say.Text{}); err != nil {
		s.fault = explain.Error(err)
		return
	}
	s.show(try{s.Judge(run), run, s.typed})
}

func (s *Search) show(latest try) {
	others := slices.DeleteFunc(s.tries, func(t try) bool { return t.run.Input().Equal(latest.run.Input()) })
	s.tries = append([]try{latest}, others[:min(len(others), keptTries-1)]...)
	s.typed, s.fault, s.solved = latest.typed, say.Text{}, s.solved || latest.Solved
}

func (s *Search) reply() *ui.Node {
	switch {
	case !s.fault.IsZero():
		return Reply(lab.Bad, s.fault)
	case len(s.tries) == 0:
		return Reply("", say.Text{})
	case s.tries[0].Solved:
		return Reply(lab.Good, say.Join(SolvedWord, s.tries[0].Words))
	}
	return Reply("", say.Join(s.tries[0].run.Notice(), s.tries[0].Words))
}

// SolvedWord opens the reply to a right answer.
var SolvedWord = say.Text{EN: "<good>Solved.</>", KO: "<good>성공입니다.</>"}

func (s *Search) notebook() *ui.Node {
	if len(s.tries) < 2 {
		return nil
	}
	list := ui.Div("chips").Group(say.Text{EN: "Earlier tries", KO: "앞서 해 본 입력"})
	for _, t := range s.tries[1:] {
		list.Add(ui.Button("chip mono", func() { s.show(t) }, ui.Text(say.Short(t.Input, 9)+" → "+say.Short(t.Result, 7))).Test("earlier"))
	}
	return list
}

func (s *Search) picture(p lab.Host) *ui.Node {
	if len(s.tries) == 0 {
		return ui.Div("challenge-invitation", ui.P("soft", s.Invitation))
	}
	run := s.tries[0].run
	return widget.Stage(lab.FrameOf(p, run, run.Last(), lab.Result).Picture)
}
