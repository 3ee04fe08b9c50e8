package problems

import (
	"cmp"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// tool is what the reader works with on one problem, with the page around it.
type tool interface {
	Sync(*link.Reader)
	Keys() []widget.Key
	Leave()
	Score() lab.Score
	Attachment() (link.State, say.Text)
	Draw() *ui.Node
}

// session shows whichever problem the link names. It keeps each one's tool for the visit, so that a
// verdict is still there after a look at another problem.
type session struct {
	lab.Component
	host    lab.Host
	open    func(lab.Host, *Problem) tool
	tools   map[string]tool // by the record of their problem
	current string          // "" while the link names no problem
}

func opener(open func(lab.Host, *Problem) tool) func(lab.Host) lab.Session {
	return func(host lab.Host) lab.Session {
		return &session{host: host, open: open, tools: map[string]tool{"": &absent{host: host}}}
	}
}

func (s *session) Sync(settings *link.Reader) {
	p, _ := named(s.host.State())
	if record := p.record(); record != s.current {
		if s.Leave(); s.tools[record] == nil {
			s.tools[record] = s.open(s.host, p)
		}
		s.current = record
	}
	s.tools[s.current].Sync(settings)
}

func (s *session) Keys() []widget.Key                 { return s.tools[s.current].Keys() }
func (s *session) Leave()                             { s.tools[s.current].Leave() }
func (s *session) Score() lab.Score                   { return s.tools[s.current].Score() }
func (s *session) Attachment() (link.State, say.Text) { return s.tools[s.current].Attachment() }

// Draw gives each problem an editor of its own, so that Ctrl+Z cannot bring in another's program.
func (s *session) Draw() *ui.Node {
	return ui.Div("problem-page", s.tools[s.current].Draw().Key(s.current))
}

// absent says why the link names no problem.
type absent struct {
	lab.Component
	host  lab.Host
	fault say.Text
}

func (a *absent) Sync(*link.Reader) { _, a.fault = named(a.host.State()) }

func (a *absent) Draw() *ui.Node {
	head := drawHead(problemsWord).Add(linkTo(a.host, "button", link.State{}, say.Text{EN: "All problems", KO: "문제 목록"}))
	return ui.Div("problems", head, cmp.Or(drawWaiting(), ui.Error(a.fault)))
}
