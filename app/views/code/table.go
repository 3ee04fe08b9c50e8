package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/table"
)

// tracedRun is the run that the table shows.
type tracedRun struct {
	source string
	input  say.Text // its name
	of     *verdict // nil for a run on the learner's own input
}

var recording = say.Text{EN: "Drawing your table…", KO: "테이블을 그리는 중…"}

// traceFailure opens the table at the step that decided a verdict. The verdict stays on show meanwhile.
func (w *Workbench) traceFailure(v *verdict) {
	w.job = &job{subject: v.subject, words: recording, aside: true, compiled: v.compiled}
	w.table.Close()
	failure := table.Failure{Input: v.report.Input, Passing: v.report.Nearest, Prefixes: func(stdin string) []string { return prefixAnswers(v.report.Judge, stdin) }}
	w.table.RunFailure(v.program, failure, func() {
		w.traced = tracedRun{v.source, v.report.Judge.Name(v.report.Input), v}
		w.end(w.pane)
	})
}

// mostPrefixes bounds the work of answering each prefix of an input.
const mostPrefixes = 200

// prefixAnswers returns nil unless each prefix is an input that the judge could give.
func prefixAnswers(judge *probe.Judge, stdin string) (answers []string) {
	input := strings.TrimSuffix(stdin, "\n")
	for i := range input {
		answer, legal := judge.Expected(input[:i+1] + "\n")
		if !legal || len(input) > mostPrefixes {
			return nil
		}
		answers = append(answers, answer)
	}
	return answers
}

// stepOn gives the whole pane to the table of a run on one input.
func (w *Workbench) stepOn(stdin string) {
	v := w.currentVerdict()
	switch w.host.FocusSoon(".code-results"); {
	case v == nil || v.input() != stdin:
		w.begin(recording, []string{stdin}, func(j *job) {
			w.table.Run(j.program, stdin, func() {
				w.traced = tracedRun{source: j.source, input: say.Text{EN: "your input", KO: "내 입력"}}
				w.end(tablePane)
			})
		})
		return
	case w.traced.of != v && (w.job == nil || w.job.words != recording):
		w.cancel()
		w.traceFailure(v)
	}
	w.pane = tablePane
}

func (w *Workbench) leaveTable() {
	w.table.Rest()
	if w.pane = verdictPane; w.traced.of == nil && w.trial.done != nil {
		w.pane = trialPane
	}
}

func (w *Workbench) stepButton(stdin string) *ui.Node {
	return ui.If(w.editor.Language() == listing.Python,
		ui.Button("button", func() { w.stepOn(stdin) }, ui.Icon(ui.Expand), ui.Say(say.Text{EN: "Step through it", KO: "한 단계씩 보기"})).Test("code-step"))
}

// tracesAtOnce leaves out a run that was cut short, whose recording would take as long again.
func (v *verdict) tracesAtOnce() bool {
	return v.language == listing.Python && v.input() != "" && !v.stopped && v.report.Run.Ending <= run.Crashed
}

func (w *Workbench) showsTable() bool {
	covered := w.asksElsewhere() || w.job != nil && !w.job.aside || !Runs(w.editor.Language())
	return !covered && w.table.Open() && (w.pane == tablePane || w.pane == verdictPane && w.showsVerdict() && w.traced.of == w.verdict)
}

func (w *Workbench) drawTable() *ui.Node {
	title := say.Text{EN: "Your own table, on {0}", KO: "내 코드의 테이블 · {1}"}.With(w.traced.input.EN, w.traced.input.KO)
	return ui.Div("code-traced", ui.El("h3", "", ui.Say(title)), w.table.Draw()).Test("code-table")
}
