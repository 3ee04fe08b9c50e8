package problems

import (
	"cmp"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// forEachProblem gives a view a Session for each problem. So a verdict is still there after a look at
// another problem, and Ctrl+Z cannot bring in another's program.
func forEachProblem(view lab.View, open func(lab.Host, *Problem) lab.Session) lab.View {
	view.SessionID = func(state link.State) string {
		if p, _ := named(state); p != nil {
			return view.ID() + " " + p.record()
		}
		return view.ID()
	}
	view.Open = func(host lab.Host) lab.Session {
		if p, _ := named(host.State()); p != nil {
			return open(host, p)
		}
		return &absent{host: host}
	}
	return view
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
