package lab

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// tabs are buttons rather than links, whose addresses would have to be written again at each step.
type tabs struct {
	app.Compo
	renderer ui.Renderer
	page     *Page

	Lang    say.Lang
	Path    string
	Current string
}

func (p *Page) tabs(current View) *ui.Node {
	return ui.Component(&tabs{page: p, Lang: p.Lang(), Path: p.route.Path, Current: current.Key})
}

func (t *tabs) Render() app.UI { return t.renderer.Render(t.View(), t.Lang) }

func (t *tabs) View() *ui.Node {
	p := t.page
	row := ui.El("nav", "tabs").Label(say.Text{EN: "Views", KO: "화면"})
	for _, view := range p.site.viewsOf(p.route.puzzle) {
		row.Add(Tab(view, view.Key == t.Current, func() { p.openView(view) }))
	}
	return row
}

// openView opens a view as it was last left, so that a look at another tab loses nothing typed.
func (p *Page) openView(view View) {
	p.rememberView()
	state := p.InView(view.Key).Merge(p.left[p.route.Path+view.Key])
	if view.StartsOver != nil && p.Run() != nil && view.StartsOver(p) {
		state = AtStep(state, 0)
	}
	p.Push(state)
}

func (p *Page) rememberView() {
	if p.route.puzzle == nil {
		return
	}
	view, about := p.currentView(), p.route.puzzle.About()
	common := slices.Concat(about.InputKeys, about.Options, p.keysOfAllViews(), view.InputBound, p.badKeys, []string{"view"})
	p.left[p.route.Path+view.Key] = p.state.Without(common...)
}
