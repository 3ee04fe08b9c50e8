package rule

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Write is the stage in which the learner fills in the rule, until it fits the example.
func Write(point say.Text) Stage {
	return Stage{Name: say.Text{EN: "Write the rule", KO: "규칙 세우기"}, Point: point}
}

// Test is the stage in which the learner mends that rule, until it has no counterexample.
var Test = Stage{
	Name:        say.Text{EN: "Test it", KO: "반례 찾기"},
	Point:       say.Text{EN: "One counterexample is enough to break a rule", KO: "반례가 하나라도 있으면 틀린 규칙입니다"},
	onAllInputs: true,
}

// trial is the state of a Write or Test stage.
type trial struct {
	*Rule
	onAllInputs bool
	written     string
	filling     Filling
	passed      bool
	// input is the one on which the last run failed. It stays while the learner mends the rule, so that
	// each change shows its effect.
	input string
}

func newTrial(r *Rule, onAllInputs bool, written string, work Work) *trial {
	t := &trial{Rule: r, onAllInputs: onAllInputs, written: written, filling: r.read(written)}
	t.passed = t.filling != nil && slices.Contains(work.Moves, written) && t.failure(written) == ""
	if t.filling != nil && !t.passed {
		t.input = t.failure(work.Wrong)
	}
	return t
}

// failure returns the smallest input on which this stage rejects a filled-in rule, or "".
func (t *trial) failure(written string) string {
	f, inputs := t.read(written), []string{t.Example}
	if t.onAllInputs {
		inputs = t.Inputs
	}
	for _, input := range inputs {
		if f != nil && t.Answer(f, input) != t.Want(input) {
			return input
		}
	}
	return ""
}

// fault says where a rule goes astray on an input, if it does.
func (t *trial) fault(f Filling, input string) say.Text {
	if input == "" || t.Answer(f, input) == t.Want(input) {
		return say.Text{}
	}
	return t.Explain(f, input).Fault
}

func (t *trial) question() Question {
	q := Question{trial: t, Answer: t.Shown, Fault: func(written string) say.Text { return t.fault(t.read(written), t.failure(written)) }}
	switch {
	case t.passed && t.onAllInputs:
		q.Answer, q.Said = "", say.Join(say.Text{EN: "No counterexample.", KO: "반례가 없습니다."}, t.Tried)
	case t.passed:
		q.Answer, q.Said = "", say.Text{
			EN: "This rule is right for {0}. But a wrong rule can be lucky once, so it still needs a test.",
			KO: "{0}에서는 답이 맞습니다. 하지만 틀린 규칙도 예제 하나는 맞힐 수 있으니 반례를 찾아봐야 합니다.",
		}.With(t.InputPrefix+t.Example)
	case t.filling == nil:
		q.Prompt = say.Text{EN: "Fill in each blank. A guess will do.", KO: "빈칸을 모두 채우세요. 짐작이어도 괜찮습니다."}
	case t.input == "" && t.onAllInputs:
		q.Prompt = say.Text{EN: "Is your rule right for every input?", KO: "어떤 입력에서도 맞는 답이 나올까요?"}
	case t.input == "":
		q.Prompt = say.Text{EN: "Is your rule right for {0}?", KO: "{0}에서 맞는 답이 나올까요?"}.With(t.InputPrefix + t.Example)
	case t.fault(t.filling, t.input).IsZero():
		q.Prompt = say.Text{EN: "That mends {0}. Run it again.", KO: "이제 {0}에서는 맞습니다. 다시 실행해 보세요."}.With(t.InputPrefix + t.input)
	default:
		q.Prompt = say.Text{EN: "Change a blank, and watch the picture.", KO: "빈칸을 바꾸면서 그림을 살펴보세요."}
	}
	return q
}

func (t *trial) picture(h Hand) *ui.Node {
	picture := ui.Div("rule-trial", t.editor(t.written, h.fill))
	switch {
	case t.input != "":
		return picture.Add(t.run(t.input))
	case t.onAllInputs:
		return picture.Add(t.traps())
	case t.passed:
		return picture.Add(t.run(t.Example))
	}
	// Until the first run, the table is that of a right rule, less all that the rule works out.
	run := t.Explain(t.read(t.Shown), t.Example)
	run.rows[2] = slices.Repeat([]*ui.Node{ui.Text("?")}, len(run.rows[2]))
	return picture.Add(ui.Div("rule-run rule-column", run.table(false), ui.P("rule-note", t.Goal)).Key("not run"))
}

// run draws the rule at work on one input, and its answer beside the right one.
func (t *trial) run(input string) *ui.Node {
	got, want, run := t.Answer(t.filling, input), t.Want(input), t.Explain(t.filling, input)
	title, sign, class := say.Same("{0}"), "=", "good"
	if got != want {
		sign, class = "≠", "bad"
		if t.onAllInputs && t.failure(t.written) == input {
			title = say.Text{EN: "Smallest counterexample: <b>{0}</>", KO: "가장 작은 반례: <b>{0}</>"}
		}
	}
	return ui.Div("rule-run rule-column ran",
		ui.P("rule-run-title", title.With(t.InputPrefix+input)).Test("rule-input").Attr("data-input", input),
		run.table(got != want),
		ui.If(!run.Note.IsZero(), ui.P("rule-note", run.Note)),
		ui.Div("rule-verdict",
			ui.Span("rule-note", ui.Say(say.Text{EN: "your rule", KO: "내 규칙"})), Span(class, got), Span("", sign),
			Span("", want), ui.Span("rule-note", ui.Say(say.Text{EN: "right answer", KO: "정답"})),
		),
	).Key(input)
}

// traps draws a card for each tricky input, face down until the rule has passed.
func (t *trial) traps() *ui.Node {
	cards := ui.Div("rule-traps").ClassIf(t.passed, "passed").Key("traps")
	for i, input := range t.Traps {
		if t.passed {
			cards.Add(ui.Div("", Span("", t.InputPrefix+input), ui.Span("good", ui.Icon(ui.Check), ui.Text(t.Answer(t.filling, input)))).Number(i))
		} else {
			cards.Add(ui.Div("", ui.Text("?")).Decorative())
		}
	}
	return cards
}

// Run is a table of what a filled-in rule does with one input, with a note under it.
type Run struct {
	// Labels name its rows: the columns' heads, what is true whatever the rule, and what the rule works out.
	Labels [3]say.Text
	Note   say.Text
	// Astray is the column in which the rule goes wrong, and Fault says how. They count only if its answer is wrong.
	Astray int
	Fault  say.Text

	rows [3][]*ui.Node
}

// AddColumn appends a cell to each row.
func (r *Run) AddColumn(head *ui.Node, given, yours string) {
	for i, cell := range []*ui.Node{head, ui.Text(given), ui.Text(yours)} {
		r.rows[i] = append(r.rows[i], cell)
	}
}

func (r Run) table(wrong bool) *ui.Node {
	body := ui.El("tbody", "")
	for i, class := range []string{"index", "given", "yours"} {
		row := ui.Row(class, ui.RowHead(r.Labels[i]))
		for column, cell := range r.rows[i] {
			row.Add(ui.Cell("", cell).ClassIf(wrong && column == r.Astray, "astray").Number(column))
		}
		body.Add(row)
	}
	return ui.El("table", "rule-table", body)
}
