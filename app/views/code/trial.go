package code

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// mostShown is how many characters of an output are drawn.
const mostShown = 2000

// trialText is the field of Run on my input. On a puzzle's page it starts as the page's own input.
func (w *Workbench) trialText() string {
	switch instance := w.host.Instance(); {
	case w.input != nil:
		return *w.input
	case instance.Puzzle != nil:
		return w.task.Judges()[0].Stdin(instance.Input)
	}
	return w.task.Sample
}

// trialInput is the field's text as a judge would give it. A word that only the puzzle's own field
// would take, such as the digits of a bomb, is written out.
func (w *Workbench) trialInput() string {
	text, puzzle := strings.TrimRight(w.trialText(), "\n"), w.host.Instance().Puzzle
	if puzzle != nil && text != "" && len(text) < 100 && !strings.ContainsAny(text, " \n") {
		_, legal := w.task.Judges()[0].Expected(text)
		if solved, err := puzzle.Open(link.Of(puzzle.InputKeys[0], text)); !legal && err == nil {
			text = puzzle.Spec.Linked(solved.Input())
		}
	}
	return text + "\n"
}

// asGiven adds the closing line of a judge that has one, if only that is missing.
func asGiven(judge *probe.Judge, stdin string) string {
	closed := judge.StdinOf(strings.TrimSuffix(stdin, "\n"))
	if _, legal := judge.Expected(closed); legal {
		return closed
	}
	return stdin
}

func (w *Workbench) tryOn(stdin string) {
	w.submit(say.Text{EN: "Running…", KO: "실행 중…"}, stdin, func(s *submission) {
		if w.holds(w.verdict) && w.verdict.report != nil {
			s.judges = probe.Judges{w.verdict.report.Judge} // the check has seen whose rules the program is written for
		}
		s.stdin = asGiven(s.judges[0], stdin)
		w.input = new(strings.TrimSuffix(s.stdin, "\n"))
		s.Run([]string{s.stdin}, timeLimit(s.judges[0], s.stdin), func(runs []run.Result) {
			s.run, w.trial, w.trying, w.stepping = runs[0], s, true, false
			w.host.FocusSoon(".code-results")
			w.End()
		})
	})
}

// showsTrial reports whether the program and the input of the last run are still those on the page.
func (w *Workbench) showsTrial() bool { return w.holds(w.trial) && w.trial.stdin == w.trialText()+"\n" }

func (w *Workbench) drawTrial() *ui.Node {
	text := w.trialText()
	field := ui.TextArea("field", min(max(strings.Count(text, "\n")+1, 2), 6)).Attr("wrap", "off").Attr("maxlength", "100000").
		Field("code-input", text, func(text string) { w.input = &text }).Test("code-input")
	body := ui.Div("code-body code-padded code-trial",
		ui.El("label", "code-figure", ui.El("b", "", ui.Say(widget.InputWord)), field),
		ui.Div("row",
			ui.Button("button primary", func() { w.tryOn(w.trialInput()) }, ui.Say(say.Text{EN: "Run", KO: "실행"})).Test("code-run"),
			w.stepButton("button", w.trialInput()),
		),
	)
	done := w.trial
	if !w.showsTrial() {
		return body
	}
	right, legal := done.judges[0].Expected(done.stdin)
	yours, why := output(say.Text{EN: "Your output", KO: "내 출력"}, done.run.Output, "code-output"), w.editor.Explain(done.Program, done.run)
	if !legal || !done.problem.IsZero() {
		return body.Add(yours, why, ui.P("soft", cmp.Or(done.problem, say.Text{
			EN: "The judge never gives this input, so it has no right output.",
			KO: "문제의 입력 조건에 맞지 않아서 정답이 따로 없습니다.",
		})))
	}
	remark := ui.P("bad", say.Text{EN: "The outputs differ.", KO: "출력이 정답과 다릅니다."})
	if probe.Tidy(done.run.Output) == right {
		remark = ui.P("good", say.Text{EN: "The outputs match.", KO: "출력이 정답과 같습니다."})
	}
	return body.Add(
		ui.Div("code-outputs", yours, output(say.Text{EN: "Right output", KO: "정답"}, right, "code-right")),
		why,
		ui.If(done.run.Ending == run.Finished, remark.Test("code-match")),
		ui.Div("code-links", w.watchLink(done.judges[0], done.stdin)),
	)
}

func output(title say.Text, text, id string) *ui.Node {
	return ui.Div("code-figure", ui.El("b", "", ui.Say(title)),
		ui.El("pre", "code-output", ui.Text(say.Short(text, mostShown))).Attr("tabindex", "0").Group(title).Test(id),
	)
}
