package explore

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Work is a long computation behind a scene. The view shows its progress, stops it when the scene
// is left, and goes on from there when the scene comes back.
type Work struct {
	slice func() (share float64, done bool)
	job   *lab.Job
}

// NewWork prepares work that a slice at a time is done by the function.
func NewWork(slice func() (share float64, done bool)) *Work { return &Work{slice: slice} }

// Run, called while drawing, starts the work if need be, and reports whether it is done.
func (w *Work) Run(p *lab.Page) (done bool) {
	if w.job == nil || w.job.Abandoned() {
		w.job = p.Work(w.slice)
	}
	return !w.job.Running() && !w.job.Cancelled()
}

func (w *Work) pause() {
	if w != nil && (w.job.Running() || w.job.Cancelled()) {
		w.job.Cancel()
		w.job = nil
	}
}

func (w *Work) controls(p *lab.Page) *ui.Node {
	if w == nil {
		return nil
	}
	if !w.job.Cancelled() {
		return w.job.Progress()
	}
	resume := func() {
		w.pause()
		p.FocusSoon("[data-testid=cancel]")
	}
	return ui.Div("job", nil, nil, ui.Button("button", resume, ui.Say(say.Text{EN: "Continue", KO: "계속하기"})).Test("continue"))
}
