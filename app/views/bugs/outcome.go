package bugs

import (
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

var (
	rightWord = say.Text{EN: "Correct program", KO: "올바른 프로그램"}
	wrongWord = say.Text{EN: "This program", KO: "이 프로그램"}
)

// Verdict is what a judge says of a run that did not pass.
func Verdict(status fault.Status) say.Text {
	switch status {
	case fault.WrongAnswer, fault.NoOutput:
		return say.Text{EN: "Wrong answer", KO: "틀렸습니다"}
	case fault.TimedOut:
		return say.Text{EN: "Time limit exceeded", KO: "시간 초과"}
	case fault.Flooded:
		return say.Text{EN: "Output limit exceeded", KO: "출력 초과"}
	}
	return say.Text{EN: "Runtime error", KO: "런타임 에러"}
}

func (e *exercise) outcome() *ui.Node {
	box := ui.Div("stack bug-outcome").Attr("role", "status").Attr("tabindex", "-1")
	switch {
	case !e.tried:
		return box.Add(ui.Div("stack",
			ui.P("soft", say.Text{
				EN: "Read the program, and pick an input that it will get wrong. A correct program runs beside it.",
				KO: "프로그램을 읽고, 틀릴 것 같은 입력을 넣어 보세요. 올바른 프로그램과 나란히 실행합니다.",
			}),
			ui.Div("bug-outputs bug-unknown", Output(rightWord, ui.Text("?")), Output(wrongWord, ui.Text("?"))).Decorative(),
		))
	case !e.ran():
		return box.Add(ui.P("error", e.problem).Test("error"))
	}
	name := e.kit.Name(e.input)
	box.Add(ui.Div("stack",
		ui.P("bug-headline", e.headline().With(name.EN, name.KO)).Test("bug-result"),
		ui.Div("bug-outputs",
			e.kit.Draw(e.input),
			Output(rightWord, ui.Text(e.want.Output)).Test("bug-right"),
			Output(wrongWord, shownRun(e.got)).ClassIf(e.broke(), "failed").Test("bug-wrong"),
		),
	))
	if e.broke() {
		box.Add(e.parting(), e.repair())
	}
	return box
}

// headline takes the input's name in each language.
func (e *exercise) headline() say.Text {
	switch {
	case e.got.Unsure:
		return say.Text{
			EN: "<b>Too close to call.</> On {0} it is near a limit, so the result depends on the machine. Try a larger input.",
			KO: "<b>아슬아슬합니다.</> {1}{은/는} 한계에 가까워서 컴퓨터에 따라 결과가 다릅니다. 더 큰 입력을 넣어 보세요.",
		}
	case !e.broke():
		return say.Text{EN: "<b>Not this one.</> Both programs get {0} right.", KO: "<b>반례가 아닙니다.</> {1}에서는 두 프로그램의 출력이 같습니다."}
	case e.input == e.smallest:
		return say.Text{EN: "<good>Caught.</> It fails on {0}, and on nothing smaller.", KO: "<good>찾았습니다.</> {1}{이/가} 가장 작은 반례입니다."}
	}
	return say.Text{EN: "<good>Caught.</> It fails on {0}, and on a smaller input too.", KO: "<good>찾았습니다.</> {1}보다 작은 반례도 있습니다."}
}

// Output is a box that shows what a program did.
func Output(whose say.Text, what *ui.Node) *ui.Node {
	return ui.Div("bug-output", ui.P("soft small", whose), ui.El("p", "bug-printed", what))
}

func shownRun(run fault.Run) *ui.Node {
	var ending say.Text
	switch {
	case run.Unsure:
	case run.Ending == fault.Endless:
		ending = say.Text{EN: "never ends", KO: "끝나지 않음"}
	case run.Ending == fault.Slow:
		ending = say.Text{EN: "runs out of time", KO: "시간 초과"}
	case run.Ending != fault.Finished && run.Output != "":
		ending = say.Text{EN: ", then crashes: {0}", KO: " 출력 뒤 런타임 에러: {0}"}.With(pythonError(run.Ending))
	case run.Ending != fault.Finished:
		ending = say.Text{EN: "crashes: {0}", KO: "런타임 에러: {0}"}.With(pythonError(run.Ending))
	case run.Output == "":
		ending = say.Text{EN: "prints nothing", KO: "출력 없음"}
	}
	return ui.Span("", ui.Text(say.Short(run.Output, 21)), ui.If(!ending.IsZero(), ui.Span("bug-ending", ui.Say(ending))))
}

func pythonError(ending fault.Ending) string {
	switch ending {
	case fault.BadIndex:
		return "IndexError"
	case fault.NoInput:
		return "EOFError"
	case fault.TooDeep:
		return "RecursionError"
	case fault.Overflow:
		return "OverflowError"
	}
	return "ValueError"
}

func (e *exercise) repair() *ui.Node {
	fix := ui.El("dd", "", ui.Say(say.Text{EN: "Delete this line.", KO: "이 줄을 지웁니다."}))
	if lines := e.lines(listing.Fix); lines != "" {
		fix = ui.El("dd", "bug-fix", ui.El("pre", "", ui.Text(lines)))
	}
	return ui.El("dl", "bug-repair",
		ui.El("dt", "", ui.Say(say.Text{EN: "Faulty line", KO: "틀린 줄"})),
		ui.El("dd", "bug-fault", ui.El("pre", "", ui.Text(e.lines(listing.Bug)))).Test("bug-fault"),
		ui.El("dt", "", ui.Say(say.Text{EN: "Fix", KO: "고친 코드"})),
		fix.Test("bug-fix"),
		ui.El("dt", "", ui.Say(say.Text{EN: "Why", KO: "이유"})),
		ui.El("dd", "", ui.Say(e.bug.Reason)).Test("bug-reason"),
	)
}

// lines returns those with the tag, less the indent of the faulty line.
func (e *exercise) lines(tag string) string {
	var indent string
	for _, line := range e.whole.Lines {
		if line.Tag == listing.Bug {
			indent = strings.TrimSuffix(line.Text, strings.TrimLeft(line.Text, " "))
		}
	}
	var tagged []string
	for _, line := range e.whole.Lines {
		if line.Tag == tag {
			tagged = append(tagged, strings.TrimPrefix(line.Text, indent))
		}
	}
	return strings.Join(tagged, "\n")
}
