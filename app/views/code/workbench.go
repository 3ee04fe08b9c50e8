package code

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/player"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Workbench is an editor beside the results of its program. A Session that holds one passes on its
// Sync, Keys, Leave and Draw.
type Workbench struct {
	host   lab.Host
	puzzle Puzzle

	shelf    shelf
	revision int     // of the store, when the shelf was loaded
	guest    *string // a link's program, shown in place of the kept one
	problem  say.Text
	// A Check that is pressed while a file is being read is meant for that file.
	reading, checkWaits bool

	python python
	task   *task
	pane   pane

	verdict *verdict
	trial   trial
	steps   *steps
	player  *player.Player
}

// pane is what stands beside the editor while nothing runs.
type pane int

const (
	verdictPane pane = iota
	trialPane
	stepsPane
)

// NewWorkbench opens the program that the browser keeps under this name for the puzzle, or else the
// starter. The learner's own program has the name "".
func NewWorkbench(host lab.Host, puzzle Puzzle, name, starter string) *Workbench {
	item := store.Programs.Of(puzzle.About().Key())
	if name != "" {
		item = item.Of(name)
	}
	w := &Workbench{host: host, puzzle: puzzle, shelf: shelf{item: item, starter: starter}, revision: -1}
	w.python.refresh = host.Refresh
	w.player = player.New(host, func(k uint64) { w.steps.at = int(k) })
	return w
}

// Available reports whether the site was built with Python.
func Available() bool { return !browser.Live || browser.HasPython() }

// Source is the text in the editor.
func (w *Workbench) Source() string {
	if w.guest != nil {
		return *w.guest
	}
	return w.shelf.program
}

// Passed reports whether the text in the editor has passed every test.
func (w *Workbench) Passed() bool {
	v := w.currentVerdict()
	return v != nil && v.name() == string(probe.Passed)
}

// Sync starts Python, takes up another tab's edits, and drops whatever was about another text.
func (w *Workbench) Sync() {
	if w.revision != store.Revision() && !w.shelf.unsaved {
		w.revision = store.Revision()
		w.shelf.load()
	}
	if browser.Live && Available() && w.python.state == unstarted {
		w.python.start()
	}
	if w.task != nil && w.task.source != w.Source() {
		w.cancel()
	}
	if w.steps != nil && w.steps.source != w.Source() {
		w.closeSteps()
	}
	if w.steps != nil {
		w.player.Sync(player.Position{Step: uint64(w.steps.at), Last: uint64(w.steps.trace.Last())})
	}
}

// Keys are the player's while stepping.
func (w *Workbench) Keys() []widget.Key {
	if w.pane != stepsPane || w.task != nil {
		return nil
	}
	return append(w.player.Keys(), widget.Bind(say.Text{EN: "Stop stepping", KO: "한 줄씩 실행 끝내기"}, w.leaveSteps, "Escape"))
}

// Leave stops whatever is running.
func (w *Workbench) Leave() {
	w.cancel()
	w.checkWaits = false
	w.player.Pause()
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
	case w.pane == stepsPane:
		results.Add(w.verdictBar(w.leaveSteps), w.drawSteps(), w.player.Narration(w.steps.sentence()), w.player.Draw())
	case w.pane == trialPane:
		results.Add(w.verdictBar(func() { w.pane = verdictPane }), w.drawTrial(), w.trialFoot())
	case w.verdict != nil && (w.currentVerdict() != nil || w.verdict.helpsToEdit()):
		results.Add(nil, w.drawVerdict(), w.verdictFoot())
	default:
		results.Add(ui.Div("code-body code-brief", brief, w.python.draw(), ui.P("soft small", limits)))
	}
	return ui.Div("workbench", w.drawEditor(), results, w.announcement()).ClassIf(w.pane == stepsPane, "stepping").Attr("tabindex", "-1")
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
