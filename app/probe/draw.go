package probe

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Options are what the view around a report adds to it. Any may be nil.
type Options struct {
	Note *ui.Node           // goes under the headline
	Show func(stdin string) // lets the learner try a finding's input
	// ShowLabel names the button for that, with the input's English name as {0} and its Korean as {1}.
	ShowLabel say.Text
	// Link makes a link to another view of this puzzle.
	Link func(to link.State, label say.Text) *ui.Node
}

// Draw shows the verdict, the pictures and the findings.
func (r *Report) Draw(o Options) *ui.Node {
	head := ui.Div("report-head", r.headline(), ui.P("soft", r.summary()).Test("report-summary"), o.Note)
	if r.failure == nil {
		return ui.Div("report", head, ui.If(!r.FirstVersion, ui.Div("report-body", r.packPicture(), ui.If(len(r.Findings) > 0, r.findings(o)))))
	}
	return ui.Div("report", head, ui.Div("report-body",
		ui.Div("report-main", r.above, r.findings(o)),
		r.beside,
	).ClassIf(r.beside != nil, "two"))
}

func (r *Report) headline() *ui.Node {
	switch r.Verdict {
	case Passed:
		return ui.El("h2", "good", ui.Icon(ui.Check), ui.Say(say.Text{EN: "Accepted", KO: "맞았습니다"}))
	case Unknown:
		return ui.El("h2", "", ui.Say(say.Text{EN: "No verdict", KO: "판정하지 못했습니다"}))
	}
	name := r.log.kit.Name(r.Input)
	return ui.El("h2", "",
		ui.Span("bad", ui.Icon(ui.Close), ui.Say(StatusName(r.failure.Status))),
		ui.Say(say.Text{EN: " on input ", KO: " · 반례: 입력 "}),
		ui.Span("", ui.Say(name)).Test("report-input"),
	)
}

// StatusName is a judge's word for a failure.
func StatusName(status fault.Status) say.Text {
	switch status {
	case fault.WrongAnswer, fault.NoOutput:
		return say.Text{EN: "Wrong answer", KO: "틀렸습니다"}
	case fault.TimedOut:
		return say.Text{EN: "Time limit exceeded", KO: "시간 초과"}
	case fault.Flooded:
		return say.Text{EN: "Output limit exceeded", KO: "출력 초과"}
	case crashedOnMemory:
		return say.Text{EN: "Memory limit exceeded", KO: "메모리 초과"}
	}
	return say.Text{EN: "Runtime error", KO: "런타임 에러"}
}

func (r *Report) summary() say.Text {
	kit := r.log.kit
	var rules say.Text
	if kit.Method != "" {
		rules = say.Text{EN: "Judged by LeetCode's rules.", KO: "LeetCode의 규칙으로 채점했습니다."}
	}
	if r.failure == nil {
		passed := Filter(r.log.Each(kit.Pack), (*Result).Tried)
		if r.FirstVersion {
			return say.Text{EN: "Your program passed every test.", KO: "모든 테스트를 통과했습니다."}
		}
		if r.Verdict == Passed {
			return say.Join(say.Text{EN: "Your program passed all {0} tests.", KO: "테스트 {0}개를 모두 통과했습니다."}.With(say.N(len(passed))), rules)
		}
		return say.Text{
			EN: "Your program passed {0} of {1} tests. We cannot tell about the rest.", KO: "테스트 {1}개 중 {0}개는 통과했고, 나머지는 확인하지 못했습니다.",
		}.With(say.N(len(passed)), say.N(len(kit.Pack)))
	}
	var printed, why say.Text
	switch {
	case r.failure.Status == fault.NoOutput:
		printed = say.Text{EN: "Your program printed nothing.", KO: "내 프로그램은 아무것도 출력하지 않았습니다."}
	case r.failure.Printed != "" && kit.Method != "":
		printed = say.Text{EN: "Your method returned <code>{0}</>.", KO: "내 메서드의 반환값은 <code>{0}</>입니다."}
	case r.failure.Printed != "":
		printed = say.Text{EN: "Your program printed <code>{0}</>.", KO: "내 프로그램의 출력은 <code>{0}</>입니다."}
	}
	if !r.failure.many {
		why = kit.Why(r.failure.Input)
	}
	right := say.Text{EN: "The answer is <code>{0}</>.", KO: "정답은 <code>{0}</>입니다."}
	return say.Join(printed.With(excerpt(r.failure.Printed, 40)), right.With(excerpt(r.failure.Right, 40)), why, rules)
}

// packPicture has a square for each test, and leaves one empty that was not run to its end.
func (r *Report) packPicture() *ui.Node {
	kit, squares := r.log.kit, ui.Div("report-tests")
	for _, test := range r.log.Each(kit.Pack) {
		squares.Add(ui.Span("").ClassIf(test.Tried(), "passed"))
	}
	return Figure("", say.Text{EN: "The tests", KO: "검사한 테스트"},
		squares.Decorative(),
		ui.P("soft", kit.Covers),
	)
}

func excerpt(output string, limit int) string { return say.Short(oneLine(output), limit) }

func (r *Report) findings(o Options) *ui.Node {
	if len(r.Findings) == 0 {
		title := say.Text{EN: "No pattern found", KO: "뚜렷한 규칙은 찾지 못했습니다"}
		if len(r.log.results) < len(r.log.kit.Probes) {
			title = say.Text{EN: "Too few runs to be sure of a rule", KO: "규칙을 확정하기에는 실행 결과가 적습니다"}
		}
		return Figure("", title,
			ui.P("soft", say.Text{
				EN: "Follow this input step by step, and compare each value with the right one.",
				KO: "이 입력을 한 단계씩 따라가면서 올바른 값과 비교해 보세요.",
			}),
			r.otherWays(o),
		).Test("report-no-finding")
	}
	list, faults := ui.El("ul", "report-findings"), 0
	for _, f := range r.Findings {
		list.Add(r.finding(f, o))
		if !f.Warning {
			faults++
		}
	}
	title := say.Text{EN: "{0} {0|thing|things} to look at", KO: "살펴볼 점 {0}가지"}.With(say.N(len(r.Findings)))
	if faults == 0 {
		title = say.Text{EN: "A warning", KO: "주의할 점"}
	}
	return Figure("", title, list, r.otherWays(o))
}

func (r *Report) finding(f Finding, o Options) *ui.Node {
	var example *ui.Node
	if name := r.log.kit.Name(f.Input); !f.inHeadline {
		if o.ShowLabel.IsZero() {
			o.ShowLabel = say.Text{EN: "See it on {0}", KO: "{1}에서 확인하기"}
		}
		example = ui.Span("report-example",
			ui.If(o.Show != nil, ui.Button("report-link", func() { o.Show(f.Input) }, ui.Say(o.ShowLabel.With(name.EN, name.KO))).Test("report-show")),
			ui.If(o.Show == nil, ui.Say(name)),
			ui.If(f.shown.Status == fault.WrongAnswer && f.shown.Wrong(), ui.Say(say.Text{
				EN: " (it gives <code>{0}</>, not <code>{1}</>)", KO: " (출력 <code>{0}</>, 정답 <code>{1}</>)",
			}.With(excerpt(f.shown.Answer, 14), f.shown.Right))),
		)
	}
	return ui.El("li", "",
		ui.P("report-says", f.says),
		ui.P("soft", f.hint),
		ui.Div("report-links", example, oneWay(o, f.bug)),
	).ClassIf(f.inHeadline, "first").Test("code-finding").
		Attr("data-kind", f.Kind).Attr("data-id", f.ID).AttrIf(f.Warning, "data-warning", "true")
}
