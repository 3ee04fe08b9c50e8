package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var recording = say.Text{EN: "Drawing your table…", KO: "테이블을 그리는 중…"}

// tracedInput is the one that a verdict's table is drawn for: the failing input, or after a pass the sample.
func (w *Workbench) tracedInput(v *submission) string {
	if v.passed() {
		return asGiven(v.report.Judge, strings.TrimRight(w.task.Sample, "\n")+"\n")
	}
	return v.stdin
}

// traceVerdict opens the table, after a failure at the step that decided it. The verdict stays on show meanwhile.
func (w *Workbench) traceVerdict(v *submission) {
	w.doing, w.traced = recording, v
	if w.table.Close(); v.passed() {
		w.table.Run(v.Program, w.tracedInput(v), w.End)
	} else {
		w.table.RunFailure(v.Program, v.report, w.End)
	}
}

// stepOn gives the whole pane to the table of a run on one input.
func (w *Workbench) stepOn(stdin string) {
	switch w.host.FocusSoon(".code-results"); {
	case !w.holds(w.verdict) || w.tracedInput(w.verdict) != stdin:
		w.submit(recording, stdin, func(s *submission) {
			w.table.Run(s.Program, stdin, func() {
				w.traced, w.stepping = s, true
				w.End()
			})
		})
		return
	case w.traced != w.verdict || !w.table.Open() && w.doing != recording:
		w.cancel()
		w.traceVerdict(w.verdict)
	}
	w.stepping = true
}

func (w *Workbench) leaveTable() {
	w.table.Rest()
	w.stepping = false
}

func (w *Workbench) stepButton(class, stdin string) *ui.Node {
	return ui.If(w.editor.Language() == listing.Python && stdin != "",
		ui.Button(class, func() { w.stepOn(stdin) }, ui.Say(say.Text{EN: "Step through it", KO: "한 단계씩 보기"})).Test("code-step"))
}

func (w *Workbench) showsTable() bool {
	covered := w.asksElsewhere() || w.job != nil || !Runs(w.editor.Language())
	return !covered && w.table.Open() && (w.stepping || !w.trying && w.showsVerdict() && w.traced == w.verdict)
}

func (w *Workbench) tableTitle() *ui.Node {
	input := say.Text{EN: "your input", KO: "내 입력"}
	if w.traced.report != nil {
		input = w.traced.report.Judge.Name(w.tracedInput(w.traced))
	}
	return ui.H3("", say.Text{EN: "Your own table, on {0}", KO: "내 코드의 테이블 · {1}"}.With(input.EN, input.KO)).Test("code-table")
}
