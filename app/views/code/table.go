package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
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

// tracedInput is the one that a verdict's table is drawn for: the failing input, or after a pass the sample.
func (w *Workbench) tracedInput(v *verdict) string {
	if v.name() == string(probe.Passed) {
		return asGiven(v.report.Judge, strings.TrimRight(w.task.Sample, "\n")+"\n")
	}
	return v.input()
}

// traceVerdict opens the table, after a failure at the step that decided it. The verdict stays on show meanwhile.
func (w *Workbench) traceVerdict(v *verdict) {
	judge, stdin := v.report.Judge, w.tracedInput(v)
	w.job = &job{subject: v.subject, words: recording, aside: true, compiled: v.compiled}
	done := func() {
		w.traced = tracedRun{v.source, judge.Name(stdin), v}
		w.end(w.pane)
	}
	if w.table.Close(); v.input() == "" {
		w.table.Run(v.program, stdin, done)
		return
	}
	prefixes := func(stdin string) []string { return prefixAnswers(judge, stdin) }
	w.table.RunFailure(v.program, table.Failure{Input: stdin, Passing: v.report.Nearest, Prefixes: prefixes}, done)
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
	w.trial.stepped = w.pane == trialPane
	switch w.host.FocusSoon(".code-results"); {
	case v == nil || w.tracedInput(v) != stdin:
		w.begin(recording, []string{stdin}, func(j *job) {
			w.table.Run(j.program, stdin, func() {
				w.traced = tracedRun{source: j.source, input: say.Text{EN: "your input", KO: "내 입력"}}
				w.end(tablePane)
			})
		})
		return
	case w.traced.of != v && (w.job == nil || w.job.words != recording):
		w.cancel()
		w.traceVerdict(v)
	}
	w.pane = tablePane
}

func (w *Workbench) leaveTable() {
	w.table.Rest()
	if w.pane = verdictPane; w.trial.stepped {
		w.pane = trialPane
	}
}

func (w *Workbench) stepButton(class, stdin string) *ui.Node {
	return ui.If(w.editor.Language() == listing.Python && stdin != "",
		ui.Button(class, func() { w.stepOn(stdin) }, ui.Say(say.Text{EN: "Step through it", KO: "한 단계씩 보기"})).Test("code-step"))
}

func (w *Workbench) showsTable() bool {
	covered := w.asksElsewhere() || w.job != nil && !w.job.aside || !Runs(w.editor.Language())
	return !covered && w.table.Open() && (w.pane == tablePane || w.pane == verdictPane && w.showsVerdict() && w.traced.of == w.verdict)
}

func (w *Workbench) tableTitle() *ui.Node {
	title := say.Text{EN: "Your own table, on {0}", KO: "내 코드의 테이블 · {1}"}.With(w.traced.input.EN, w.traced.input.KO)
	return ui.El("h3", "", ui.Say(title)).Test("code-table")
}
