package diagnosis

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// ending is a way for a run to go that is no printed answer.
type ending struct {
	value  string // in a link
	ending run.Ending
	name   say.Text
}

var endings = []ending{
	{"", run.Finished, say.Text{EN: "printed", KO: "정상 출력"}},
	{"crash", run.Crashed, say.Text{EN: "crashed", KO: "에러"}},
	{"nothing", run.Finished, say.Text{EN: "no output", KO: "출력 없음"}},
	{"slow", run.TimedOut, say.Text{EN: "too slow", KO: "시간 초과"}},
}

// entry is what was told of one tricky input. It lives in the link, as out3 or end3 for the third,
// because a phone may drop the tab while the learner runs the program in another app.
type entry struct {
	number  string
	input   string
	right   string
	legal   bool
	printed string
	ending  ending
}

// readEntries returns the link's keys that hold them.
func (s *session) readEntries(settings *link.Reader) (keys []string) {
	for i, input := range s.kit.Tricky {
		if len(s.entries) == i {
			s.entries = append(s.entries, entry{number: say.N(i + 1), input: input, right: s.kit.Answer(input), legal: s.kit.Legal(input)})
		}
		e := &s.entries[i]
		e.printed = s.host.State().Get("out" + e.number)
		e.ending = link.Pick(settings, "end"+e.number, endings, func(e ending) string { return e.value })
		keys = append(keys, "out"+e.number, "end"+e.number)
	}
	return keys
}

func (e entry) output() string { return strings.TrimSpace(e.printed) }

func (e entry) tried() bool  { return e.ending.value != "" || e.output() != "" }
func (e entry) passed() bool { return e.ending.value == "" && e.output() == e.right }

// offered leaves out an input that no judge gives, unless an old link has a result for it.
func (e entry) offered() bool { return e.legal || e.tried() }

func (s *session) trials() (trials []probe.Trial) {
	for _, e := range s.entries {
		if e.tried() {
			trials = append(trials, probe.Trial{Input: e.input, Run: run.Result{Ending: e.ending.ending, Output: e.output()}})
		}
	}
	return trials
}

func (s *session) handForm() *ui.Node {
	rows := ui.El("ol", "check-rows")
	for _, e := range s.entries {
		rows.Add(ui.If(e.offered(), s.row(s.host, e)))
	}
	return ui.Div("stack check-form",
		ui.P("", say.Text{
			EN: "Tap an input to copy it, run your program on it anywhere, and enter what happened.",
			KO: "입력을 눌러 복사한 뒤, 내 프로그램에 넣어 실행한 결과를 적으세요. 온라인 컴파일러도 괜찮습니다.",
		}),
		rows,
	)
}

func (s *session) clearButton() *ui.Node {
	startAgain := func() {
		s.host.Push(s.host.State().Without(s.handKeys...))
		s.host.FocusSoon(".check-rows button")
	}
	return ui.Button("text-button", startAgain, ui.Say(say.Text{EN: "Clear all", KO: "모두 지우기"})).Test("check-clear")
}

// soFar stands in for a verdict: a dozen inputs can fail a program, but cannot pass it.
func (s *session) soFar() *ui.Node {
	tried, all := len(s.trials()), 0
	for _, e := range s.entries {
		if e.offered() {
			all++
		}
	}
	next := say.Text{EN: "Keep going: one wrong answer is enough for a diagnosis.", KO: "계속 넣어 보세요. 틀린 입력이 하나만 나와도 진단할 수 있습니다."}
	if tried == all {
		next = say.Text{EN: "If a judge still rejects it, check.py tries many more inputs.", KO: "그래도 채점에서 틀린다면 check.py로 더 많은 입력을 넣어 보세요."}
	}
	return ui.Div("report-head",
		ui.El("h2", "", ui.Say(say.Text{EN: "{0} of {1} tried, and all right", KO: "{1}개 중 {0}개를 넣었고, 모두 맞습니다"}.With(say.N(tried), say.N(all)))),
		ui.P("soft", next),
	).Test("check-passed")
}

func (s *session) row(p lab.Host, e entry) *ui.Node {
	name := s.kit.Name(e.input)
	of := func(words say.Text) say.Text { return words.With(name.EN, name.KO) }
	outKey, endKey := "out"+e.number, "end"+e.number
	enter := func(state link.State) {
		p.Replace(state)
		// On a phone the first result brings up the report, which may cover this row.
		browser.After(0, func() { browser.Reveal("#check-" + outKey) })
	}
	typed := func(text string) { enter(p.State().With(outKey, text).Without(endKey)) }
	chosen := func(value string) {
		if slices.Contains(s.kit.Outputs, value) {
			typed(value)
		} else {
			enter(p.State().With(endKey, value).Without(outKey))
		}
	}
	options := ui.El("select", "field")
	for i, ending := range endings {
		options.Add(ui.El("option", "", ui.Say(ending.name)).Attr("value", ending.value))
		if i == 0 {
			for _, output := range s.kit.Outputs {
				options.Add(ui.El("option", "", ui.Text(output)).Attr("value", output))
			}
		}
	}
	return ui.El("li", "",
		copyButton(p, "button check-input", e.input+"\n", name).Label(of(say.Text{EN: "Copy {0}", KO: "{1} 복사"})).Test("check-copy-"+e.number),
		ui.Input("field").Field("check-"+outKey, e.printed, typed).Test("check-"+outKey).
			Label(of(say.Text{EN: "Output for {0}", KO: "{1}의 출력"})).AttrIf(s.kit.Outputs == nil, "inputmode", "numeric").
			AttrSay("placeholder", say.Text{EN: "output", KO: "출력"}),
		options.Field("check-"+endKey, e.ending.value, chosen).Test("check-"+endKey).
			Label(of(say.Text{EN: "What happened on {0}", KO: "{1}의 실행 결과"})),
		mark(e).Test("check-mark-"+e.number),
		ui.If(e.tried() && !e.passed(), ui.P("bad small check-correction", say.Text{
			EN: "It should print <b>{0}</>.", KO: "정답은 <b>{0}</>입니다.",
		}.With(e.right))),
	)
}

const copyIcon ui.Shape = "M9 9h11v11H9zM5 15H4V4h11v1"

func copyButton(p lab.Host, class, stdin string, label say.Text) *ui.Node {
	return ui.Button(class, func() { copyInput(p, stdin) }, ui.Icon(copyIcon), ui.Say(label))
}

func copyInput(p lab.Host, stdin string) {
	p.Overlay().Copy(stdin, say.Text{EN: "Input copied.", KO: "입력을 복사했습니다."})
}

func mark(e entry) *ui.Node {
	switch {
	case !e.tried():
		return ui.Span("check-mark")
	case e.passed():
		return ui.Span("check-mark good", ui.Icon(ui.Check), ui.Spoken(say.Text{EN: "right", KO: "맞음"}))
	}
	return ui.Span("check-mark bad", ui.Icon(ui.Close), ui.Spoken(say.Text{EN: "wrong", KO: "틀림"}))
}
