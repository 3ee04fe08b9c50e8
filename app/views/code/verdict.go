package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/app/views/editor"
)

// verdict is the end of a check. It has no report if the program could not be run.
type verdict struct {
	*job
	report  *probe.Report
	stopped bool // the check was ended before it was over
	hint    hint
}

func (w *Workbench) conclude(v *verdict) {
	w.verdict, w.job, w.pane = v, nil, verdictPane
	if v.name() == string(probe.Passed) && !w.editor.FromLink() {
		passOf(w.host.Work(), w.task.Name).Put(string(v.language))
	}
	// The recording of a run that was cut short would take as long again, so it waits to be asked for.
	if v.language == listing.Python && w.tracedInput(v) != "" && !v.stopped && !v.report.Run.Ending.CutShort() {
		w.traceVerdict(v)
	}
	w.host.Refresh()
	if w.host.Narrow() {
		browser.After(0, func() { browser.Reveal(".code-results h2") })
	}
}

func (w *Workbench) currentVerdict() *verdict {
	if w.verdict == nil || w.verdict.subject != w.subject() {
		return nil
	}
	return w.verdict
}

// showsVerdict holds after an edit too, if the learner will want to go on reading while they mend the program.
func (w *Workbench) showsVerdict() bool {
	v := w.verdict
	return v != nil && (v == w.currentVerdict() || v.language == w.editor.Language() && (v.input() != "" || v.name() == badSyntax))
}

// These values of data-verdict are besides those of a report.
const (
	badSyntax     = "syntax"
	otherLanguage = "language"
)

func (v *verdict) name() string {
	switch {
	case v.report != nil:
		return string(v.report.Verdict)
	case !Runs(v.language), v.looksLike() != "" && !Runs(v.looksLike()):
		return otherLanguage
	case v.compiled.Failure.Ending == run.BadSyntax:
		return badSyntax
	}
	return string(probe.Unknown)
}

// looksLike returns the language of a program that did not compile because it is in another, or "".
func (v *verdict) looksLike() listing.Language {
	if v.compiled.Failure.Ending != run.BadSyntax {
		return ""
	}
	if guess := editor.Guess(v.source); guess != editor.Family(v.language) {
		return guess
	}
	return ""
}

// input is the failing input, or "".
func (v *verdict) input() string {
	if v.report == nil {
		return ""
	}
	return v.report.Input
}

// failure is the compile or the run that the verdict is about.
func (v *verdict) failure() run.Result {
	if v.report == nil {
		return v.compiled.Failure
	}
	return v.report.Run
}

