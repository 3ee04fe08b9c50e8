package code

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
)

// verdict is the end of a check. It has no report if the program could not be run.
type verdict struct {
	*task
	report *probe.Report
	blamed run.Result // the run that the verdict is about, if it did not simply finish
}

// redrawTime keeps a quick check from spending its time on drawing a progress bar.
const redrawTime = 150 * time.Millisecond

func (w *Workbench) check() {
	w.begin(say.Text{EN: "Checking…", KO: "채점 중…"}, func(t *task) {
		t.check, t.started, t.unfinished = w.judges.For("", t.loaded.Form == sandbox.Solution).Start(t.source), time.Now(), map[string]run.Result{}
		w.runBatch(t, t.started)
	})
}

func (w *Workbench) runBatch(t *task, drawn time.Time) {
	t.check.Plan(func(batch []string) { w.runPlanned(t, batch, drawn) })
}

func (w *Workbench) runPlanned(t *task, batch []string, drawn time.Time) {
	t.kit = t.check.Judge()
	if t.tooLong = len(batch) > 0 && time.Since(t.started) > mostCheckTime; t.tooLong || len(batch) == 0 {
		w.judge(t)
		return
	}
	batch, limit := underOneLimit(t.kit, batch)
	t.program.Run(batch, limit, func(runs []run.Result) {
		for i, result := range runs {
			t.check.Record(batch[i], result)
			if result.Ending == run.Undecided {
				t.unfinished[""] = result // for a report that has no failing input
			} else if result.Ending != run.Finished {
				t.unfinished[batch[i]] = result
			}
		}
		if time.Since(drawn) > redrawTime {
			drawn = time.Now()
			w.host.Refresh()
		}
		w.runBatch(t, drawn)
	})
}

func (w *Workbench) judge(t *task) {
	report := t.check.Report()
	w.verdict = &verdict{t, report, t.unfinished[report.Input]}
	w.end(verdictPane)
}

func (w *Workbench) currentVerdict() *verdict {
	if w.verdict == nil || w.verdict.source != w.Source() {
		return nil
	}
	return w.verdict
}

// name is the value of data-verdict.
func (v *verdict) name() string {
	switch {
	case v.report != nil:
		return string(v.report.Verdict)
	case v.loaded.Failure.Ending != run.BadSyntax:
		return string(probe.Unknown)
	case editor.Guess(v.source) != "" && editor.Guess(v.source) != listing.Python:
		return "language"
	}
	return "syntax"
}

// input is the failing input, or "".
func (v *verdict) input() string {
	if v.report == nil {
		return ""
	}
	return v.report.Input
}

// helpsToEdit reports whether the learner will want to go on reading it while they mend the program.
func (v *verdict) helpsToEdit() bool { return v.input() != "" || v.name() == "syntax" }

// line is the one to mark in the editor, or 0.
func (v *verdict) line() int {
	if v.name() == "syntax" {
		return v.loaded.Failure.Line
	}
	return v.blamed.Line
}

// title is the verdict in a judge's words.
func (v *verdict) title() say.Text {
	switch v.name() {
	case string(probe.Passed):
		return say.Text{EN: "Accepted", KO: "맞았습니다"}
	case string(probe.Wrong):
		return say.Text{EN: "Wrong answer", KO: "틀렸습니다"}
	case string(probe.Crash):
		return say.Text{EN: "Runtime error", KO: "런타임 에러"}
	case string(probe.Slow):
		return say.Text{EN: "Time limit exceeded", KO: "시간 초과"}
	case "syntax":
		return say.Text{EN: "Syntax error", KO: "컴파일 에러"}
	case "language":
		return say.Text{EN: "This looks like {0}", KO: "{0} 코드인 것 같습니다"}.With(editor.NameOf(editor.Guess(v.source)))
	}
	return say.Text{EN: "No verdict", KO: "판정하지 못했습니다"}
}

// hooked marks an element as the verdict, but only while that is about the text in the editor.
func (w *Workbench) hooked(n *ui.Node) *ui.Node {
	if v := w.currentVerdict(); v != nil {
		n.Test("code-verdict").Attr("data-verdict", v.name()).Attr("data-input", v.input())
		browser.KeepSpaces(".workbench [data-verdict]", "data-input", v.input())
	}
	return n
}

