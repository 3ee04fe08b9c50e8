// Package explore is the view that asks "why?" and "what if?", one part at a time. A puzzle
// supplies the parts.
package explore

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Part is one question about a puzzle.
type Part struct {
	Key      string // the value of part= in a link
	Name     say.Text
	Examples []Example  // offered one after another; there is at least one
	Start    link.State // where the part opens when it is chosen
	// OwnInput marks a part that does not use the page's input, and so cannot give its answer away.
	OwnInput bool
	// Scene works out what to show. It is called from Sync.
	Scene func(*Context) Scene
}

// Example is an input that shows a part at its best.
type Example struct {
	Name  say.Text
	Input func() link.State
}

// Plain is the example that sets a key to a value, and is named by that value.
func Plain(key, value string) Example {
	return Example{say.Same(value), func() link.State { return link.Of(key, value) }}
}

// Scene is a part for one input: a picture with a line or two.
type Scene struct {
	Heading say.Text // the one point that the picture makes
	Picture *ui.Node
	Words   say.Text
	Actions []*ui.Node
}

const key = "explore"

// View returns the Explore tab. Its parts are made afresh for each Session, and the first is the default.
func View(parts func() []Part) lab.View {
	return lab.View{
		Key: key, Name: say.Text{EN: "Explore", KO: "탐구"}, Door: lab.Learn,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, parts: parts(), context: &Context{}}
		},
		Detail: func(state link.State) say.Text {
			return partIn(link.Read(state), parts()).Name
		},
	}
}

func partIn(settings *link.Reader, parts []Part) Part {
	return link.Pick(settings, "part", parts, func(part Part) string { return part.Key })
}

type session struct {
	lab.Component
	host  lab.Host
	parts []Part

	part    Part
	context *Context
	scene   Scene
}

func (s *session) Sync(settings *link.Reader) {
	before := s.context
	s.part, s.context = partIn(settings, s.parts), &Context{Host: s.host, Reader: settings}
	if s.host.Instance().Covered() && !s.part.OwnInput {
		s.scene = covered(s.host, s.part)
	} else {
		s.scene = s.part.Scene(s.context)
	}
	before.stopWhatIsNotIn(s.context)
}

func (s *session) Keys() []widget.Key { return s.context.keys }
func (s *session) Leave()             { s.context.stopWhatIsNotIn(&Context{}) }
