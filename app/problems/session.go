package problems

import (
	"cmp"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// tool is what the reader works with on a problem: the workbench, or the table.
type tool interface {
	Sync(*link.Reader)
	Keys() []widget.Key
	Leave()
	Score() lab.Score
	Attachment() (link.State, say.Text)
}

// opened is a tool for one problem, with the page around it.
type opened struct {
	tool
	draw func() *ui.Node
}

// session shows whichever problem the link names. It keeps each one's tool for the visit, so that a
// verdict is still there after a look at another problem.
type session struct {
	lab.Component
	host    lab.Host
	open    func(lab.Host, *Problem) (tool, func() *ui.Node)
	all     map[string]opened
	record  string
	current opened
	fault   say.Text
}

// noTool stands in while the link names no problem.
type noTool struct{ lab.Component }

func (*noTool) Sync(*link.Reader) {}

func opener(open func(lab.Host, *Problem) (tool, func() *ui.Node)) func(lab.Host) lab.Session {
	return func(host lab.Host) lab.Session {
		s := &session{host: host, open: open, all: map[string]opened{}}
		s.current = opened{&noTool{}, s.drawAbsent}
		s.all[""] = s.current
		return s
	}
}

func (s *session) Sync(settings *link.Reader) {
	p, fault := named(s.host.State())
	record := ""
	if s.fault = fault; p != nil {
		record = p.record()
	}
	if _, known := s.all[record]; !known {
		tool, draw := s.open(s.host, p)
		s.all[record] = opened{tool, draw}
	}
	if record != s.record {
		s.current.Leave()
		s.record, s.current = record, s.all[record]
	}
	s.current.Sync(settings)
}

func (s *session) Keys() []widget.Key                 { return s.current.Keys() }
func (s *session) Leave()                             { s.current.Leave() }
func (s *session) Score() lab.Score                   { return s.current.Score() }
func (s *session) Attachment() (link.State, say.Text) { return s.current.Attachment() }

// Draw gives each problem an editor of its own, so that Ctrl+Z cannot bring in another's program.
func (s *session) Draw() *ui.Node { return ui.Div("problem-page", s.current.draw().Key(s.record)) }

func (s *session) drawAbsent() *ui.Node {
	head := drawHead(problemsWord).Add(linkTo(s.host, "button", link.State{}, say.Text{EN: "All problems", KO: "문제 목록"}))
	return ui.Div("problems", head, cmp.Or(drawWaiting(), ui.Error(s.fault)))
}
