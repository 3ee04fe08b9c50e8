// Package job does long work a slice at a time, so that the browser keeps its turns.
package job

import (
	"sync/atomic"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Job is work that can be paused and taken up again. A nil Job has nothing to do.
type Job struct {
	work    func() (share float64, done bool)
	redraw  func()
	share   float64
	drawn   time.Time
	unqueue func() // drops the next slice; nil unless one is waiting

	done, cancelled bool
}

const (
	sliceTime    = 20 * time.Millisecond
	progressTime = 100 * time.Millisecond
)

// New prepares a job. Each call of work should take a few milliseconds at most, and say what share
// of the whole is over. Redraw is called when there is progress to show.
func New(work func() (share float64, done bool), redraw func()) *Job {
	return &Job{work: work, redraw: redraw}
}

// Run starts the job or goes on with it, unless the user has cancelled it. The first slice runs at
// once, so short work is done on return. Outside a browser all work is.
func (j *Job) Run() {
	if j != nil && !j.cancelled && !j.Running() {
		j.drawn = time.Now()
		j.slice()
	}
}

var slices atomic.Int64

// Slices counts the slices that all jobs have had, by which a test can tell that none ran.
func Slices() int64 { return slices.Load() }

func (j *Job) slice() {
	slices.Add(1)
	for start := time.Now(); !j.done; {
		if j.share, j.done = j.work(); browser.Live && !j.done && time.Since(start) >= sliceTime {
			j.unqueue = browser.After(0, j.resume)
			return
		}
	}
}

func (j *Job) resume() {
	j.unqueue = nil
	if j.slice(); j.done || time.Since(j.drawn) >= progressTime {
		j.drawn = time.Now()
		j.redraw()
	}
}

// Pause stops the job until the next Run, and forgets a Cancel.
func (j *Job) Pause() {
	if j.Running() {
		j.unqueue()
	}
	if j != nil {
		j.unqueue, j.cancelled = nil, false
	}
}

// Cancel is the user's way to stop the job. Only Continue or Pause undoes it.
func (j *Job) Cancel() {
	j.Pause()
	j.cancelled = !j.done
}

// Continue goes on after Cancel.
func (j *Job) Continue() {
	j.Pause()
	j.Run()
}

func (j *Job) Running() bool   { return j != nil && j.unqueue != nil }
func (j *Job) Cancelled() bool { return j != nil && j.cancelled }
func (j *Job) Done() bool      { return j == nil || j.done }

// Progress draws a bar with a Cancel button while the job runs, and nothing otherwise.
func (j *Job) Progress() *ui.Node {
	if !j.Running() {
		return nil
	}
	percent := say.N(int(j.share * 100))
	return ui.Div("job",
		ui.El("progress", "").Attr("max", "100").Attr("value", percent).Label(say.Text{EN: "Progress", KO: "진행률"}),
		ui.Span("soft", ui.Text(percent+"%")),
		ui.Button("button", j.Cancel, ui.Say(say.Text{EN: "Cancel", KO: "취소"})).Test("cancel"),
	).Test("progress")
}
