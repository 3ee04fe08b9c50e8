package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/app/views/editor"
)

// conclude makes a submission the verdict.
func (w *Workbench) conclude(v *submission) {
	if v.check != nil {
		v.report = v.check.Report()
		v.stdin, v.run = v.report.Input, v.report.Run
	}
	w.verdict, w.trying, w.stepping = v, false, false
	if v.passed() && !w.editor.FromLink() {
		passOf(w.host.Work(), w.task.Name).Put(string(v.Language))
	}
	w.job, w.doing = nil, say.Text{}
	// The recording of a run that was cut short would take as long again, so it waits to be asked for.
	if v.Language == listing.Python && w.tracedInput(v) != "" && !v.stopped && !v.run.Ending.CutShort() {
		w.traceVerdict(v)
	}
	w.host.Refresh()
	if w.host.Narrow() {
		browser.After(0, func() { browser.Reveal(".code-results h2") })
	}
}

// showsVerdict holds after an edit too, if the learner will want to go on reading while they mend the program.
func (w *Workbench) showsVerdict() bool {
	v := w.verdict
	return w.holds(v) || v != nil && v.Language == w.editor.Language() && (v.stdin != "" || v.name() == badSyntax)
}

// These values of data-verdict are besides those of a report.
const (
	badSyntax     = "syntax"
	otherLanguage = "language"
)

func (v *submission) name() string {
	switch {
	case v.report != nil:
		return string(v.report.Verdict)
	case !Runs(v.Language), v.looksLike() != "" && !Runs(v.looksLike()):
		return otherLanguage
	case v.run.Ending == run.BadSyntax:
		return badSyntax
	}
	return string(probe.Unknown)
}

// looksLike returns the language of a program that did not compile because it is in another, or "".
func (v *submission) looksLike() listing.Language {
	if v.run.Ending != run.BadSyntax {
		return ""
	}
	if guess := editor.Guess(v.Source); guess != editor.Family(v.Language) {
		return guess
	}
	return ""
}

func (v *submission) passed() bool { return v.name() == string(probe.Passed) }

// title is the verdict in a judge's words.
func (v *submission) title() say.Text {
	switch {
	case v.looksLike() != "":
		return say.Text{EN: "This looks like {0}", KO: "{0} 코드인 것 같습니다"}.With(editor.NameOf(v.looksLike()))
	case v.stdin != "":
		return probe.FailureName(v.run.Ending)
	case v.passed():
		return say.Text{EN: "Accepted", KO: "맞았습니다"}
	case v.name() == badSyntax:
		return say.Text{EN: "Compile error", KO: "컴파일 에러"}
	}
	return say.Text{EN: "No verdict", KO: "판정하지 못했습니다"}
}

// hooked marks an element as the verdict, but only while that is about the text in the editor.
func (w *Workbench) hooked(n *ui.Node) *ui.Node {
	if v := w.verdict; w.holds(v) {
		n.Test("code-verdict").Attr("data-verdict", v.name()).Attr("data-input", v.stdin)
		browser.KeepSpaces(".workbench [data-verdict]", "data-input", v.stdin)
	}
	return n
}

func (w *Workbench) drawVerdict() *ui.Node {
	v := w.verdict
	body := ui.Div("code-body code-column", ui.If(!w.holds(v), ui.P("code-stale", say.Text{
		EN: "This is from before your last change. Press Check to judge the program as it is now.",
		KO: "바꾸기 전의 결과입니다. 지금 코드의 결과를 보려면 다시 채점하세요.",
	}).Test("code-stale"))).Attr("tabindex", "0").Group(say.Text{EN: "Verdict", KO: "채점 결과"})
	if v.report == nil {
		return body.Add(w.hooked(w.drawRefusal(v)))
	}
	options := probe.Options{Show: w.tryOn}
	if w.task.Listing == "" { // or a listing would be likened to itself
		options.Link = w.linkTo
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
		links.Add(ui.If(v.stdin != "", w.watchLink(v.report.Judge, stdin)), w.stepButton("", stdin))
	}
	if !w.showsTable() {
		return body.Add(ui.Div("code-more", nil, links))
	}
	return body.Add(ui.Div("code-more", w.tableTitle(), links), w.table.Draw())
}

// onward offers the next task after a pass, and check.py where the page cannot tell.
func (w *Workbench) onward(v *submission) *ui.Node {
	switch {
	case v.passed() && w.task.Next != nil:
		return w.task.Next()
	case v.name() == string(probe.Unknown) && w.task.elsewhere != nil:
		return w.task.elsewhere.RunnerLink()
	}
	return nil
}

func (w *Workbench) notes(v *submission) *ui.Node {
	notes := ui.Div("")
	if v.passed() {
		return notes
	}
	switch {
	case v.compiled.Form != sandbox.OtherSolution:
	case v.Method == "":
		notes.Add(ui.P("code-explanation", say.Text{
			EN: "Under these rules nothing calls your <code>class Solution</>. Read the input and print the answer.",
			KO: "이 채점 규칙에서는 <code>class Solution</>을 호출하지 않습니다. 입력을 직접 읽고 답을 출력하세요.",
		}))
	default:
		notes.Add(ui.P("code-explanation", say.Text{
			EN: "Your <code>class Solution</> has no method <code>{0}</>, which is the one that LeetCode calls for this problem.",
			KO: "이 문제에서 LeetCode가 호출하는 <code>{0}</> 메서드가 <code>class Solution</>에 없습니다.",
		}.With(v.Method)))
	}
	isFinding := v.run.Ending == run.Finished && v.run.Fault != run.NoFault
	return notes.Add(ui.If(!isFinding, w.editor.Explain(v.Program, v.run)), ui.If(v.stopped && v.stdin == "", ui.P("code-explanation", say.Text{
		EN: "The check was stopped before its last test. It gets a minute in the browser, which is slower than a judge.",
		KO: "마지막 테스트까지 가기 전에 채점을 멈췄습니다. 브라우저는 채점기보다 느리고, 채점은 1분까지만 합니다.",
	})))
}

// drawRefusal is the verdict on a program that could not be run at all.
func (w *Workbench) drawRefusal(v *submission) *ui.Node {
	refusal := ui.Div("code-padded", ui.H2("", v.title()).ClassIf(v.name() == badSyntax, "bad"))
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
	lines, number := strings.Split(v.Source, "\n"), v.run.Line
	if refusal.Add(w.editor.Explain(v.Program, v.run)); number >= 1 && number <= len(lines) {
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
	if w.holds(w.verdict) && w.job == nil {
		region.Add(ui.Say(w.verdict.title()))
	}
	return region
}
