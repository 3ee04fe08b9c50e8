package code

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/widget"
)

// Workbench is an editor beside the results of its program. A Session that holds one passes on its
// Sync, Keys, Leave and Draw.
type Workbench struct {
	host   lab.Host
	puzzle *lab.Puzzle
	judges probe.Judges

	editor *editor.Pane
	loader sandbox.Loader
	task   *task
	pane   pane

	verdict *verdict
	trial   trial
}

// pane is what stands beside the editor while nothing runs.
type pane int

const (
	verdictPane pane = iota
	trialPane
)

// NewWorkbench opens the program that the browser keeps under this name for the puzzle, or else the
// starter. The learner's own program has the name "".
func NewWorkbench(host lab.Host, judges probe.Judges, name, starter string) *Workbench {
	puzzle := host.Problem().Puzzle
	options := editor.Options{Name: puzzle.Key(), Language: listing.Python, Starter: func(listing.Language) string { return starter }, Linked: name == ""}
	if name != "" {
		options.Name += "." + name
	}
	return &Workbench{host: host, puzzle: puzzle, judges: judges, editor: editor.New(host, options), loader: sandbox.Loader{Refresh: host.Refresh}}
}

// Available reports whether the site was built with Python.
func Available() bool { return !browser.Live || browser.HasPython() }

// Source is the text in the editor.
func (w *Workbench) Source() string {
	return w.editor.Text()
}

// Passed reports whether the text in the editor has passed every test.
func (w *Workbench) Passed() bool {
	v := w.currentVerdict()
	return v != nil && v.name() == string(probe.Passed)
}

// Sync starts Python, takes up another tab's edits, and drops whatever was about another text.
func (w *Workbench) Sync() {
	w.editor.Sync()
	if browser.Live && Available() && w.loader.Phase == sandbox.Idle {
		w.loader.Load(sandbox.Python, nil)
	}
	if w.task != nil && w.task.source != w.Source() {
		w.cancel()
	}
}

// Keys are the player's while stepping.
func (w *Workbench) Keys() []widget.Key {
	return nil
}

// Leave stops whatever is running.
func (w *Workbench) Leave() {
	w.cancel()
}

// Draw shows the brief beside the editor until there is a result.
func (w *Workbench) Draw(brief *ui.Node) *ui.Node {
	if !Available() {
		return w.withoutPython()
	}
	results := ui.El("section", "card code-results").Label(say.Text{EN: "Results", KO: "결과"}).Attr("tabindex", "-1")
	switch {
	case w.task != nil:
		results.Add(w.drawTask())
	case w.pane == trialPane:
		results.Add(w.verdictBar(func() { w.pane = verdictPane }), w.drawTrial(), w.trialFoot())
	case w.verdict != nil && (w.currentVerdict() != nil || w.verdict.helpsToEdit()):
		results.Add(nil, w.drawVerdict(), w.verdictFoot())
	default:
		results.Add(ui.Div("code-body code-brief", brief, editor.DrawLoader(&w.loader), ui.P("soft small", editor.Limits)))
	}
	return ui.Div("workbench", w.drawEditor(), results, w.announcement()).Attr("tabindex", "-1")
}

func (w *Workbench) withoutPython() *ui.Node {
	return ui.Div("card code-absent",
		ui.El("h2", "", ui.Say(say.Text{EN: "This copy of Digitlab cannot run Python", KO: "이 사이트에서는 Python을 실행할 수 없습니다"})),
		ui.P("soft", say.Text{
			EN: "It was built without it. The script <code>check.py</> runs the same tests on your computer, and brings you to the same diagnosis.",
			KO: "Python 없이 빌드된 사이트입니다. <code>check.py</> 스크립트를 내려받으면 내 컴퓨터에서 똑같이 채점하고 진단받을 수 있습니다.",
		}),
		w.anotherLanguage(say.Text{EN: "Check with check.py", KO: "check.py로 채점하기"}),
	).Test("code-absent")
}

func (w *Workbench) anotherLanguage(label say.Text) *ui.Node {
	return w.linkTo("button primary", link.Of("view", "judge", "check", "run"), label).Test("code-another-language")
}

func (w *Workbench) linkTo(class string, state link.State, label say.Text) *ui.Node {
	return lab.Link(w.host, class, w.host.Path(), state, ui.Say(label))
}

func (w *Workbench) drawEditor() *ui.Node {
	var lit []editor.Line
	if v := w.currentVerdict(); v != nil {
		lit = append(lit, editor.Line{Number: v.line(), Mark: editor.Faulty})
	}
	check, busy := func() { w.editor.WhenRead(w.check) }, w.task != nil
	return w.editor.Draw(editor.Parts{Lit: lit, Run: check, Foot: ui.Div("code-actions",
		ui.Button("button primary", check, ui.Say(say.Text{EN: "Check", KO: "채점하기"})).Disabled(busy).Test("code-check"),
		ui.Button("button", func() { w.tryOn(w.trialInput()) }, ui.Say(say.Text{EN: "Run on my input", KO: "내 입력으로 실행"})).Disabled(busy).Test("code-try"),
	)})
}
