package code

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// trial is Run on my input.
type trial struct {
	input   *string // nil until the learner has one of their own
	done    *trialRun
	stepped bool // the table was opened from here
}

type trialRun struct {
	*job
	stdin string
	run   run.Result
}

// mostShown is how many characters of an output are drawn.
const mostShown = 2000

func (w *Workbench) trialText() string {
	switch {
	case w.trial.input != nil:
		return *w.trial.input
	case w.task.sample != nil:
		return w.task.sample()
	}
	return w.task.Sample
}

// trialInput is the field's text as a judge would give it.
func (w *Workbench) trialInput() string {
	text := strings.TrimRight(w.trialText(), "\n")
	if w.task.typed != nil {
		text = w.task.typed(text)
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
	w.begin(say.Text{EN: "Running…", KO: "실행 중…"}, []string{stdin}, func(j *job) {
		if v := w.currentVerdict(); v != nil && v.report != nil {
			j.judges = probe.Judges{v.report.Judge} // the check has seen whose rules the program is written for
		}
		stdin = asGiven(j.judges[0], stdin)
		w.trial.input = new(strings.TrimSuffix(stdin, "\n"))
		j.program.Run([]string{stdin}, timeLimit(j.judges[0], stdin), func(runs []run.Result) {
			w.trial.done = &trialRun{j, stdin, runs[0]}
			w.host.FocusSoon(".code-results")
			w.end(trialPane)
		})
	})
}

// trialResult returns the last run, while its program and its input are still those on the page.
func (w *Workbench) trialResult() *trialRun {
	if done := w.trial.done; done != nil && done.subject == w.subject() && done.stdin == w.trialText()+"\n" {
		return done
	}
	return nil
}

func (w *Workbench) drawTrial() *ui.Node {
	text := w.trialText()
	field := ui.TextArea("field", min(max(strings.Count(text, "\n")+1, 2), 6)).Attr("wrap", "off").Attr("maxlength", "100000").
		Field("code-input", text, func(text string) { w.trial.input = &text }).Test("code-input")
	body := ui.Div("code-body code-padded code-trial",
		ui.El("label", "code-figure", ui.El("b", "", ui.Say(widget.InputWord)), field),
		ui.Div("row",
			ui.Button("button primary", func() { w.tryOn(w.trialInput()) }, ui.Say(say.Text{EN: "Run", KO: "실행"})).Test("code-run"),
			w.stepButton("button", w.trialInput()),
		),
	)
	done := w.trialResult()
	if done == nil {
		return body
	}
	right, legal := done.judges[0].Expected(done.stdin)
	yours, why := output(say.Text{EN: "Your output", KO: "내 출력"}, done.run.Output, "code-output"), w.editor.Explain(done.program, done.run)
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
