package code

import (
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mend"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// hint is the search for a small change that mends a program, and how much of it has been shown.
type hint struct {
	searched bool
	change   *mend.Change // nil if none was found
	whole    bool         // the change is on show, and not only its line
}

func (h hint) line() int {
	if h.change == nil {
		return 0
	}
	return h.change.Line
}

// hintPatience is how long the search for a hint may go on.
const hintPatience = 20 * time.Second

var searching = say.Text{EN: "Trying small changes…", KO: "조금씩 고쳐서 실행해 보는 중…"}

func (w *Workbench) findHint(v *verdict) {
	search := mend.Search{Judge: v.report.Judge, Source: v.source, Failing: v.input(), Patience: hintPatience}
	if w.traced.of == v && w.table.Open() {
		search.Used = w.table.Trace().UsedLines()
	}
	program := v.program
	search.Run = func(source string, inputs []string, limit time.Duration, done func([]run.Result)) {
		if source == program.Source {
			program.Run(inputs, limit, done)
			return
		}
		// Its imports are loaded as it compiles, which must not count against a run's tight limit.
		program.Source = source
		program.Compile(func(compiled sandbox.Compiled) {
			if compiled.Runnable() {
				program.Run(inputs, limit, done)
			} else {
				done([]run.Result{compiled.Failure})
			}
		})
	}
	w.job = &job{subject: v.subject, words: searching, aside: true}
	search.Find(func(change *mend.Change) {
		v.hint, w.hinted = hint{searched: true, change: change}, w.hinted || change != nil
		w.end(w.pane)
	})
}

// hintButton is offered for Python alone, since each change to a C++ program would take a compile.
func (w *Workbench) hintButton(v *verdict) *ui.Node {
	number, ask := "1", func() { w.findHint(v) }
	switch {
	case v.language != listing.Python || v.input() == "" || v != w.currentVerdict():
		return nil
	case v.hint.whole || v.hint.searched && v.hint.change == nil:
		return nil
	case v.hint.searched:
		number, ask = "2", func() {
			v.hint.whole = true
			w.host.FocusSoon(".code-hint")
		}
	}
	return drill.Button("button", ask, ui.Say(say.Text{EN: "Hint {0} of 2", KO: "힌트 {0}/2"}.With(number))).Disabled(w.job != nil).Test("code-hint")
}

func (w *Workbench) drawHint(v *verdict) *ui.Node {
	box := ui.Div("code-hint").Attr("role", "status").Attr("tabindex", "-1")
	switch h := v.hint; {
	case w.job != nil && w.job.words == searching:
		box.Add(ui.P("soft", searching), ui.Button("text-button", w.stop, ui.Say(say.Text{EN: "Stop", KO: "중단"})).Test("code-stop"))
	case h.whole:
		head, old, replacement, tail := h.change.Parts(v.source)
		line := func(sign, tag, text string) *ui.Node {
			return ui.El("code", "", ui.Text(sign+head), ui.El(tag, "", ui.Text(text)), ui.Text(tail))
		}
		box.Add(ui.P("", say.Text{
			EN: "With this change to <b>line {0}</>, all {1} tests passed. Can you see why?", KO: "<b>{0}번째 줄</>을 이렇게 고치면 테스트 {1}개를 모두 통과합니다. 왜 그럴까요?",
		}.With(say.N(h.line()), say.N(len(v.report.Judge.Tests)))), line("− ", "del", old), line("+ ", "ins", replacement).Test("code-hint-change"))
	case h.change != nil:
		box.Add(ui.P("", say.Text{
			EN: "Look at <b>line {0}</>. One small change there passes every test.", KO: "<b>{0}번째 줄</>을 보세요. 이 줄을 조금만 고치면 모든 테스트를 통과합니다.",
		}.With(say.N(h.line()))).Test("code-hint-line"))
	case h.searched:
		box.Add(ui.P("", say.Text{
			EN: "None of the small changes that we tried passes every test. Follow your table on this input, and check each value by hand.",
			KO: "한 군데만 고쳐서 모든 테스트를 통과하는 방법은 찾지 못했습니다. 이 입력에서 테이블의 값을 하나씩 손으로 확인해 보세요.",
		}).Test("code-hint-none"))
	}
	return box
}
