package repunit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// explorer is the picture of one step, as a go-app component: the remainder's walk beside its division.
type explorer struct {
	app.Compo
	renderer ui.Renderer

	Run  *run
	At   lab.Moment
	Step repunit.Step
}

func (e *explorer) Render() app.UI { return e.renderer.Render(e.Draw(), e.At.Lang) }

func (e *explorer) Draw() *ui.Node {
	w := walk{run: e.Run, k: e.At.Step, at: e.At}
	return ui.Div("repunit", w.draw(), w.division(), w.working(e.Step)).ClassIf(w.onStrip(), "stacked").ClassIf(w.wideNumbers(), "wide-numbers")
}
