package diagnosis

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// ending is a way for a run to go that is no printed answer.
type ending struct {
	value  string // in a link
	status fault.Status
	name   say.Text
}

var endings = []ending{
	{"", fault.Untried, say.Text{EN: "printed", KO: "출력함"}},
	{"crash", fault.Crashed, say.Text{EN: "crashed", KO: "에러"}},
	{"nothing", fault.NoOutput, say.Text{EN: "no output", KO: "출력 없음"}},
	{"slow", fault.TimedOut, say.Text{EN: "too slow", KO: "시간 초과"}},
}

// entry is what was told of one tricky input. It lives in the link, as out3 or end3 for the third,
// because a phone may drop the tab while the learner runs the program in another app.
type entry struct {
	number  string
	input   string
	right   fault.Run
	printed string
	ending  ending
}

func (s *session) readEntries(settings *link.Reader) {
	for i, input := range s.kit.Tricky {
		if len(s.entries) == i {
			s.entries = append(s.entries, entry{number: say.N(i + 1), input: input, right: s.kit.Right(input)})
		}
		e := &s.entries[i]
		e.printed = s.host.State().Get("out" + e.number)
		e.ending = link.Pick(settings, "end"+e.number, endings, func(e ending) string { return e.value })
	}
}

func (e entry) output() string { return strings.TrimSpace(e.printed) }

func (e entry) status() fault.Status {
	if e.ending.value != "" || e.output() == "" {
		return e.ending.status
	}
	return fault.Run{Output: e.output()}.Status(e.right)
}

func (s *session) handPanel(p lab.Host) *ui.Node {
	var report fault.Report
	var keys []string
	rows := ui.El("ol", "check-rows")
	for _, e := range s.entries {
		report.Add(fault.Trial{Inputs: []string{e.input}, Status: e.status()}, e.output())
		keys = append(keys, "out"+e.number, "end"+e.number)
		rows.Add(s.row(p, e))
	}
	var caution *ui.Node
	result := ui.P("soft check-waiting", say.Text{EN: "The diagnosis will appear here.", KO: "진단 결과가 여기에 나타납니다."})
	if report.Runs() > 0 {
		f := s.find("hand "+p.State().Only(keys...).String(), func() (fault.Report, error) { return report, nil })
		result = f.draw(p, s.kit, soFar(report.Runs(), len(s.kit.Tricky)))
		caution = ui.If(len(f.fits) > 0 && report.Runs() < len(s.kit.Tricky), ui.P("notice", say.Text{
			EN: "Try more inputs to make the diagnosis more certain.", KO: "다른 입력도 넣어 보면 진단이 더 확실해집니다.",
		}))
	}
	startAgain := func() {
		p.Push(p.State().Without(keys...))
		p.FocusSoon(".check-rows button")
	}
	return ui.Div("check-body by-hand",
		ui.Div("stack",
			ui.P("", say.Text{
				EN: "Tap an input to copy it, run your program on it anywhere, and enter what happened.",
				KO: "입력을 눌러 복사하고, 내 프로그램에 넣어 실행한 결과를 적으세요. 온라인 컴파일러를 써도 됩니다.",
			}),
			rows,
			ui.If(report.Runs() > 0, ui.Div("row", ui.Button("text-button", startAgain, ui.Say(say.Text{EN: "Clear all", KO: "모두 지우기"})).Test("check-clear"))),
		),
		ui.Div("stack check-result", result, caution).Attr("role", "status").Attr("tabindex", "-1"),
	)
}

func soFar(tried, all int) say.Text {
	if tried < all {
		return say.Text{EN: "{0} of {1} tried, and all passed. Keep going.", KO: "{1}개 중 {0}개를 넣었고, 지금까지는 모두 맞습니다. 계속해 보세요."}.With(say.N(tried), say.N(all))
	}
	return say.Text{
		EN: "<good>All passed.</> If the judge still rejects it, “With a computer” tries many more inputs.",
		KO: "<good>모두 통과했습니다.</> 그래도 채점에서 틀린다면, ‘컴퓨터로 자동 검사’로 더 많은 입력을 넣어 보세요.",
	}
}

func (s *session) row(p lab.Host, e entry) *ui.Node {
	name := s.kit.Name(e.input)
	of := func(words say.Text) say.Text { return words.With(name.EN, name.KO) }
	outKey, endKey := "out"+e.number, "end"+e.number
	typed := func(text string) { p.Replace(p.State().With(outKey, text).Without(endKey)) }
	chosen := func(value string) {
		if slices.Contains(s.kit.Outputs, value) {
			typed(value)
		} else {
			p.Replace(p.State().With(endKey, value).Without(outKey))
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
		copyButton(p, "button check-input", e.input, name).Label(of(say.Text{EN: "Copy {0}", KO: "{1} 복사"})).Test("check-copy-"+e.number),
		ui.Input("field").Field("check-"+outKey, e.printed, typed).Test("check-"+outKey).
			Label(of(say.Text{EN: "Output for {0}", KO: "{1}의 출력"})).AttrIf(s.kit.Outputs == nil, "inputmode", "numeric").
			AttrSay("placeholder", say.Text{EN: "output", KO: "출력"}),
		options.Field("check-"+endKey, e.ending.value, chosen).Test("check-"+endKey).
			Label(of(say.Text{EN: "What happened on {0}", KO: "{1}의 실행 결과"})),
		mark(e.status()).Test("check-mark-"+e.number),
		ui.If(e.status() != fault.Passed && e.status() != fault.Untried, correction(p, e)),
	)
}

// correction leads to the finding, which on a phone is a screen further down.
func correction(p lab.Host, e entry) *ui.Node {
	return ui.Div("row check-correction small",
		ui.P("bad", say.Text{EN: "It should print <b>{0}</>.", KO: "정답은 <b>{0}</>입니다."}.With(e.right.Output)),
		ui.Button("text-button", func() { p.FocusSoon(".check-result") }, ui.Say(say.Text{EN: "See why", KO: "이유 보기"})).Test("check-why-"+e.number),
	)
}

const copyIcon ui.Shape = "M9 9h11v11H9zM5 15H4V4h11v1"

func copyButton(p lab.Host, class, input string, label say.Text) *ui.Node {
	copyInput := func() {
		p.Overlay().Copy(input+"\n", say.Text{EN: "Input copied.", KO: "입력을 복사했습니다."})
	}
	return ui.Button(class, copyInput, ui.Icon(copyIcon), ui.Say(label))
}

func mark(status fault.Status) *ui.Node {
	switch status {
	case fault.Untried:
		return ui.Span("check-mark")
	case fault.Passed:
		return ui.Span("check-mark good", ui.Icon(ui.Check), ui.Spoken(say.Text{EN: "right", KO: "맞음"}))
	}
	return ui.Span("check-mark bad", ui.Icon(ui.Close), ui.Spoken(say.Text{EN: "wrong", KO: "틀림"}))
}
