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

// Context is what a part may use while it works out its scene.
type Context struct {
	lab.Host
	*link.Reader
	keys   []widget.Key
	job    *job.Job
	player *player.Player
}

// Bind gives keys a meaning while the scene is on show.
func (c *Context) Bind(help say.Text, run func(), names ...string) {
	c.keys = append(c.keys, widget.Bind(help, run, names...))
}

// Work runs a job while the scene is on show, with its progress, and reports whether it is done.
func (c *Context) Work(work *job.Job) (done bool) {
	c.job = work
	work.Run()
	return work.Done()
}

// Play gives the scene a player, with its keys.
func (c *Context) Play(p *player.Player, at player.Position) {
	p.Sync(at)
	c.player, c.keys = p, append(c.keys, p.Keys()...)
}

// BrowseKeys returns the keys that move through a list or a chart. Those may have no end in sight,
// so in a lesson the clicker is left to go on to the next stop.
func (c *Context) BrowseKeys(atStart, atEnd bool) (backward, forward []string) {
	return widget.StepKeys(atStart || c.State().InLesson(), atEnd || c.State().InLesson())
}

func (c *Context) stopWhatIsNotIn(next *Context) {
	if c.job != next.job {
		c.job.Pause()
	}
	if c.player != nil && c.player != next.player {
		c.player.Pause()
	}
}

func (c *Context) jobControls() *ui.Node {
	if !c.job.Cancelled() {
		return c.job.Progress()
	}
	resume := func() {
		c.job.Continue()
		c.FocusSoon(".job .button")
	}
	return ui.Div("job", nil, nil, ui.Button("button", resume, ui.Say(say.Text{EN: "Continue", KO: "계속하기"})).Test("continue"))
}
