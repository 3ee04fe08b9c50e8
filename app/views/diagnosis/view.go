// Package diagnosis is "Check my solution": it takes what a learner's own program did on the tests,
// and says which known mistake behaves the same.
package diagnosis

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/fault"
)

// The link's check key is one of these, or else a result code.
const (
	checkKey = "check"
	byRunner = "run"
	byHand   = "hand"
)

// View returns Check my solution. It knows all the puzzles, to send a result code to its own.
func View(puzzles []lab.Puzzle) lab.View {
	return lab.View{
		Key: "judge", Mark: [2]string{checkKey, byRunner}, Name: say.Text{EN: "Another language", KO: "다른 언어"},
		Lead:       say.Text{EN: "Check a program in any language on your own computer.", KO: "어떤 언어로 짠 프로그램이든 내 컴퓨터에서 채점해 보세요."},
		Offers:     lab.Implements[bugs.Puzzle],
		Invitation: say.Text{EN: "Wrong answer? <b>Check my solution:</>", KO: "‘틀렸습니다’를 받았다면 <b>반례 찾기:</>"},
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, puzzles: puzzles, kit: puzzle.(bugs.Puzzle).Bugs()}
		},
	}
}

// session keeps its work, so that typing elsewhere on the page runs no model again.
type session struct {
	lab.Component
	host     lab.Host
	puzzles  []lab.Puzzle
	kit      *bugs.Kit
	entries  []entry // one for each tricky input, once they are asked for
	evidence string
	finding  finding
}

func (s *session) Sync(settings *link.Reader) {
	if s.host.State().Get(checkKey) == byHand {
		s.readEntries(settings)
	}
}

// PackFile is where the site keeps a puzzle's tests.
func PackFile(puzzle lab.Puzzle) string { return puzzle.About().Key() + "-tests.zip" }

// RunnerFile is where the site keeps the runner.
const RunnerFile = "check.py"

var title = say.Text{EN: "Check my solution", KO: "반례 찾기"}

func (s *session) Draw() *ui.Node {
	p := s.host
	way := p.State().Get(checkKey)
	var body *ui.Node
	switch {
	case way == byHand:
		body = s.handPanel(p)
	case p.State().Has(checkKey):
		way, body = byRunner, s.runnerPanel(p)
	}
	return ui.El("section", "card check",
		ui.Div("check-head",
			ui.El("h2", "", ui.Say(title)),
			ui.P("soft small", say.Text{
				EN: "Wrong answer? Find your program's smallest failing input, and why.",
				KO: "맞는 것 같은데 틀렸나요? 내 프로그램의 반례와 그 이유를 찾아 줍니다.",
			}),
			ui.Div("row",
				wayButton(p, byRunner, way, say.Text{EN: "With a computer", KO: "컴퓨터로 자동 검사"}),
				wayButton(p, byHand, way, say.Text{EN: "By hand", KO: "직접 넣어 보기"}),
			),
		),
		body,
	).Label(title).Test("check")
}

func wayButton(p lab.Host, way, open string, name say.Text) *ui.Node {
	toggle := func() {
		p.Push(p.State().With(checkKey, way))
	}
	return ui.Button("button", toggle, ui.Say(name)).Pressed(way == open).Test("check-" + way)
}

// find diagnoses a report, unless the evidence for it is the same as last time.
func (s *session) find(evidence string, read func() (fault.Report, error)) finding {
	if evidence != s.evidence {
		s.evidence, s.finding = evidence, finding{}
		if s.finding.report, s.finding.err = read(); s.finding.err == nil {
			s.finding.diagnose(s.kit)
		}
	}
	return s.finding
}
