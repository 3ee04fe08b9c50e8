package bugs

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	rightWord = say.Text{EN: "Correct program", KO: "올바른 프로그램"}
	wrongWord = say.Text{EN: "This program", KO: "이 프로그램"}
)

func (s *session) outcome() *ui.Node {
	box := ui.Div("bug-outcome").Attr("role", "status").Attr("tabindex", "-1")
	switch {
	case !s.tried:
		return box.Add(ui.Div("stack bug-start",
			ui.P("soft", say.Text{
				EN: "Read the program, type an input and press Run. A correct program gets the same input.",
				KO: "코드를 읽고 틀릴 만한 입력을 넣어 실행하세요. 올바른 프로그램의 출력과 비교해 줍니다.",
			}),
			ui.Div("bug-outputs", output(rightWord, ui.Text("?")), output(wrongWord, ui.Text("?"))).Decorative(),
		))
	case !s.problem.IsZero():
		return box.Add(ui.P("error", s.problem).Test("error"))
	}
	var picture *ui.Node
	if s.Picture != nil {
		picture = s.Picture(s.input).Picture(s.Title(s.input))
	}
	name, smallest := s.Title(s.input), s.Title(s.smallest)
	box.Add(ui.Div("stack",
		ui.P("bug-headline", s.headline().With(name.EN, name.KO, smallest.EN, smallest.KO)).Test("bug-result"),
		ui.Div("bug-outputs",
			picture,
			output(rightWord, ui.Text(s.want.Output)).Test("bug-right"),
			output(wrongWord, shownRun(s.got)).ClassIf(s.broke(), "failed").Test("bug-wrong"),
		),
	))
	if s.broke() {
		box.Add(s.parting(), s.repair())
	}
	return box
}

// credit says whose find a counterexample is. The stored marks are not a class's.
func (s *session) credit() say.Text {
	switch {
	case s.host.Mode() == lab.Presenting:
		return say.Text{}
	case s.mark().status == found:
		return say.Text{EN: "<good>Found.</>", KO: "<good>찾았습니다.</>"}
	}
	return say.Text{EN: "<b>Shown, so no tick.</>", KO: "<b>답을 봤으므로 기록하지 않습니다.</>"}
}

// headline takes the name of the input in each language, and then that of the smallest counterexample.
func (s *session) headline() say.Text {
	switch {
	case s.got.Unsure:
		return say.Text{
			EN: "<b>Too close to call.</> On {0} it is near a limit, so the result depends on the machine. Try a larger input.",
			KO: "<b>판정하기 어렵습니다.</> {1}{은/는} 제한에 가까워 컴퓨터마다 결과가 다릅니다. 더 큰 입력을 넣어 보세요.",
		}
	case !s.broke():
		return say.Text{EN: "<b>Not this one.</> Both programs get {0} right.", KO: "<b>반례가 아닙니다.</> {1}에서는 두 프로그램의 출력이 같습니다."}
	}
	fails := say.Text{EN: "It fails on {0}. The smallest counterexample is {2}.", KO: "{1}에서 틀립니다. 가장 작은 반례는 {3}입니다."}
	if s.input == s.smallest {
		fails = say.Text{EN: "It fails on {0}, the smallest counterexample.", KO: "{1}{이/가} 가장 작은 반례입니다."}
	}
	return say.Join(s.credit(), fails)
}

// output is a box that shows what a program did.
func output(whose say.Text, what *ui.Node) *ui.Node {
	return ui.Div("bug-output", ui.P("soft small", whose), ui.El("p", "bug-printed", what))
}

func shownRun(steps mistake.Steps) *ui.Node {
	var ending say.Text
	switch {
	case steps.Unsure:
	case steps.Ending == run.Endless:
		ending = say.Text{EN: "never ends", KO: "끝나지 않음"}
	case steps.Ending == run.TooSlow:
		ending = say.Text{EN: "runs out of time", KO: "시간 초과"}
	case steps.Ending != run.Finished && steps.Output != "":
		ending = say.Text{EN: ", then crashes: {0}", KO: " 출력 뒤 런타임 에러: {0}"}.With(pythonErrors[steps.Fault])
	case steps.Ending != run.Finished:
		ending = say.Text{EN: "crashes: {0}", KO: "런타임 에러: {0}"}.With(pythonErrors[steps.Fault])
	case steps.Output == "":
		ending = say.Text{EN: "prints nothing", KO: "출력 없음"}
	}
	return ui.Span("", ui.Text(say.Short(steps.Output, 21)), ui.If(!ending.IsZero(), ui.Span("bug-ending", ui.Say(ending))))
}

var pythonErrors = map[run.Fault]string{
	run.BadIndex: "IndexError", run.NoInput: "EOFError", run.TooDeep: "RecursionError", run.Overflow: "OverflowError",
	run.BadNumber: "ValueError", run.TooManyDigits: "ValueError",
}

// repair folds the fix away, since the learner may want to write it.
func (s *session) repair() *ui.Node {
	fix := ui.P("", say.Text{EN: "Delete that line.", KO: "그 줄을 지우면 됩니다."})
	if lines := s.lines(listing.Fix); lines != "" {
		fix = ui.El("pre", "", ui.Text(lines))
	}
	return ui.Div("bug-repair",
		ui.El("pre", "bug-fault", ui.Text(s.lines(listing.Bug))).Test("bug-fault"),
		ui.P("", s.bug.Reason).Test("bug-reason"),
		ui.El("details", "",
			ui.El("summary", "soft small", ui.Say(say.Text{EN: "Show the fix", KO: "고친 코드 보기"})).Test("bug-show-fix"),
			fix.Test("bug-fix"),
		),
	)
}

// lines returns those with the tag, less the indent of the faulty line.
func (s *session) lines(tag string) string {
	faulty := s.whole.Lines[slices.IndexFunc(s.whole.Lines, func(line listing.Line) bool { return line.Tag == listing.Bug })].Text
	indent := strings.TrimSuffix(faulty, strings.TrimLeft(faulty, " "))
	var tagged []string
	for _, line := range s.whole.Lines {
		if line.Tag == tag {
			tagged = append(tagged, strings.TrimPrefix(line.Text, indent))
		}
	}
	return strings.Join(tagged, "\n")
}
