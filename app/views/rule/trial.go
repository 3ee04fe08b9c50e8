package rule

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// ruleUse is what a stage does with the learner's rule.
type ruleUse int

const (
	unused ruleUse = iota
	onExample
	onAllInputs
)

// Write is the stage in which the learner fills in the rule, until it fits the example.
func Write(point say.Text) Stage {
	return Stage{Name: say.Text{EN: "Write the rule", KO: "규칙 세우기"}, Point: point, use: onExample}
}

// Test is the stage in which the learner mends that rule, until it has no counterexample.
func Test() Stage {
	return Stage{
		Name:  testWords,
		Point: say.Text{EN: "One counterexample is enough to break a rule", KO: "반례가 하나라도 있으면 틀린 규칙입니다"},
		use:   onAllInputs,
	}
}

var testWords = say.Text{EN: "Test it", KO: "반례 찾기"}

// trial is the state of a Write or Test stage.
type trial struct {
	*Rule
	use     ruleUse
	written string
	filling Filling
	// input is what the picture runs the rule on. It stays while the learner mends the rule, so that
	// each change shows its effect.
	input  string
	passed bool
}

func newTrial(r *Rule, use ruleUse, written string, work Work) trial {
	t := trial{Rule: r, use: use, written: written, filling: r.read(written)}
	t.passed = t.filling != nil && len(work.Moves) > 0 && work.Moves[0] == written && t.failure(written) == ""
	if t.passed {
		t.input = r.Example
	} else if t.filling != nil && r.read(work.Wrong) != nil {
		t.input = t.failure(work.Wrong)
	}
	return t
}

// failure returns the input on which this stage rejects a rule, or "".
func (t trial) failure(written string) string {
	if t.use == onAllInputs {
		return t.counterexample(written)
	}
	if t.fails(t.read(written), t.Example) {
		return t.Example
	}
	return ""
}

func (t trial) question() Question {
	q := Question{rule: t.Rule, Answer: t.Shown, Picture: t.picture, Fault: func(written string) say.Text {
		if input := t.failure(written); input != "" {
			return t.Explain(t.read(written), input)
		}
		return say.Text{}
	}}
	switch {
	case t.passed && t.use == onExample:
		q.Answer, q.Said = "", say.Text{
			EN: "This rule is right for {0}. But a wrong rule can be lucky once, so it still needs a test.",
			KO: "{0}에서는 답이 맞습니다. 하지만 틀린 규칙도 예제 하나는 맞힐 수 있으니 반례를 찾아봐야 합니다.",
		}.With(t.name(t.Example))
	case t.passed:
		q.Answer, q.Said = "", say.Join(say.Text{EN: "No counterexample.", KO: "반례가 없습니다."}, t.Tried)
	case t.filling == nil:
		q.Prompt = say.Text{EN: "Fill in each blank. A guess will do.", KO: "빈칸을 모두 채우세요. 짐작이어도 괜찮습니다."}
	case t.input == "" && t.use == onExample:
		q.Prompt = say.Text{EN: "Is your rule right for {0}?", KO: "{0}에서 맞는 답이 나올까요?"}.With(t.name(t.Example))
	case t.input == "":
		q.Prompt = say.Text{EN: "Is your rule right for every input?", KO: "어떤 입력에서도 맞는 답이 나올까요?"}
	case t.fails(t.filling, t.input):
		q.Prompt = say.Text{EN: "Change a blank, and watch the picture.", KO: "빈칸을 바꾸면서 그림을 살펴보세요."}
	default:
		q.Prompt = say.Text{EN: "That mends {0}. Run it again.", KO: "이제 {0}에서는 맞습니다. 다시 실행해 보세요."}.With(t.name(t.input))
	}
	return q
}

// reason explains the rule as it is written at present, which may have changed since it was run.
func (t trial) reason() say.Text {
	if t.input == "" || !t.fails(t.filling, t.input) {
		return say.Text{}
	}
	return t.Explain(t.filling, t.input)
}

func (t trial) picture(h Hand) *ui.Node {
	result, turn := t.run(), len(t.input)
	switch {
	case t.use == onAllInputs && (t.passed || t.input == ""):
		result, turn = t.traps(), 0
	case t.input == "":
		result = ui.Div("rule-run", t.Picture(nil, t.Example))
	}
	for _, c := range t.input {
		turn += int(c)
	}
	return ui.Div("rule-trial", t.editor(t.written, h.fill), Fresh(turn, result))
}

// run draws the rule at work on one input, and its answer beside the right one.
func (t trial) run() *ui.Node {
	if t.input == "" {
		return nil
	}
	got, want := t.Run(t.filling, t.input), t.Want(t.input)
	title, sign, class := say.Same("{0}"), "=", "good"
	if got != want {
		sign, class = "≠", "bad"
		if t.use == onAllInputs && t.failure(t.written) == t.input {
			title = say.Text{EN: "Smallest counterexample: <b>{0}</>", KO: "가장 작은 반례: <b>{0}</>"}
		}
	}
	return ui.Div("rule-run ran",
		ui.P("rule-run-title", title.With(t.name(t.input))).Test("rule-input").Attr("data-input", t.input),
		t.Picture(t.filling, t.input),
		ui.Div("rule-verdict",
			ui.Span("rule-note", ui.Say(say.Text{EN: "your rule", KO: "내 규칙"})), Span(class, got), Span("", sign),
			Span("", want), ui.Span("rule-note", ui.Say(say.Text{EN: "right answer", KO: "정답"})),
		),
	)
}

// traps draws a card for each tricky input, face down until the rule has passed.
func (t trial) traps() *ui.Node {
	cards := ui.Div("rule-traps rule-in-turn").ClassIf(t.passed, "passed")
	for _, input := range t.Traps {
		if t.passed {
			cards.Add(ui.Div("", Span("", t.name(input)), ui.Span("good", ui.Icon(ui.Check), ui.Text(t.Run(t.filling, input)))))
		} else {
			cards.Add(ui.Div("", ui.Text("?")).Decorative())
		}
	}
	return cards
}

// Row is a line of the table that pictures a run.
type Row struct {
	Label say.Text
	// Class is "given" for the input, "yours" for what the rule works out, or "true".
	Class string
	Cells []*ui.Node
}

// Add appends a cell of text.
func (r *Row) Add(text string) { r.Cells = append(r.Cells, ui.Text(text)) }

// Table draws a run, with a mark on the column where it goes astray, if that is not -1.
func Table(astray int, rows ...Row) *ui.Node {
	body := ui.El("tbody", "")
	for _, row := range rows {
		line := ui.El("tr", "rule-in-turn "+row.Class, ui.El("th", "", ui.Say(row.Label)).Attr("scope", "row"))
		for i, cell := range row.Cells {
			line.Add(ui.El("td", "", cell).ClassIf(i == astray, "astray"))
		}
		body.Add(line)
	}
	return ui.El("table", "rule-table", body)
}
