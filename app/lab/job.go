package lab

import (
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Job is long work that leaves the browser its turns. A nil Job is one that never started.
type Job struct {
	page      *Page
	work      func() (share float64, done bool)
	share     float64
	done      bool
	cancelled bool
	abandoned bool
	drawn     time.Time
}

const (
	sliceTime    = 20 * time.Millisecond
	progressTime = 100 * time.Millisecond
)

// Work calls work until it is done. Each call should take a few milliseconds at most, and say what
// share of the whole is over. The first slice runs at once, so short work is done on return.
// Leaving the view cancels the job.
func (p *Page) Work(work func() (share float64, done bool)) *Job {
	job := &Job{page: p, work: work, drawn: time.Now()}
	p.jobs = append(slices.DeleteFunc(p.jobs, func(j *Job) bool { return !j.Running() }), job)
	job.slice()
	return job
}

func (j *Job) slice() {
	for start := time.Now(); j.Running(); {
		j.share, j.done = j.work()
		if browser.Live && j.Running() && time.Since(start) >= sliceTime {
			browser.After(0, j.resume)
			return
		}
	}
}

func (j *Job) resume() {
	j.slice()
	if !j.Running() || time.Since(j.drawn) >= progressTime {
		j.drawn = time.Now()
		j.page.Refresh()
	}
}

// Running reports whether more slices will come.
func (j *Job) Running() bool { return j != nil && !j.done && !j.cancelled }

// Cancelled reports whether the job was stopped before its end.
func (j *Job) Cancelled() bool { return j != nil && j.cancelled }

// Cancel stops the job, if it is running.
func (j *Job) Cancel() {
	if j.Running() {
		j.cancelled = true
	}
}

// Abandoned reports whether the job was cancelled by leaving its view, and not on purpose.
func (j *Job) Abandoned() bool { return j != nil && j.abandoned }

func (p *Page) cancelJobs() {
	for _, job := range p.jobs {
		job.abandoned = job.abandoned || job.Running()
		job.Cancel()
	}
}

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
