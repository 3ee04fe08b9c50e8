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

// hand asks about one tricky input at a time. What is told of each lives in the link, as out3 or end3 for
// the third, because a phone may drop the tab while the learner runs the program in another app.
type hand struct {
	runs   map[string]run.Result // of the inputs that have been tried
	picked string                // the input that the learner went to, or "" for the first untried
	draft  string                // the field's text, which counts only once it is entered
}

func (p *Panel) numberOf(input string) string {
	return say.N(slices.Index(p.judges[0].Tricky, input) + 1)
}

func (p *Panel) readHand(settings *link.Reader) {
	p.runs = map[string]run.Result{}
	for _, input := range p.judges[0].Tricky {
		if ending := link.Pick(settings, "end"+p.numberOf(input), endings, func(e ending) string { return e.value }); ending.value != "" {
			p.runs[input] = run.Result{Ending: ending.run}
		} else if printed := strings.TrimSpace(p.host.State().Get("out" + p.numberOf(input))); printed != "" {
			p.runs[input] = run.Result{Output: printed}
		}
	}
}

func (p *Panel) tried(input string) bool {
	_, tried := p.runs[input]
	return tried
}

// told returns a state with what a program did on an input.
func (p *Panel) told(state link.State, input, printed, ending string) link.State {
	return state.With("out"+p.numberOf(input), strings.TrimSpace(printed)).With("end"+p.numberOf(input), ending)
}

// Tools go in the bar above the Panel, and may be nil.
func (p *Panel) Tools() *ui.Node {
	startAgain := func() {
		state := p.host.State()
		for input := range p.runs {
			state = p.told(state, input, "", "")
		}
		p.picked, p.draft = "", ""
		p.host.Push(state)
		p.host.FocusSoon("#check-out")
	}
	return ui.If(p.byHand() && p.report != nil, ui.Button("text-button", startAgain, ui.Say(say.Text{EN: "Clear all", KO: "모두 지우기"})).Test("check-clear"))
}

func (p *Panel) drawQuestion() *ui.Node {
	// An input that no judge gives is left out, unless an old link has a result for it.
	inputs := probe.Filter(p.judges[0].Tricky, func(input string) bool { return p.judges[0].Legal(input) || p.tried(input) })
	at := slices.IndexFunc(inputs, func(input string) bool { return input == p.picked || p.picked == "" && !p.tried(input) })
	chips := ui.Div("chips").Group(say.Text{EN: "Inputs", KO: "입력 목록"})
	for i, input := range inputs {
		pick := func() { p.picked, p.draft = input, p.runs[input].Output }
		chips.Add(ui.Button("chip", pick, ui.Text(say.N(i+1)), p.mark(input)).Pressed(i == at).Test("check-mark-" + p.numberOf(input)))
	}
	question := ui.Div("code-padded", chips)
	if at >= 0 {
		question.Add(p.ask(inputs[at])...)
	}
	if p.report == nil || p.report.Input != "" {
		return question
	}
	// A dozen inputs can fail a program, but cannot pass it.
	soFar := say.Text{EN: "{0} of {1} tried, and all right.", KO: "{1}개 중 {0}개를 넣었고, 모두 맞습니다."}.With(say.N(len(p.runs)), say.N(len(inputs)))
	if at < 0 {
		soFar = say.Join(soFar, say.Text{EN: "If a judge still rejects it, check.py tries many more inputs.", KO: "그래도 채점에서 틀린다면 check.py로 더 많은 입력을 넣어 보세요."})
	}
	return question.Add(ui.P("remark", soFar).Attr("role", "status").Test("check-passed"), ui.If(at < 0, ui.Div("", p.RunnerLink())))
}

func (p *Panel) ask(input string) []*ui.Node {
	enter := func(printed, ending string) {
		p.picked, p.draft = "", ""
		p.host.Replace(p.told(p.host.State(), input, printed, ending))
		browser.After(0, func() { browser.Reveal(".report-head") })
	}
	outputs, ran, others := p.judges[0].Outputs, p.runs[input], ui.Div("row")
	for _, output := range outputs {
		others.Add(drill.Button("button mono", func() { enter(output, "") }, ui.Text(output)).Pressed(ran.Output == output).Test("check-" + output[:4]))
	}
	for _, ending := range endings[1:] {
		others.Add(drill.Action("check-"+ending.value, ending.name, func() { enter("", ending.value) }).Pressed(p.tried(input) && ran == run.Result{Ending: ending.run}))
	}
	return []*ui.Node{
		ui.H2("", say.Text{EN: "Run your program anywhere on this input", KO: "내 프로그램에 이 입력을 넣어 실행해 보세요"}),
		ui.Div("check-command",
			ui.El("pre", "", ui.Text(say.Short(input, 200))).Test("check-input"),
			ui.Button("text-button", func() { p.copyInput(input + "\n") }, ui.Say(widget.CopyWord)).Test("check-copy-input"),
		),
		ui.Form("row check-answer", func() { enter(p.draft, "") },
			ui.El("label", "", ui.Say(say.Text{EN: "What did it print?", KO: "무엇을 출력했나요?"})).Attr("for", "check-out"),
			drill.Field("check-out", &p.draft).AttrIf(outputs == nil, "inputmode", "numeric"),
			ui.Submit("button primary", say.Text{EN: "Enter", KO: "확인"}).Test("check-enter"),
		),
		others,
	}
}

func (p *Panel) mark(input string) *ui.Node {
	if p.tried(input) && p.runs[input].Output == p.judges[0].Output(input) {
		return ui.Span("check-mark good", ui.Icon(ui.Check), ui.Spoken(say.Text{EN: " right", KO: " 맞음"}))
	}
	return ui.If(p.tried(input), ui.Span("check-mark bad", ui.Icon(ui.Close), ui.Spoken(say.Text{EN: " wrong", KO: " 틀림"})))
}
