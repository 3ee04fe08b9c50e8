// Package explore is the view that asks "why?" and "what if?", one part at a time. A puzzle
// supplies the parts.
package explore

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Puzzle is a puzzle with something to explore.
type Puzzle interface {
	// Parts is called once. The first part is the default.
	Parts() []Part
}

// Part is one question about a puzzle.
type Part struct {
	Key      string // the value of part= in a link
	Name     say.Text
	Examples []Example
	// OwnInput marks a part that does not use the page's input, and so cannot give its answer away.
	OwnInput bool
	Draw     func(*lab.Page) Scene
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
	Work    *Work // what the picture is still waiting for, if anything
}

const key = "explore"

// View returns the Explore tab.
func View() lab.View {
	v := &view{parts: map[string][]Part{}}
	return lab.View{
		Key:        key,
		Name:       say.Text{EN: "Explore", KO: "탐구"},
		Offered:    func(puzzle lab.Puzzle) bool { _, ok := puzzle.(Puzzle); return ok },
		InputBound: []string{FromKey, AtKey},
		Draw:       v.draw,
		Detail:     v.partName,
	}
}

type view struct {
	parts map[string][]Part // by the page's path
	work  *Work
}

func (v *view) partsOf(puzzle lab.Puzzle) []Part {
	path := puzzle.About().Path
	if v.parts[path] == nil {
		v.parts[path] = puzzle.(Puzzle).Parts()
	}
	return v.parts[path]
}

func (v *view) partName(puzzle lab.Puzzle, state link.State) say.Text {
	parts := v.partsOf(puzzle)
	named := slices.IndexFunc(parts, func(part Part) bool { return part.Key == state.Get("part") })
	return parts[max(named, 0)].Name
}

func (v *view) draw(p *lab.Page) *ui.Node {
	parts := v.partsOf(p.Puzzle())
	part := lab.Pick(p, "part", parts, func(part Part) string { return part.Key })

	draw := part.Draw
	if p.AnswerHidden() && !part.OwnInput {
		draw = covered
	}
	scene := draw(p)
	if v.work != scene.Work {
		v.work.pause()
		v.work = scene.Work
	}
	return ui.Div("card explore",
		ui.Div("explore-head", chooser(p, parts, part.Key), examples(p, part)),
		ui.Div("explore-picture", scene.Picture).Attr("data-picture", "1"),
		ui.Div("explore-foot",
			ui.Div("explore-words", ui.P("", scene.Words).Test("explore-words")).Attr("aria-live", "polite"),
			ui.Div("row explore-actions", scene.Work.controls(p)).Add(scene.Actions...),
		),
	).Attr("data-part", part.Key)
}

func chooser(p *lab.Page, parts []Part, current string) *ui.Node {
	row := ui.Div("chips").Group(say.Text{EN: "What to explore", KO: "탐구 주제"})
	for _, part := range parts {
		open := func() { p.Push(p.InView(key).With("part", part.Key)) }
		row.Add(ui.Button("chip", open, ui.Say(part.Name)).Pressed(part.Key == current).Test("part-" + part.Key))
	}
	return row
}

func examples(p *lab.Page, part Part) *ui.Node {
	name := say.Text{EN: "Try", KO: "예시"}
	row := ui.Div("row explore-examples", ui.Span("soft small", ui.Say(name)).Decorative()).Group(name)
	for i, example := range part.Examples {
		pick := func() {
			if part.OwnInput {
				p.Push(p.State().Without(FromKey, AtKey).Merge(example.Input()))
			} else {
				p.Push(p.WithInput(example.Input()))
			}
		}
		row.Add(ui.Button("text-button", pick, ui.Say(example.Name)).Test("try-" + say.N(i)))
	}
	return row
}

func covered(p *lab.Page) Scene {
	reveal := func() {
		p.Replace(p.State().Without("hide"))
		p.FocusSoon(".explore-head [aria-pressed=true]")
	}
	return Scene{
		Picture: ui.Div("explore-blank", ui.Span("explore-big soft", ui.Text("?")).Decorative(),
			ui.Button("button primary", reveal, ui.Say(say.Text{EN: "Reveal", KO: "그림 보기"})).Test("explore-reveal")),
		Words: say.Text{EN: "This picture gives the answer away. Guess first.", KO: "이 그림에는 정답이 드러납니다. 먼저 예상해 보세요."},
	}
}

// Watch is the button that opens an input in the Watch view. The name is the input as it is shown.
func Watch(p *lab.Page, input link.State, name string) *ui.Node {
	words := say.Text{EN: "Watch {0}", KO: "{0} 풀이 과정 보기"}.With(say.Short(name, 13))
	return p.Link("button", p.Path(), input, ui.Say(words), ui.Icon(ui.Next)).Test("explore-watch")
}
