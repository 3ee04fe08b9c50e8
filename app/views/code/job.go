package code

import (
	"cmp"
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
)

// job is a check, a run, a recording or a search for a hint that is under way.
type job struct {
	subject
	words say.Text
	aside bool // the verdict stays on show meanwhile, and any other job takes this one's place

	problem   say.Text // what Prepare had against the tests or the input
	program   sandbox.Program
	compiled  sandbox.Compiled
	judges    probe.Judges // those whose rules may apply to the program
	check     *probe.Check // nil unless it is one
	faultLine int          // of the first fault in any run, even one that passed
}

// begin loads and compiles what the editor holds, and goes on if that can be run. If not, it has its verdict.
func (w *Workbench) begin(words say.Text, inputs []string, then func(*job)) {
	if w.job != nil && !w.job.aside { // as on a double click
		return
	}
	w.cancel()
	w.table.Rest()
	if w.asksElsewhere() {
		w.task.elsewhere.Close()
	}
	j := &job{subject: w.subject(), words: words}
	j.program = sandbox.Program{Language: sandbox.Language(j.language), Source: j.source}
	if !Runs(j.language) {
		w.conclude(&verdict{job: j})
		return
	}
	w.job = j
	w.prepare(j, inputs, func() {
		judges := w.task.Judges()
		j.program.Method = judges.For(j.judgeKey, true).Method()
		w.loader.Load(j.program.Language, func() {
			j.program.Compile(func(compiled sandbox.Compiled) {
				j.compiled, j.judges = compiled, judges.For(j.judgeKey, compiled.Form == sandbox.Solution)
				if compiled.Runnable() {
					then(j)
				} else {
					w.conclude(&verdict{job: j})
				}
			})
		})
	})
}

func (w *Workbench) prepare(j *job, inputs []string, then func()) {
	if w.task.Prepare == nil {
		then()
		return
	}
	w.loader.Load(sandbox.Python, func() {
		w.task.Prepare(inputs, func(problem say.Text) {
			switch j.problem = problem; {
			case w.job != j:
			case problem.IsZero(), inputs != nil && w.task.Judges() != nil:
				then()
			default:
				w.conclude(&verdict{job: j})
			}
		})
	})
}

func (w *Workbench) end(show pane) {
	w.job, w.pane = nil, show
	w.host.Refresh()
}

func (w *Workbench) cancel() {
	if w.job != nil {
		w.job = nil
		sandbox.Stop()
		if w.loader.Phase != sandbox.Ready {
			w.loader.Cancel()
		}
	}
}

// stop is the Stop button. A check that has already found something still reports it.
func (w *Workbench) stop() {
	j := w.job
	if w.cancel(); j != nil && j.check != nil && (j.check.Diagnosing() || len(j.check.Report().Findings) > 0) {
		w.conclude(&verdict{job: j, report: j.check.Report(), stopped: true})
	} else {
		w.host.Overlay().Toast(say.Text{EN: "Stopped.", KO: "실행을 중단했습니다."})
	}
	w.host.FocusSoon(".code-editor .primary")
}

const (
	// mostCheckTime ends a check whose runs each keep to their limit, but are all slow.
	mostCheckTime = time.Minute
	// redrawTime keeps a quick check from spending its time on drawing a progress bar.
	redrawTime = 150 * time.Millisecond
)

func (w *Workbench) check() {
	w.begin(say.Text{EN: "Checking…", KO: "채점 중…"}, nil, func(j *job) {
		j.check = j.judges.Start(j.source)
		w.runBatches(j, 0, time.Now())
	})
}

// runBatches counts each batch for no more than its limit, so that a device's sleep does not use up the check's time.
func (w *Workbench) runBatches(j *job, spent time.Duration, drawn time.Time) {
	j.check.Plan(func(batch []string) {
		if w.job != j {
			return
		}
		if len(batch) == 0 || spent > mostCheckTime && !j.check.Diagnosing() {
			w.conclude(&verdict{job: j, report: j.check.Report(), stopped: len(batch) > 0})
			return
		}
		judge, started := j.check.Judge(), time.Now()
		limit := timeLimit(judge, batch[0])
		if end := slices.IndexFunc(batch, func(stdin string) bool { return timeLimit(judge, stdin) != limit }); end > 0 {
			batch = batch[:end]
		}
		j.program.Run(batch, limit, func(runs []run.Result) {
			for i, r := range runs {
				if j.check.Record(batch[i], r); r.Fault != run.NoFault {
					j.faultLine = cmp.Or(j.faultLine, r.Line)
				}
			}
			if runs[len(runs)-1].Ending != run.TimedOut { // the check itself allows only a few of those
				spent += min(time.Since(started), limit)
			}
			if time.Since(drawn) > redrawTime {
				drawn = time.Now()
				w.host.Refresh()
			}
			w.runBatches(j, spent, drawn)
		})
	})
}

func timeLimit(judge *probe.Judge, stdin string) time.Duration {
	if judge.Large(stdin) {
		return sandbox.LongTime
	}
	return sandbox.ShortTime
}

func (w *Workbench) drawJob() *ui.Node {
	j, stop := w.job, say.Text{EN: "Stop", KO: "중단"}
	status := editor.Progress(j.words, 0, 0)
	switch {
	case w.loader.Phase != sandbox.Ready:
		status, stop = editor.DrawLoader(&w.loader), say.Text{EN: "Cancel", KO: "취소"}
	case !j.compiled.Runnable() && w.loader.Language != sandbox.Python:
		status = editor.Progress(say.Text{EN: "Compiling…", KO: "컴파일 중…"}, 0, 0)
	case j.check != nil && j.check.Diagnosing():
		status = editor.Progress(say.Text{EN: "A test failed. Finding out why…", KO: "틀린 테스트가 있습니다. 원인을 찾는 중…"}, 0, 0)
	case j.check != nil:
		done, total := j.check.Progress()
		status = editor.Progress(say.Text{EN: "{0} of {1} tests run", KO: "채점 중: {0} / {1}"}.With(say.N(done), say.N(total)), done, total)
	}
	return ui.Div("code-body code-running", status, ui.Button("button", w.stop, ui.Say(stop)).Test("code-stop")).Test("code-running")
}
