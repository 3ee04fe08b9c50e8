package code

import (
	"time"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
)

// task is a check, a run or a recording that is under way.
type task struct {
	source  string
	words   say.Text
	program sandbox.Program
	loaded  sandbox.Compiled
	kit     *probe.Judge // whose rules apply to the program

	check      *probe.Check // nil unless it is one
	started    time.Time
	tooLong    bool                  // the check was given up
	unfinished map[string]run.Result // by input, the check's runs that did not simply finish
}

// begin compiles the text in the editor, and goes on if it can be run. If not, that is its verdict.
func (w *Workbench) begin(words say.Text, run func(*task)) {
	if w.task != nil { // as on a double click
		return
	}
	kit := w.judges[0]
	t := &task{source: w.Source(), words: words, kit: kit, program: sandbox.Program{Language: sandbox.Python, Source: w.Source()}}
	t.program.Method = w.judges.Method()
	w.task = t
	w.loader.Load(sandbox.Python, func() {
		t.program.Compile(func(loaded sandbox.Compiled) {
			t.loaded, t.kit = loaded, w.judges.For("", loaded.Form == sandbox.Solution)[0]
			if loaded.Runnable() {
				run(t)
				return
			}
			w.verdict = &verdict{task: t}
			w.end(verdictPane)
		})
	})
}

func (w *Workbench) end(show pane) {
	w.task, w.pane = nil, show
	w.host.Refresh()
}

func (w *Workbench) cancel() {
	if w.task != nil {
		w.task = nil
		w.loader.Cancel()
		sandbox.Stop()
	}
}

// stop is the Stop button. A check that has already found something still reports it.
func (w *Workbench) stop() {
	t := w.task
	if w.cancel(); t != nil && t.check != nil && (t.check.Diagnosing() || len(t.check.Report().Findings) > 0) {
		w.judge(t)
	} else {
		w.host.Overlay().Toast(say.Text{EN: "Stopped.", KO: "실행을 중단했습니다."})
	}
	w.host.FocusSoon(".code-editor .primary")
}

func (w *Workbench) drawTask() *ui.Node {
	t := w.task
	status := editor.Progress(t.words, 0, 0)
	switch {
	case w.loader.Phase != sandbox.Ready:
		status = editor.DrawLoader(&w.loader)
	case t.check != nil && t.check.Diagnosing():
		status = editor.Progress(say.Text{EN: "A test failed. Finding out why…", KO: "틀린 테스트가 있습니다. 원인을 찾는 중…"}, 0, 0)
	case t.check != nil:
		done, total := t.check.Progress()
		status = editor.Progress(say.Text{EN: "{0} of {1} tests run", KO: "채점 중: {0} / {1}"}.With(say.N(done), say.N(total)), done, total)
	}
	return ui.Div("code-body code-running", status,
		ui.Button("button", w.stop, ui.Say(say.Text{EN: "Stop", KO: "중단"})).Test("code-stop"),
	).Test("code-running")
}
