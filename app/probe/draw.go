package probe

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Options are what the view around a report adds to it. All but Show may be nil.
type Options struct {
	Note *ui.Node           // goes under the headline
	Show func(stdin string) // lets the learner try a finding's input
	// ShowLabel names the button for that, with the input's English name as {0} and its Korean as {1}.
	ShowLabel say.Text
	// Link makes a link to another view of this puzzle.
	Link func(to link.State, label say.Text) *ui.Node
}

// Draw shows the whole report.
func (r *Report) Draw(o Options) *ui.Node {
	return ui.Div("report", r.Head(o.Note), r.Body(o), r.Pictures())
}

// Head is the verdict, with what was printed and what was due.
func (r *Report) Head(note *ui.Node) *ui.Node {
	return ui.Div("report-head", r.headline(), ui.P("soft", r.summary()).Test("report-summary"), note)
}

// Body is the findings. Without any, it is the failing input beside a passing one, or what a pass has shown.
func (r *Report) Body(o Options) *ui.Node {
	findings := ui.If(len(r.Findings) > 0, ui.El("ul", "report-findings", ui.Map(r.Findings, func(f Finding) *ui.Node { return r.finding(f, o) })...))
	if r.failure != nil {
		unexplained := !slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.Warning })
		return ui.Div("report-body", ui.If(unexplained, r.contrast()), findings, r.bugLinks(o))
	}
	covered := r.Verdict == Passed && !r.FirstVersion && len(r.Judge.Covers) > 0
	covers := ui.Map(r.Judge.Covers, func(words say.Text) *ui.Node { return ui.El("li", "", ui.Icon(ui.Check), ui.Span("", ui.Say(words))) })
	shown := Figure("", say.Text{EN: "What your program has shown", KO: "내 프로그램이 해낸 것"}, ui.El("ul", "report-covers", covers...))
	return ui.If(covered || findings != nil, ui.Div("report-body", findings, ui.If(covered, shown.Test("report-covers"))))
}

func (r *Report) bugLinks(o Options) *ui.Node {
	if o.Link == nil || len(r.alike) == 0 {
		return nil
	}
	links := ui.Div("report-bugs", ui.Say(say.Text{EN: "One way to get this: ", KO: "같은 증상이 나는 예: "}))
	for _, m := range r.alike {
		number := say.N(r.Judge.Catalog.Number(m))
		links.Add(o.Link(link.Of("view", "bugs", "bug", number), say.Text{EN: "bug {0}", KO: "버그 {0}번"}.With(number)).Test("check-bug"))
	}
	return links
}

// Pictures shows the failing input and the other runs in the puzzle's own way. It is nil if there are none.
func (r *Report) Pictures() *ui.Node {
	var failing *ui.Node
	if r.failure != nil && !r.failure.many && r.Judge.Picture != nil {
		failing = r.Judge.Picture(r.log, r.failure)
	}
	return ui.If(failing != nil || r.overview != nil, ui.Div("report-pictures", failing, r.overview))
}

func (r *Report) headline() *ui.Node {
	switch r.Verdict {
	case Passed:
		return ui.El("h2", "good", ui.Icon(ui.Check), ui.Say(say.Text{EN: "Accepted", KO: "맞았습니다"}))
	case Unknown:
		return ui.H2("", say.Text{EN: "No verdict", KO: "판정하지 못했습니다"})
	}
	return ui.El("h2", "",
		ui.Span("bad", ui.Icon(ui.Close), ui.Say(FailureName(r.Run.Ending))),
		ui.Say(say.Text{EN: " on input ", KO: " · 반례: 입력 "}),
		ui.Span("", ui.Say(r.Judge.Name(r.Input))).Test("report-input"),
	)
}

// FailureName is a judge's word for a run that failed and ended in this way.
func FailureName(ending run.Ending) say.Text {
	switch ending.Observed() {
	case run.Finished:
		return say.Text{EN: "Wrong answer", KO: "틀렸습니다"}
	case run.TimedOut:
		return say.Text{EN: "Time limit exceeded", KO: "시간 초과"}
	case run.Flooded:
		return say.Text{EN: "Output limit exceeded", KO: "출력 초과"}
	case run.OutOfMemory:
		return say.Text{EN: "Memory limit exceeded", KO: "메모리 초과"}
	}
	return say.Text{EN: "Runtime error", KO: "런타임 에러"}
}

