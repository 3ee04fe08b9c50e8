package diagnosis

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/fault"
)

// finding is a report with what follows from it.
type finding struct {
	report fault.Report
	err    error

	failed  bool
	failure fault.Trial
	answers []string // to the failure's inputs
	fits    []int    // indexes of the kit's bugs
}

func (f *finding) diagnose(kit *bugs.Kit) {
	f.failure, f.failed = f.report.Failure()
	for _, input := range f.failure.Inputs {
		f.answers = append(f.answers, kit.Right(input).Output)
	}
	ids := kit.Diagnose(f.report)
	for i, bug := range kit.Bugs {
		if slices.Contains(ids, bug.ID) {
			f.fits = append(f.fits, i)
		}
	}
}

func (f finding) draw(p lab.Host, kit *bugs.Kit, passed say.Text) *ui.Node {
	if !f.failed {
		return ui.P("bug-headline", passed).Test("check-passed")
	}
	inputs := f.failure.Inputs
	last, name := inputs[len(inputs)-1], say.Same(say.Short(strings.Join(inputs, " "), 24))
	if len(inputs) == 1 {
		name = kit.Name(last)
	}
	return ui.Div("stack",
		ui.Div("bug-outputs",
			bugs.Output(say.Text{EN: "Failing input", KO: "반례"}, ui.Say(name)).Test("check-input"),
			bugs.Output(say.Text{EN: "Correct output", KO: "정답"}, ui.Text(say.Short(strings.Join(f.answers, " "), 24))).Test("check-right"),
			bugs.Output(say.Text{EN: "Your program", KO: "내 프로그램"}, ui.Span("bug-ending", ui.Say(bugs.Verdict(f.failure.Status)))).
				ClassIf(true, "failed").Test("check-status"),
		),
		kit.Draw(last),
		f.explanation(p, kit),
		ui.Div("row",
			lab.Link(p, "button primary", p.Path(), kit.Link(last), ui.Say(say.Text{EN: "Watch this input", KO: "이 입력의 풀이 과정 보기"})).Test("check-watch"),
			copyButton(p, "button", strings.Join(inputs, "\n"), say.Text{EN: "Copy the input", KO: "입력 복사"}).Test("check-copy"),
		),
	)
}

func (f finding) explanation(p lab.Host, kit *bugs.Kit) *ui.Node {
	box := ui.Div("stack check-diagnosis").Test("check-diagnosis")
	runs := say.Grouped(f.report.Runs())
	switch {
	case len(f.failure.Inputs) > 1:
		return box.Add(ui.P("bug-headline", noneFits.With(runs)), ui.P("", say.Text{
			EN: "Each of these cases passes alone, but they fail together. Check that you read to the end of input, start each case afresh and are quick enough.",
			KO: "하나씩 넣으면 모두 맞는데, 한꺼번에 넣으면 실패합니다. 입력을 끝까지 읽는지, 매번 변수를 초기화하는지, 충분히 빠른지 확인하세요.",
		}))
	case len(f.fits) == 0:
		return box.Add(ui.P("bug-headline", noneFits.With(runs)), ui.P("", say.Text{
			EN: "Step through this input, and compare each value with your program's.",
			KO: "이 입력의 풀이 과정을 한 단계씩 보면서 내 프로그램의 값과 비교해 보세요.",
		}))
	case len(f.fits) == 1:
		bug := kit.Bugs[f.fits[0]]
		return box.Add(
			ui.P("bug-headline check-fit", bug.AsIf).Attr("data-bug", bug.ID),
			ui.P("", bug.Reason),
			ui.El("p", "soft small", ui.Say(say.Text{
				EN: "That explains {0} of {0} {0|result|results}. ", KO: "실행 결과 {0}{0|개가|개가 모두} 이 실수와 일치합니다. ",
			}.With(runs)), f.bugLink(p, kit, f.fits[0])),
		)
	}
	list := ui.El("ul", "")
	for _, i := range f.fits {
		list.Add(ui.El("li", "", ui.Span("check-fit", ui.Say(kit.Bugs[i].AsIf)).Attr("data-bug", kit.Bugs[i].ID), ui.Text(" "), f.bugLink(p, kit, i)))
	}
	return box.Add(ui.P("bug-headline", say.Text{
		EN: "<b>{0} mistakes fit the results so far.</>", KO: "<b>지금까지의 결과와 일치하는 실수가 {0}가지 있습니다.</>",
	}.With(say.N(len(f.fits)))), list)
}

var noneFits = say.Text{
	EN: "<b>No known mistake fits</> {0|this result|all these results}.",
	KO: "<b>알려진 실수 중에는 일치하는 것이 없습니다.</> 실행 결과 {0}개를 비교했습니다.",
}

func (f finding) bugLink(p lab.Host, kit *bugs.Kit, index int) *ui.Node {
	return lab.Link(p, "check-bug", p.Path(), kit.Open(index, f.failure.Inputs[0]),
		ui.Say(say.Text{EN: "See the mistake and its fix", KO: "같은 실수와 고치는 법 보기"})).Test("check-bug")
}
