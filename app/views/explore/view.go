// Package explore is the view that asks "why?" and "what if?", one part at a time. A puzzle
// supplies the parts.
package explore

import (
	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/player"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Part is one question about a puzzle.
type Part struct {
	Key      string // the value of part= in a link
	Name     say.Text
	Examples []lab.Example // offered one after another; there is at least one
	Start    link.State    // where the part opens when it is chosen
	// OwnInput marks a part that does not use the page's input, and so cannot give its answer away.
	OwnInput bool
	// Scene works out what to show. It is called from Sync.
	Scene func(*Context) Scene
}

// Examples each set a key to a value, and are named by that value.
func Examples(key string, values ...string) (examples []lab.Example) {
	for _, value := range values {
		examples = append(examples, lab.Example{Name: say.Same(value), Input: func() link.State { return link.Of(key, value) }})
	}
	return examples
}

// Scene is a part for one input: a picture with a line or two.
type Scene struct {
	Heading say.Text // the one point that the picture makes
	Picture *ui.Node
	Words   say.Text
	Actions []*ui.Node
	// Job and Player may be nil. The view draws their controls, and pauses each once no scene has it.
	Job    *job.Job
	Player *player.Player
}

// View returns the Explore tab. Its parts are made afresh for each Session, and the first is the default.
func View(parts func() []Part) lab.View {
	return lab.View{
		Key: "explore", Name: say.Text{EN: "Explore", KO: "탐구"}, Door: lab.Learn,
		Open:   func(host lab.Host) lab.Session { return &session{host: host, parts: parts()} },
		Detail: func(state link.State) say.Text { return partIn(link.Read(state), parts()).Name },
	}
}

func partIn(settings *link.Reader, parts []Part) Part {
	return link.Pick(settings, "part", parts, func(part Part) string { return part.Key })
}

type session struct {
	lab.Component
	host  lab.Host
	parts []Part

	part  Part
	scene Scene
	keys  []widget.Key
}

func (s *session) Sync(settings *link.Reader) {
	context := &Context{Host: s.host, Reader: settings}
	if s.part = partIn(settings, s.parts); s.host.Instance().Covered() && !s.part.OwnInput {
		s.show(s.covered())
	} else {
		s.show(s.part.Scene(context))
	}
	if s.keys = context.keys; s.scene.Player != nil {
		s.keys = append(s.keys, s.scene.Player.Keys()...)
	}
}

func (s *session) show(next Scene) {
	if s.scene.Job != next.Job {
		s.scene.Job.Pause()
	}
	if s.scene.Player != nil && s.scene.Player != next.Player {
		s.scene.Player.Pause()
	}
	s.scene = next
}

func (s *session) Keys() []widget.Key { return s.keys }
func (s *session) Leave()             { s.show(Scene{}) }
