package code

import (
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mend"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/views/editor"
)

// hintPatience is how long the search for a hint may go on.
const hintPatience = 20 * time.Second

var searching = say.Text{EN: "Trying small changes…", KO: "조금씩 고쳐서 실행해 보는 중…"}

// nextHint looks for a small change that mends the program, and shows its line. Asked again, it shows the change.
func (w *Workbench) nextHint() {
	v := w.verdict
	if v.hints == 1 {
		v.hints = 2
		w.host.FocusSoon(".code-hint")
		return
	}
	search := mend.Search{Judge: v.report.Judge, Source: v.Source, Failing: v.stdin, Patience: hintPatience}
	if w.traced == v && w.table.Open() {
		search.Used = w.table.Trace().UsedLines()
	}
	search.Run = func(source string, inputs []string, limit time.Duration, done func([]run.Result)) {
		changed := v.Program
		changed.Source = source
		changed.Run(inputs, limit, done)
	}
	w.doing = searching
	search.Find(func(change *mend.Change) {
		if v.hints = 1; change != nil {
			v.change, w.Hinted = *change, true
		}
		w.End()
	})
}

// hintButton is offered for Python alone, since each change to a C++ program would take a compile.
func (w *Workbench) hintButton(v *submission) *ui.Node {
	another := v.hints == 0 || v.hints == 1 && v.change.Line > 0
	label := say.Text{EN: "Hint {0} of 2", KO: "힌트 {0}/2"}.With(say.N(v.hints + 1))
	return ui.If(another && v.Language == listing.Python && v.stdin != "" && w.holds(v),
		drill.Button("button", w.nextHint, ui.Say(label)).Disabled(!w.doing.IsZero()).Test("code-hint"))
}

func (w *Workbench) drawHint(v *submission) *ui.Node {
	box := ui.Div("code-hint").Attr("role", "status").Attr("tabindex", "-1")
	switch {
	case w.doing == searching:
		box.Add(ui.P("soft", searching), editor.StopButton("text-button", w.stop))
	case v.hints == 2:
		head, old, replacement, tail := v.change.Parts(v.Source)
		line := func(sign, tag, text string) *ui.Node {
			return ui.El("code", "", ui.Text(sign+head), ui.El(tag, "", ui.Text(text)), ui.Text(tail))
		}
		box.Add(ui.P("", say.Text{
			EN: "With this change to <b>line {0}</>, all {1} tests passed. Can you see why?", KO: "<b>{0}번째 줄</>을 이렇게 고치면 테스트 {1}개를 모두 통과합니다. 왜 그럴까요?",
		}.With(say.N(v.change.Line), say.N(len(v.report.Judge.Tests)))), line("− ", "del", old), line("+ ", "ins", replacement).Test("code-hint-change"))
	case v.change.Line > 0:
		box.Add(ui.P("", say.Text{
			EN: "Look at <b>line {0}</>. One small change there passes every test.", KO: "<b>{0}번째 줄</>을 보세요. 이 줄을 조금만 고치면 모든 테스트를 통과합니다.",
		}.With(say.N(v.change.Line))).Test("code-hint-line"))
	case v.hints == 1:
		box.Add(ui.P("", say.Text{
			EN: "None of the small changes that we tried passes every test. Follow your table on this input, and check each value by hand.",
			KO: "한 군데만 고쳐서 모든 테스트를 통과하는 방법은 찾지 못했습니다. 이 입력에서 테이블의 값을 하나씩 손으로 확인해 보세요.",
		}).Test("code-hint-none"))
	}
	return box
}
