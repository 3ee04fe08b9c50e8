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

// Puzzle is a puzzle with something to explore.
type Puzzle interface {
	// Parts returns new parts, which remember nothing yet. The first is the default.
	Parts() []Part
}

// Part is one question about a puzzle.
type Part struct {
	Key      string // the value of part= in a link
	Name     say.Text
	Examples []Example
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
	Picture *ui.Node
	Words   say.Text
	Actions []*ui.Node
}

const key = "explore"

// View returns the Explore tab.
func View() lab.View {
	return lab.View{
		Key: key, Name: say.Text{EN: "Explore", KO: "탐구"}, Offers: lab.Implements[Puzzle],
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, parts: puzzle.(Puzzle).Parts(), context: &Context{}}
		},
		Detail: func(puzzle lab.Puzzle, state link.State) say.Text {
			return partIn(link.Read(state), puzzle.(Puzzle).Parts()).Name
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
	before := s.context.job
	s.part, s.context = partIn(settings, s.parts), &Context{Host: s.host, Reader: settings}
	if s.host.Problem().Covered() && !s.part.OwnInput {
		s.scene = covered(s.host)
	} else {
		s.scene = s.part.Scene(s.context)
	}
	if s.context.job != before {
		before.Pause()
	}
}

func (s *session) Keys() []widget.Key { return s.context.keys }
func (s *session) Leave()             { s.context.job.Pause() }

func (s *session) Draw() *ui.Node {
	return ui.Div("card explore",
		ui.Div("explore-head", chooser(s.host, s.parts, s.part.Key), examples(s.host, s.part)),
		ui.Div("explore-picture", s.scene.Picture).Attr("data-picture", "1"),
		ui.Div("explore-foot",
			ui.Div("explore-words", ui.P("", s.scene.Words).Test("explore-words")).Attr("aria-live", "polite"),
			ui.Div("row explore-actions", s.context.jobControls()).Add(s.scene.Actions...),
		),
	).Attr("data-part", s.part.Key)
}

func chooser(p lab.Host, parts []Part, current string) *ui.Node {
	row := ui.Div("chips").Group(say.Text{EN: "What to explore", KO: "탐구 주제"})
	for _, part := range parts {
		open := func() { p.Push(p.State().Outside(link.Place).With("part", part.Key)) }
		row.Add(ui.Button("chip", open, ui.Say(part.Name)).Pressed(part.Key == current).Test("part-" + part.Key))
	}
	return row
}

func examples(p lab.Host, part Part) *ui.Node {
	name := say.Text{EN: "Try", KO: "예시"}
	row := ui.Div("row explore-examples", ui.Span("soft small", ui.Say(name)).Decorative()).Group(name)
	for i, example := range part.Examples {
		pick := func() {
			if part.OwnInput {
				p.Push(p.State().Outside(link.Place).Merge(example.Input()))
			} else {
				p.Push(p.State().WithInput(example.Input()))
			}
		}
		row.Add(ui.Button("text-button", pick, ui.Say(example.Name)).Test("try-" + say.N(i)))
	}
	return row
}

func covered(p lab.Host) Scene {
	reveal := func() {
		p.Replace(p.State().Outside(link.Cover))
		p.FocusSoon(".explore-head [aria-pressed=true]")
	}
	return Scene{
		Picture: ui.Div("explore-blank", ui.Span("explore-big soft", ui.Text("?")).Decorative(),
			ui.Button("button primary", reveal, ui.Say(say.Text{EN: "Reveal", KO: "그림 보기"})).Test("explore-reveal")),
		Words: say.Text{EN: "This picture gives the answer away. Guess first.", KO: "이 그림에는 정답이 드러납니다. 먼저 예상해 보세요."},
	}
}

// Watch is the button that opens an input in the Watch view. The name is the input as it is shown.
func Watch(p lab.Host, input link.State, name string) *ui.Node {
	words := say.Text{EN: "Watch {0}", KO: "{0} 풀이 과정 보기"}.With(say.Short(name, 13))
	return lab.Link(p, "button explore-watch", p.Path(), input, ui.Say(words), ui.Icon(ui.Next)).Test("explore-watch")
}
