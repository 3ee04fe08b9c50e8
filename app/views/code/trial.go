package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// trial is Run on my input.
type trial struct {
	input *string // nil until the learner has one of their own
	done  *trialRun
}

type trialRun struct {
	*task
	stdin string
	run   run.Result
}

// mostShown is how many characters of an output are drawn.
const mostShown = 2000

func (w *Workbench) trialText() string {
	if w.trial.input != nil {
		return *w.trial.input
	}
	return w.judges[0].Stdin(w.host.Problem().Input)
}

// trialInput is the field's text as a judge would give it. A line that only the page's own field
// understands, such as the digits of a bomb's display, is written out.
func (w *Workbench) trialInput() string {
	text, kit := strings.TrimRight(w.trialText(), "\n"), w.judges[0]
	if _, legal := kit.Expected(text); !legal && text != "" && len(text) < 100 && !strings.ContainsAny(text, " \n") {
		if run, err := w.puzzle.Open(link.Of(w.puzzle.InputKeys[0], text)); err == nil {
			text = kit.Linked(run.Input())
		}
	}
	return text + "\n"
}

func (w *Workbench) tryOn(stdin string) {
	w.trial.input = new(strings.TrimSuffix(stdin, "\n"))
	w.begin(say.Text{EN: "Running…", KO: "실행 중…"}, func(t *task) {
		t.program.Run([]string{stdin}, timeLimit(t.kit, stdin), func(runs []run.Result) {
			w.trial.done = &trialRun{t, stdin, runs[0]}
			w.host.FocusSoon(".code-results")
			w.end(trialPane)
		})
	})
}

// trialResult returns the last run, while its program and its input are still those on the page.
func (w *Workbench) trialResult() *trialRun {
	if done := w.trial.done; done != nil && done.source == w.Source() && done.stdin == w.trialText()+"\n" {
		return done
	}
	return nil
}

func (w *Workbench) drawTrial() *ui.Node {
	text := w.trialText()
	field := ui.TextArea("field", min(max(strings.Count(text, "\n")+1, 2), 6)).Attr("wrap", "off").Attr("maxlength", "100000").
		Field("code-input", text, func(text string) { w.trial.input = &text }).Test("code-input")
	body := ui.Div("code-body code-trial",
		ui.El("label", "code-figure", ui.El("b", "", ui.Say(widget.InputWord)), field),
		ui.Div("", ui.Button("button primary", func() { w.tryOn(w.trialInput()) }, ui.Say(say.Text{EN: "Run", KO: "실행"})).Test("code-run")),
	)
	done := w.trialResult()
	if done == nil {
		return body
	}
	right, legal := done.kit.Expected(done.stdin)
	yours := output(say.Text{EN: "Your output", KO: "내 출력"}, done.run.Output, "code-output")
	if !legal {
		return body.Add(yours, w.editor.Explain(done.program, done.run), ui.P("soft", say.Text{
			EN: "The judge never gives this input, so it has no right output.",
			KO: "문제의 입력 조건에 맞지 않아서 정답이 따로 없습니다.",
		}))
	}
	remark := ui.P("bad", say.Text{EN: "The outputs differ.", KO: "출력이 정답과 다릅니다."})
	if probe.Tidy(done.run.Output) == right {
		remark = ui.P("good", say.Text{EN: "The outputs match.", KO: "출력이 정답과 같습니다."})
	}
	return body.Add(
		ui.Div("code-outputs", yours, output(say.Text{EN: "Right output", KO: "정답"}, right, "code-right")),
		w.editor.Explain(done.program, done.run),
		ui.If(done.run.Ending == run.Finished, remark.Test("code-match")),
	)
}

func output(title say.Text, text, id string) *ui.Node {
	return ui.Div("code-figure", ui.El("b", "", ui.Say(title)),
		ui.El("pre", "code-output", ui.Text(say.Short(text, mostShown))).Attr("tabindex", "0").Group(title).Test(id),
	)
}

func (w *Workbench) trialFoot() *ui.Node {
	kit, stdin := w.judges[0], w.trialInput()
	foot := ui.Div("code-actions")
	if _, legal := kit.Expected(stdin); legal {
		foot.Add(w.watchLink(kit, stdin))
	}
	return foot
}
