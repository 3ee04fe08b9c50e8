package diagnosis

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

// ending is a way for a run to go that is no printed answer.
type ending struct {
	value string // in a link
	run   run.Ending
	name  say.Text
}

var endings = []ending{
	{},
	{"crash", run.Crashed, say.Text{EN: "It crashed", KO: "에러가 남"}},
	{"nothing", run.Finished, say.Text{EN: "It printed nothing", KO: "출력이 없음"}},
	{"slow", run.TimedOut, say.Text{EN: "It was too slow", KO: "너무 오래 걸림"}},
}

// entry is what was told of one tricky input. It lives in the link, as out3 or end3 for the third,
// because a phone may drop the tab while the learner runs the program in another app.
type entry struct {
	number  string
	input   string
	right   string
	printed string
	ending  ending
}

func (e entry) tried() bool  { return e.printed != "" || e.ending.value != "" }
func (e entry) passed() bool { return e.ending.value == "" && e.printed == e.right }

// hand asks about one tricky input at a time.
type hand struct {
	entries []entry
	picked  string // the number of the entry that the learner went to, or "" for the first untried
	draft   string // the field's text, which counts only once it is entered
}

// read leaves out an input that no judge gives, unless an old link has a result for it.
func (h *hand) read(judge *probe.Judge, state link.State, settings *link.Reader) {
	h.entries = h.entries[:0]
	for i, input := range judge.Tricky {
		e := entry{number: say.N(i + 1), input: input}
		e.printed = strings.TrimSpace(state.Get("out" + e.number))
		e.ending = link.Pick(settings, "end"+e.number, endings, func(e ending) string { return e.value })
		if _, legal := judge.Expected(input); legal || e.tried() {
			e.right = judge.Output(input)
			h.entries = append(h.entries, e)
		}
	}
}

func (h *hand) keys() (keys []string) {
	for _, e := range h.entries {
		keys = append(keys, "out"+e.number, "end"+e.number)
	}
	return keys
}

func (h *hand) trials() (trials []probe.Trial) {
	for _, e := range h.entries {
		if e.ending.value != "" {
			trials = append(trials, probe.Trial{Input: e.input, Run: run.Result{Ending: e.ending.run}})
		} else if e.tried() {
			trials = append(trials, probe.Trial{Input: e.input, Run: run.Result{Output: e.printed}})
		}
	}
	return trials
}

// Tools go in the bar above the Panel, and may be nil.
func (p *Panel) Tools() *ui.Node {
	startAgain := func() {
		p.hand.picked, p.hand.draft = "", ""
		p.host.Push(p.host.State().Without(p.hand.keys()...))
		p.host.FocusSoon("#check-out")
	}
	return ui.If(p.byHand() && p.report != nil, ui.Button("text-button", startAgain, ui.Say(say.Text{EN: "Clear all", KO: "모두 지우기"})).Test("check-clear"))
}

func (p *Panel) drawQuestion() *ui.Node {
	h := &p.hand
	at := slices.IndexFunc(h.entries, func(e entry) bool { return e.number == h.picked || h.picked == "" && !e.tried() })
	chips := ui.Div("chips").Group(say.Text{EN: "Inputs", KO: "입력 목록"})
	for i, e := range h.entries {
		chips.Add(ui.Button("chip", func() { h.picked, h.draft = e.number, e.printed }, ui.Text(say.N(i+1)), mark(e)).Pressed(i == at).Test("check-mark-" + e.number))
	}
	question := ui.Div("code-padded", chips)
	if at >= 0 {
		question.Add(p.ask(h.entries[at])...)
	}
	if p.report == nil || p.report.Input != "" {
		return question
	}
	// A dozen inputs can fail a program, but cannot pass it.
	soFar := say.Text{EN: "{0} of {1} tried, and all right.", KO: "{1}개 중 {0}개를 넣었고, 모두 맞습니다."}.With(say.N(len(h.trials())), say.N(len(h.entries)))
	if at < 0 {
		soFar = say.Join(soFar, say.Text{EN: "If a judge still rejects it, check.py tries many more inputs.", KO: "그래도 채점에서 틀린다면 check.py로 더 많은 입력을 넣어 보세요."})
	}
	return question.Add(ui.P("remark", soFar).Attr("role", "status").Test("check-passed"), ui.If(at < 0, ui.Div("", p.RunnerLink())))
}

func (p *Panel) ask(e entry) []*ui.Node {
	enter := func(printed, ending string) {
		p.hand.picked, p.hand.draft = "", ""
		p.host.Replace(p.host.State().With("out"+e.number, strings.TrimSpace(printed)).With("end"+e.number, ending))
		browser.After(0, func() { browser.Reveal(".report-head") })
	}
	submit := func(event browser.Event) {
		event.PreventDefault()
		enter(p.hand.draft, "")
	}
	outputs, others := p.judges[0].Outputs, ui.Div("row")
	for _, output := range outputs {
		others.Add(drill.Button("button mono", func() { enter(output, "") }, ui.Text(output)).Pressed(e.printed == output).Test("check-" + output[:4]))
	}
	for _, ending := range endings[1:] {
		others.Add(drill.Button("button", func() { enter("", ending.value) }, ui.Say(ending.name)).Pressed(e.ending == ending).Test("check-" + ending.value))
	}
	return []*ui.Node{
		ui.El("h2", "", ui.Say(say.Text{EN: "Run your program anywhere on this input", KO: "내 프로그램에 이 입력을 넣어 실행해 보세요"})),
		ui.Div("check-command",
			ui.El("pre", "", ui.Text(say.Short(e.input, 200))).Test("check-input"),
			ui.Button("text-button", func() { p.copyInput(e.input + "\n") }, ui.Say(widget.CopyWord)).Test("check-copy-input"),
		),
		ui.El("form", "row check-answer",
			ui.El("label", "", ui.Say(say.Text{EN: "What did it print?", KO: "무엇을 출력했나요?"})).Attr("for", "check-out"),
			ui.Input("field").Field("check-out", p.hand.draft, func(text string) { p.hand.draft = text }).AttrIf(outputs == nil, "inputmode", "numeric").Test("check-out"),
			ui.El("button", "button primary", ui.Say(say.Text{EN: "Enter", KO: "확인"})).Test("check-enter"),
		).On("submit", submit),
		others,
	}
}

func mark(e entry) *ui.Node {
	if e.passed() {
		return ui.Span("check-mark good", ui.Icon(ui.Check), ui.Spoken(say.Text{EN: " right", KO: " 맞음"}))
	}
	return ui.If(e.tried(), ui.Span("check-mark bad", ui.Icon(ui.Close), ui.Spoken(say.Text{EN: " wrong", KO: " 틀림"})))
}