func (r *Report) summary() say.Text {
	j := r.Judge
	var rules, printed, why say.Text
	if j.mark != "" {
		rules = say.Text{EN: "Judged by {0}'s rules.", KO: "{0}의 규칙으로 채점했습니다."}.With(j.Site.EN)
	}
	switch passed := say.N(count(r.log.Each(j.Tests), (*Result).Tried)); {
	case r.failure == nil && r.FirstVersion:
		return say.Text{EN: "Your program passed every test.", KO: "모든 테스트를 통과했습니다."}
	case r.Verdict == Passed:
		return say.Join(say.Text{EN: "Your program passed all {0} tests.", KO: "테스트 {0}개를 모두 통과했습니다."}.With(passed), rules)
	case r.failure == nil:
		return say.Text{
			EN: "Your program passed {0} of {1} tests. We cannot tell about the rest.", KO: "테스트 {1}개 중 {0}개는 통과했고, 나머지는 확인하지 못했습니다.",
		}.With(passed, say.N(len(j.Tests)))
	case r.failure.symptom() == noOutput:
		printed = say.Text{EN: "Your program printed nothing.", KO: "내 프로그램은 아무것도 출력하지 않았습니다."}
	case r.failure.Printed == "" || r.failure.Printed == unknown:
	case j.Method != "":
		printed = say.Text{EN: "Your method returned <code>{0}</>.", KO: "내 메서드의 반환값은 <code>{0}</>입니다."}
	default:
		printed = say.Text{EN: "Your program printed <code>{0}</>.", KO: "내 프로그램의 출력은 <code>{0}</>입니다."}
	}
	if !r.failure.many && j.Why != nil {
		why = j.Why(r.failure.Input)
	}
	right := say.Text{EN: "The answer is <code>{0}</>.", KO: "정답은 <code>{0}</>입니다."}
	return say.Join(printed.With(excerpt(r.failure.Printed, 40)), right.With(excerpt(r.failure.Right, 40)), why, rules)
}

func excerpt(output string, limit int) string { return say.Short(oneLine(output), limit) }

// contrast sets the failing input beside the nearest that passes.
func (r *Report) contrast() *ui.Node {
	if r.nearest == nil {
		return ui.P("soft", say.Text{
			EN: "Follow this input step by step, and compare each value with the right one.", KO: "이 입력을 한 단계씩 따라가면서 올바른 값과 비교해 보세요.",
		}).Test("report-no-finding")
	}
	return Figure("", say.Text{EN: "It passes one and fails the other. What is different?", KO: "하나는 맞고 하나는 틀립니다. 무엇이 다를까요?"},
		Comparison([]*Result{r.nearest, r.failure}, r.Judge.Name),
	).Test("report-no-finding")
}

func (r *Report) finding(f Finding, o Options) *ui.Node {
	says, on := f.Says, f.claim.On.Name
	if f.Warning {
		says = say.Join(say.Text{EN: "<b>Warning.</>", KO: "<b>주의:</>"}, says)
	}
	checked := say.Text{EN: "Checked in {0} {0|run|runs} on {1}.", KO: "{2} {0}개로 확인했습니다."}
	if on.IsZero() {
		checked = say.Text{EN: "Checked in {0} runs.", KO: "입력 {0}개로 확인했습니다."}
	}
	hint := ui.El("details", "report-hint", ui.El("summary", "", ui.Say(say.Text{EN: "Where to look", KO: "살펴볼 곳"})), ui.P("", f.Hint))
	return ui.El("li", "",
		ui.P("report-says", says),
		ui.If(!f.claim.closed, ui.P("soft", checked.With(say.N(f.checked), on.EN, on.KO))),
		ui.If(!f.inHeadline, r.example(f, o)),
		ui.If(!f.Hint.IsZero(), hint.Test("report-hint")),
	).ClassIf(f.inHeadline, "first").Test("code-finding").
		Attr("data-kind", f.Kind).Attr("data-id", f.ID).AttrIf(f.Warning, "data-warning", "true")
}

func (r *Report) example(f Finding, o Options) *ui.Node {
	name := r.Judge.Name(f.Input)
	label := cmp.Or(o.ShowLabel, say.Text{EN: "See it on {0}", KO: "{1}에서 확인하기"}).With(name.EN, name.KO)
	gives := say.Text{EN: " (it gives <code>{0}</>, not <code>{1}</>)", KO: " (출력 <code>{0}</>, 정답 <code>{1}</>)"}
	return ui.Div("soft",
		ui.Button("report-link", func() { o.Show(f.Input) }, ui.Say(label)).Test("report-show"),
		ui.If(f.shown.Wrong(), ui.Say(gives.With(excerpt(f.shown.Answer, 14), excerpt(f.shown.Right, 14)))),
	)
}
