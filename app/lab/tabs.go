package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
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

func drawTabs(p *Page) *ui.Node {
	return ui.Component(&tabs{page: p, Lang: p.Lang(), Path: p.route.Path, Current: p.view.ID()})
}

func (t *tabs) Render() app.UI { return t.renderer.Render(t.Draw(), t.Lang) }

func (t *tabs) Draw() *ui.Node {
	row := ui.El("nav", "tabs").Label(say.Text{EN: "Views", KO: "화면"})
	for _, view := range t.page.route.views {
		row.Add(widget.Tab(view.ID(), view.Name, view.ID() == t.Current, func() { t.open(view) }))
	}
	return row
}

// open opens a view as it was last left, so that a look at another tab loses nothing typed.
func (t *tabs) open(view View) {
	p := t.page
	session := p.open(view)
	state := InView(p.state, "").WithChoice("view", view.Key, view.Key == p.route.views[0].Key).
		With(view.Mark[0], view.Mark[1]).Merge(session.ownKeys)
	if resumer, ok := session.Session.(Resumer); ok && p.problem.Run != nil {
		state = resumer.Resume(state)
	}
	p.Push(state)
}