func (w *Workbench) drawVerdict() *ui.Node {
	v := w.verdict
	body := ui.Div("code-body", ui.If(w.currentVerdict() == nil, ui.P("code-stale", say.Text{
		EN: "This is about your program before the last edit. Press Check to judge it as it is now.",
		KO: "수정하기 전의 코드에 대한 결과입니다. 지금 코드의 결과를 보려면 다시 채점하세요.",
	}).Test("code-stale"))).Attr("tabindex", "0").Group(say.Text{EN: "Verdict", KO: "채점 결과"})
	if v.report == nil {
		return w.hooked(body.Add(w.drawRefusal(v)))
	}
	return w.hooked(body.Add(v.report.Draw(probe.Options{
		Note: ui.Div("", ui.If(v.loaded.Form == sandbox.OtherSolution, v.missingMethod()), w.editor.Explain(v.program, v.blamed),
			ui.If(v.tooLong && v.input() == "", ui.P("code-explanation", checkTooLong))),
		Show: w.tryOn,
		Link: func(to link.State, label say.Text) *ui.Node { return w.linkTo("", to, label) },
	})))
}

func (t *task) missingMethod() *ui.Node {
	if t.program.Method == "" {
		return ui.P("code-explanation", say.Text{
			EN: "LeetCode does not set this problem, so nothing calls your <code>class Solution</>. Read the input and print the answer.",
			KO: "LeetCode에 없는 문제라서 <code>class Solution</>은 호출되지 않습니다. 입력을 직접 읽고 답을 출력하세요.",
		})
	}
	return ui.P("code-explanation", say.Text{
		EN: "Your <code>class Solution</> has no method <code>{0}</>, which is the one that LeetCode calls for this problem.",
		KO: "이 문제에서 LeetCode가 호출하는 <code>{0}</> 메서드가 <code>class Solution</>에 없습니다.",
	}.With(t.program.Method))
}

// quotedLine repeats the line that Python refused, which on a phone may be out of sight.
func (v *verdict) quotedLine() *ui.Node {
	lines := strings.Split(v.source, "\n")
	if v.loaded.Failure.Line < 1 || v.loaded.Failure.Line > len(lines) {
		return nil
	}
	return ui.El("pre", "code-quote", ui.Text(say.Short(lines[v.loaded.Failure.Line-1], 200)))
}

// drawRefusal is the verdict on a program that could not be run at all.
func (w *Workbench) drawRefusal(v *verdict) *ui.Node {
	heading := ui.El("h2", "", ui.Say(v.title())).ClassIf(v.name() == "syntax", "bad")
	if v.name() != "language" {
		return ui.Div("code-refusal", heading, w.editor.Explain(v.program, v.loaded.Failure), v.quotedLine())
	}
	return ui.Div("code-refusal", heading,
		ui.P("soft", say.Text{
			EN: "Only Python runs in the page. Any other language gets the same tests and the same diagnosis on your own computer.",
			KO: "이 화면에서는 Python만 실행됩니다. 다른 언어도 내 컴퓨터에서 똑같이 채점하고 진단받을 수 있습니다.",
		}),
		w.anotherLanguage(say.Text{EN: "Go to Another language", KO: "다른 언어 탭으로 가기"}),
	)
}

func (w *Workbench) verdictFoot() *ui.Node {
	v := w.verdict
	if v.input() == "" {
		return nil
	}
	return ui.Div("code-actions", w.watchLink(v.kit, v.input()))
}

func (w *Workbench) watchLink(kit *probe.Judge, stdin string) *ui.Node {
	return w.linkTo("button", kit.Watch(stdin), say.Text{EN: "Watch the correct solution", KO: "올바른 풀이 과정 보기"}).Test("code-watch")
}

// verdictBar heads the other panes with the way back, and with the verdict in short.
func (w *Workbench) verdictBar(back func()) *ui.Node {
	var short *ui.Node
	if v := w.currentVerdict(); v != nil {
		short = w.hooked(ui.Span("soft", ui.Say(v.title())))
	}
	return ui.Div("code-bar",
		ui.Button("text-button code-back", back, ui.Icon(ui.Previous), ui.Say(say.Text{EN: "Back", KO: "돌아가기"})).Test("code-back"),
		short,
	)
}

// announcement tells a screen reader the verdict, since the focus stays where Check was pressed.
func (w *Workbench) announcement() *ui.Node {
	region := ui.Div("visually-hidden").Attr("role", "status")
	if v := w.currentVerdict(); v != nil && w.task == nil {
		region.Add(ui.Say(v.title()))
	}
	return region
}