// title is the verdict in a judge's words.
func (v *verdict) title() say.Text {
	if guess := v.looksLike(); guess != "" {
		return say.Text{EN: "This looks like {0}", KO: "{0} 코드인 것 같습니다"}.With(editor.NameOf(guess))
	}
	switch {
	case v.input() != "":
		return probe.FailureName(v.report.Run.Ending)
	case v.name() == string(probe.Passed):
		return say.Text{EN: "Accepted", KO: "맞았습니다"}
	case v.name() == badSyntax:
		return say.Text{EN: "Compile error", KO: "컴파일 에러"}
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
	body := ui.Div("code-body code-column", ui.If(w.currentVerdict() == nil, ui.P("code-stale", say.Text{
		EN: "This is from before your last change. Press Check to judge the program as it is now.",
		KO: "바꾸기 전의 결과입니다. 지금 코드의 결과를 보려면 다시 채점하세요.",
	}).Test("code-stale"))).Attr("tabindex", "0").Group(say.Text{EN: "Verdict", KO: "채점 결과"})
	if v.report == nil {
		return body.Add(w.hooked(w.drawRefusal(v)))
	}
	options := probe.Options{Show: w.tryOn}
	if w.task.Listing == "" { // or a listing would be likened to itself
		options.Link = func(to link.State, label say.Text) *ui.Node { return w.linkTo("", to, label) }
	}
	body.Add(w.hooked(ui.Div("report",
		v.report.Head(w.notes(v)),
		ui.Div("code-findings", ui.Div("", v.report.Body(options)), ui.Div("code-asks", w.hintButton(v), w.onward(v))),
		w.drawHint(v),
	)))
	links := ui.Div("code-links")
	if title := (say.Text{EN: "See all the runs", KO: "실행 결과 모두 보기"}); v.report.Pictures() != nil {
		open := func() {
			w.host.Overlay().OpenDialog(title, func() *ui.Node { return ui.Div("report", v.report.Pictures()) })
		}
		links.Add(ui.Button("", open, ui.Say(title)).Test("code-more"))
	}
	if stdin := w.tracedInput(v); stdin != "" {
		links.Add(ui.If(v.input() != "", w.watchLink(v.report.Judge, stdin)), w.stepButton("", stdin))
	}
	if !w.showsTable() {
		return body.Add(ui.Div("code-more", nil, links))
	}
	return body.Add(ui.Div("code-more", w.tableTitle(), links), w.table.Draw())
}

// onward offers the next task after a pass, and check.py where the page cannot tell.
func (w *Workbench) onward(v *verdict) *ui.Node {
	switch {
	case v.name() == string(probe.Passed) && w.task.Next != nil:
		return w.task.Next()
	case v.name() == string(probe.Unknown) && w.task.elsewhere != nil:
		return w.task.elsewhere.RunnerLink()
	}
	return nil
}

func (w *Workbench) notes(v *verdict) *ui.Node {
	notes := ui.Div("")
	if v.report.Verdict == probe.Passed {
		return notes
	}
	switch {
	case v.compiled.Form != sandbox.OtherSolution:
	case v.program.Method == "":
		notes.Add(ui.P("code-explanation", say.Text{
			EN: "Under these rules nothing calls your <code>class Solution</>. Read the input and print the answer.",
			KO: "이 채점 규칙에서는 <code>class Solution</>을 호출하지 않습니다. 입력을 직접 읽고 답을 출력하세요.",
		}))
	default:
		notes.Add(ui.P("code-explanation", say.Text{
			EN: "Your <code>class Solution</> has no method <code>{0}</>, which is the one that LeetCode calls for this problem.",
			KO: "이 문제에서 LeetCode가 호출하는 <code>{0}</> 메서드가 <code>class Solution</>에 없습니다.",
		}.With(v.program.Method)))
	}
	isFinding := v.report.Run.Ending == run.Finished && v.report.Run.Fault != run.NoFault
	return notes.Add(ui.If(!isFinding, w.editor.Explain(v.program, v.report.Run)), ui.If(v.stopped && v.input() == "", ui.P("code-explanation", say.Text{
		EN: "The check was stopped before its last test. It gets a minute in the browser, which is slower than a judge.",
		KO: "마지막 테스트까지 가기 전에 채점을 멈췄습니다. 브라우저는 채점기보다 느리고, 채점은 1분까지만 합니다.",
	})))
}

// drawRefusal is the verdict on a program that could not be run at all.
func (w *Workbench) drawRefusal(v *verdict) *ui.Node {
	refusal := ui.Div("code-padded", ui.El("h2", "", ui.Say(v.title())).ClassIf(v.name() == badSyntax, "bad"))
	switch guess := v.looksLike(); {
	case v.judges == nil && !v.problem.IsZero():
		return refusal.Add(ui.P("", v.problem))
	case Runs(guess) && w.task.Language == "":
		return refusal.Add(ui.Div("", ui.Button("button primary", func() {
			w.editor.Pick(guess)
			w.check()
		}, ui.Say(say.Text{EN: "Check it as {0}", KO: "{0} 코드로 채점하기"}.With(guess.Name()))).Test("code-switch")))
	case guess != "" && w.task.elsewhere != nil:
		return refusal.Add(w.task.elsewhere.Steps(guess))
	}
	// The line is quoted because on a phone it may be out of sight.
	lines, number := strings.Split(v.source, "\n"), v.failure().Line
	if refusal.Add(w.editor.Explain(v.program, v.failure())); number >= 1 && number <= len(lines) {
		refusal.Add(ui.El("pre", "code-quote", ui.Text(say.Short(lines[number-1], 200))))
	}
	return refusal.Add(ui.Div("", w.onward(v)))
}

func (w *Workbench) watchLink(judge *probe.Judge, stdin string) *ui.Node {
	switch {
	case w.task.Watch != nil:
		return w.task.Watch(stdin)
	case judge.CanWatch():
		return diagnosis.WatchLink(w.host, judge, stdin).Test("code-watch")
	}
	return nil
}

// announcement tells a screen reader the verdict, since the focus stays where Check was pressed.
func (w *Workbench) announcement() *ui.Node {
	region := ui.Div("visually-hidden").Attr("role", "status")
	if v := w.currentVerdict(); v != nil && (w.job == nil || w.job.aside) {
		region.Add(ui.Say(v.title()))
	}
	return region
}
