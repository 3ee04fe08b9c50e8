// Package diagnosis is the view "Another language". It shows the report on a program that was run
// elsewhere: by check.py, which leaves a result code, or by hand.
package diagnosis

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// The link's check key is one of these, or else a result code.
const (
	checkKey = "check"
	byRunner = "run"
	byHand   = "hand"
)

// RunnerFile is where the site keeps the runner.
const RunnerFile = "check.py"

// PackFile is where the site keeps a puzzle's tests.
func PackFile(puzzle *lab.Puzzle) string { return puzzle.Key() + "-tests.zip" }

// View returns the view. It knows all the puzzles, to send a result code to its own.
func View(kit func() probe.Judges, kits map[*lab.Puzzle]func() probe.Judges) lab.View {
	return lab.View{
		Key: "judge", Mark: [2]string{checkKey, byRunner}, Name: say.Text{EN: "Another language", KO: "다른 언어"},
		Lead: say.Text{EN: "Check a program in any language on your own computer.", KO: "어떤 언어로 짠 프로그램이든 내 컴퓨터에서 채점해 보세요."},
		Door: lab.MyCode,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, kits: kits, kit: kit()[0], judges: kit()}
		},
	}
}

type session struct {
	lab.Component
	host   lab.Host
	kits   map[*lab.Puzzle]func() probe.Judges
	kit    *probe.Judge
	judges probe.Judges

	way      string   // byRunner or byHand
	code     string   // as it was typed
	entries  []entry  // one for each tricky input, once they are asked for
	handKeys []string // the link's keys for those

	evidence string        // what the report was made from, so that it is made only once
	report   *probe.Report // nil until there is something to report on
	err      error         // why the code cannot be read
}

func (s *session) Sync(settings *link.Reader) {
	state := s.host.State()
	s.way, s.code = byRunner, state.Get(checkKey)
	evidence := s.code
	switch s.code {
	case byHand:
		s.way, s.handKeys = byHand, s.readEntries(settings)
		evidence += state.Only(s.handKeys...).String()
	case byRunner:
		s.code = ""
	}
	if evidence == s.evidence {
		return
	}
	s.evidence, s.report, s.err = evidence, nil, nil
	switch trials := s.trials(); {
	case s.way == byHand && len(trials) > 0:
		s.report = s.kit.ByHand(trials)
	case s.way == byRunner && s.code != "":
		s.report, s.err = s.judges.ReadCode(s.code)
	}
}

func (s *session) Draw() *ui.Node {
	form := s.runnerForm
	if s.way == byHand {
		form = s.handForm
	}
	return ui.Div("check by-"+s.way,
		ui.El("section", "card check-ask",
			ui.Div("check-head",
				ui.Div("segmented",
					s.wayButton(byRunner, say.Text{EN: "With check.py", KO: "check.py로 채점"}),
					s.wayButton(byHand, say.Text{EN: "By hand", KO: "직접 넣어 보기"}),
				),
				ui.If(s.way == byHand && s.report != nil, s.clearButton()),
			),
			form(),
		),
		s.result(),
	).ClassIf(s.report != nil, "reported").Test("check")
}

func (s *session) wayButton(way string, name say.Text) *ui.Node {
	choose := func() {
		if way != s.way {
			s.host.Push(s.host.State().With(checkKey, way))
		}
	}
	return ui.Button("button", choose, ui.Say(name)).Pressed(way == s.way).Test("check-" + way)
}
