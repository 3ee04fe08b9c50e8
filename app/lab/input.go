package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// solved is the puzzle's run for the latest input, kept so that a step solves nothing again.
type solved struct {
	path   string
	input  link.State
	run    Run
	err    error
	repair say.Text
	answer *Answer // worked out when first shown
}

func (p *Page) solve() *solved {
	input := p.Input()
	if p.solved.path != p.route.Path || !p.solved.input.Equal(input) {
		run, err := p.route.puzzle.Open(input)
		if err != nil {
			run = nil
		}
		p.solved = solved{path: p.route.Path, input: input, run: run, err: err}
	}
	return &p.solved
}

// Puzzle returns the page's puzzle, or nil on another page.
func (p *Page) Puzzle() Puzzle { return p.route.puzzle }

// Run returns the puzzle solved for the page's input, or nil if that is bad.
func (p *Page) Run() Run { return p.solve().run }

// Input returns the keys that name the puzzle's input and options.
func (p *Page) Input() link.State {
	about := p.route.puzzle.About()
	input := p.state.Only(about.InputKeys...)
	if input.IsZero() {
		input = about.Default
	}
	return input.Merge(p.state.Only(about.Options...))
}

// nameInput writes the input into the state, first, so that the link outlives any change of default.
func (p *Page) nameInput() {
	if p.route.puzzle != nil {
		p.state = p.Input().Merge(p.state)
	}
}

// WithInput returns the page's state with another input, at its first step.
func (p *Page) WithInput(input link.State) link.State {
	stale := slices.Concat(p.route.puzzle.About().InputKeys, p.currentView().InputBound, []string{"step"})
	return input.Merge(p.state.Without(stale...)).Merge(input)
}

// SetInput changes the input as typing does. The repair, if any, is shown until the next change.
func (p *Page) SetInput(input link.State, repair say.Text) {
	p.pause()
	p.Replace(p.WithInput(input))
	p.solve().repair = repair
}

// InView returns the page's state in another view, without the keys of this one.
func (p *Page) InView(key string) link.State {
	if key == p.site.Views[0].Key {
		key = ""
	}
	return p.Input().With("view", key).Merge(p.state.Only(p.keysOfAllViews()...))
}

func (p *Page) keysOfAllViews() []string {
	return slices.Concat([]string{"step", "src", "lang", "hide", "present", "embed"}, p.site.Carried)
}
