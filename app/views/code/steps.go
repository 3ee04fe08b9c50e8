package code

import (
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

const (
	mostCalls      = 4
	mostCells      = 8
	mostPhoneCells = 6
)

// steps is Step through my code.
type steps struct {
	source string
	trace  *sandbox.Trace
	at     int
	from   pane
}

func (s *steps) now() sandbox.Step { return s.trace.Step(s.at, 1, mostCells) }

func (w *Workbench) stepButton(class string, kit *probe.Kit, stdin string) *ui.Node {
	words := say.Text{EN: "Step through my code", KO: "한 줄씩 실행"}
	if _, legal := kit.Expected(stdin); legal {
		name := kit.Name(stdin)
		words = say.Text{EN: "Step through my code on {0}", KO: "한 줄씩 실행: {1}"}.With(name.EN, name.KO)
	}
	return ui.Button(class, func() { w.stepOn(stdin) }, ui.Say(words)).Test("code-step")
}

func (w *Workbench) stepOn(stdin string) {
	w.begin(say.Text{EN: "Recording each line…", KO: "실행 과정을 기록하는 중…"}, func(t *task) {
		t.program.Trace(stdin, func(trace *sandbox.Trace) {
			w.steps = &steps{source: t.source, trace: trace, from: w.pane}
			w.host.FocusSoon(".workbench") // which also scrolls a phone to the line and the variables
			w.end(stepsPane)
		})
	})
}

func (w *Workbench) closeSteps() {
	if w.steps != nil {
		w.player.Pause()
		w.pane, w.steps = w.steps.from, nil
	}
}

func (w *Workbench) leaveSteps() {
	w.closeSteps()
	w.host.FocusSoon(".code-results .code-actions button")
}

func (s *steps) sentence() say.Text {
	var ending say.Text
	if s.at == s.trace.Last() {
		ending = s.ending()
	}
	step := s.now()
	line := say.N(step.Line)
	var words say.Text
	switch step.Event {
	case sandbox.Started:
		words = say.Text{
			EN: "Nothing has run yet. Each step runs one line, and lights what that line changed.",
			KO: "아직 실행하기 전입니다. 한 단계에 한 줄씩 실행하고, 그 줄이 바꾼 값을 표시합니다.",
		}
	case sandbox.Called:
		if len(step.Calls) > 0 {
			words = say.Text{EN: "The call <code>{0}</> begins.", KO: "<code>{0}</> 호출을 시작합니다."}.With(say.Short(step.Calls[0].Title, 50))
		}
	case sandbox.Returned:
		words = say.Text{EN: "Line {0} returns <code>{1}</>.", KO: "{0}번째 줄에서 함수가 끝납니다. 반환값은 <code>{1}</>입니다."}.With(line, step.Text)
	case sandbox.Raised:
		words = say.Text{EN: "Line {0} raises <code>{1}</>.", KO: "{0}번째 줄에서 예외가 발생합니다: <code>{1}</>"}.With(line, say.Short(step.Text, 70))
	default:
		words = s.lineSentence(step)
	}
	return say.Join(words, ending)
}

func (s *steps) lineSentence(step sandbox.Step) say.Text {
	var changes []string
	for _, v := range append(step.Locals, step.Globals...) {
		if v.Changed && v.IsTable {
			changes = append(changes, v.Name)
			continue
		}
		if v.Changed {
			changes = append(changes, v.Name+" = "+say.Short(v.Text, 24))
		}
		for _, cell := range v.Cells {
			if cell.Changed {
				changes = append(changes, v.Name+"["+labelOf(cell)+"] = "+say.Short(cell.Text, 24))
			}
		}
	}
	words := say.Text{EN: "Line {0} runs.", KO: "{0}번째 줄을 실행합니다."}
	switch {
	case len(changes) > 0:
		words = say.Text{EN: "Line {0} sets <write>{1}</>.", KO: "{0}번째 줄이 값을 정합니다: <write>{1}</>"}
	case step.Output != s.trace.Step(s.at-1, 0, 0).Output:
		words = say.Text{EN: "Line {0} runs, and the output grows.", KO: "{0}번째 줄을 실행했고, 출력이 늘었습니다."}
	}
	if len(changes) > 2 {
		changes = append(changes[:2], "…")
	}
	return words.With(say.N(step.Line), strings.Join(changes, ", "))
}

func (s *steps) ending() say.Text {
	switch s.trace.Result.Ending {
	case run.Finished:
		return say.Text{EN: "The program ends.", KO: "프로그램이 끝났습니다."}
	case run.Crashed:
		return say.Text{EN: "The program crashes.", KO: "런타임 에러로 끝났습니다."}
	case run.Undecided:
		return say.Text{EN: "The browser's Python could not follow it any further.", KO: "브라우저의 Python으로는 더 따라갈 수 없습니다."}
	}
	return say.Text{EN: "The recording ends here, though the program had not.", KO: "프로그램은 끝나지 않았지만 기록은 여기까지입니다."}
}

func (w *Workbench) drawSteps() *ui.Node {
	cells := mostCells
	if w.host.Narrow() {
		cells = mostPhoneCells
	}
	trace := w.steps.trace
	step := trace.Step(w.steps.at, mostCalls, cells)
	var cut *ui.Node
	if ending := trace.Result.Ending; ending != run.Finished && ending != run.Crashed && ending != run.Undecided {
		cut = ui.P("code-stale", say.Text{
			EN: "The run is too long to record whole. These are its first {0} steps.",
			KO: "실행이 너무 길어서 처음 {0}단계만 기록했습니다.",
		}.With(say.Grouped(trace.Last()))).Test("code-cut")
	}
	return ui.Div("code-body", cut, ui.Div("code-steps",
		ui.Div("code-memory",
			drawVariables(say.Text{EN: "In this call", KO: "지역 변수"}, step.Locals),
			drawVariables(say.Text{EN: "Variables", KO: "전역 변수"}, step.Globals),
			ui.If(len(step.Locals)+len(step.Globals) == 0, ui.P("soft", say.Text{EN: "No variables yet.", KO: "아직 변수가 없습니다."})),
		).Test("code-variables"),
		ui.Div("code-side", drawCalls(step), output(widget.OutputWord, step.Output, "code-output")),
	)).Attr("tabindex", "0").Group(say.Text{EN: "State of the program", KO: "프로그램의 상태"})
}

func drawVariables(title say.Text, variables []sandbox.Variable) *ui.Node {
	if len(variables) == 0 {
		return nil
	}
	plain, tables := ui.Div("code-values"), ui.Div("code-tables")
	for _, v := range variables {
		name := ui.Span("code-name", ui.Text(v.Name))
		if v.IsTable {
			tables.Add(ui.Div("code-table", name, drawCells(v)).Attr("data-name", v.Name))
		} else {
			plain.Add(ui.Div("code-value", name, drawValue(v.Text, v.Changed)).Attr("data-name", v.Name))
		}
	}
	return ui.Div("code-figure", ui.El("b", "", ui.Say(title)), plain, tables)
}

// drawValue uses <mark>, which screen readers can tell too.
func drawValue(text string, changed bool) *ui.Node {
	if changed {
		return ui.El("mark", "code-cell", ui.Text(text))
	}
	return ui.Span("code-cell", ui.Text(text))
}

func drawCells(v sandbox.Variable) *ui.Node {
	row := ui.Div("code-cells")
	if len(v.Cells) == 0 {
		return row.Add(ui.Span("soft", ui.Say(say.Text{EN: "empty", KO: "비어 있음"})))
	}
	more := func(count int) *ui.Node {
		return ui.If(count > 0, ui.Span("code-more", ui.Text("+"+say.Grouped(count))))
	}
	row.Add(more(v.Cells[0].Index))
	wide := false
	for _, cell := range v.Cells {
		wide = wide || isWide(cell.Text) || isWide(cell.Key)
		row.Add(ui.Div("", ui.Span("code-index", ui.Text(labelOf(cell))), drawValue(cell.Text, cell.Changed)))
	}
	return row.Add(more(v.Length-1-v.Cells[len(v.Cells)-1].Index)).ClassIf(wide, "downwards")
}

// isWide tells a cell whose list is better drawn downwards. Strings then line up, as a bomb's rows must.
func isWide(text string) bool {
	width := utf8.RuneCountInString(text)
	return width > 10 || width > 6 && strings.HasPrefix(text, "'")
}

func labelOf(cell sandbox.Cell) string {
	if cell.Key != "" {
		return say.Short(cell.Key, 20)
	}
	return say.N(cell.Index)
}

func drawCalls(step sandbox.Step) *ui.Node {
	list := ui.El("ol", "code-calls").Test("code-calls")
	for _, call := range step.Calls {
		from := say.Text{EN: "from line {0}", KO: "{0}번째 줄에서"}.With(say.N(call.Line))
		list.Add(ui.El("li", "", ui.El("code", "", ui.Text(say.Short(call.Title, 36))), ui.If(call.Line > 0, ui.Span("soft", ui.Say(from)))))
	}
	if hidden := step.Depth - len(step.Calls); hidden > 0 {
		list.Add(ui.El("li", "soft", ui.Say(say.Text{EN: "{0} more {0|call|calls}", KO: "호출 {0}개 더"}.With(say.Grouped(hidden)))))
	}
	list.Add(ui.El("li", "", ui.Say(say.Text{EN: "Main program", KO: "메인 코드"})))
	return ui.Div("code-figure", ui.El("b", "", ui.Say(say.Text{EN: "Call stack", KO: "호출 스택"})), list)
}
