// Package diagnosis is the part of My code for a program that runs elsewhere: under check.py, which
// leaves a result code, or by hand.
package diagnosis

import (
	"maps"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// The link's check key is one of these, or else a result code.
const (
	checkKey = "check"
	byRunner = "run"
	byHand   = "hand"
)

// Mark is the lab.View's Mark of a link that asks for the Panel.
var Mark = [2]string{checkKey, byRunner}

// RunnerFile is where the site keeps the script that checks a program on the learner's own computer.
const RunnerFile = "check.py"

// PackFile is where the site keeps a puzzle's tests.
func PackFile(puzzle *lab.Puzzle) string { return puzzle.Key() + "-tests.zip" }

// Puzzles has the judges of every puzzle, so that a result code can be sent to its own.
type Puzzles map[*lab.Puzzle]func() probe.Judges

// Panel stands in the place of the editor's results.
type Panel struct {
	host   lab.Host
	judges probe.Judges
	all    Puzzles

	code string // as it was typed
	hand

	report  *probe.Report // nil until there is something to report on
	problem say.Text      // why the code cannot be read
}

// New returns the Panel of the puzzle on the page.
func New(host lab.Host, judges probe.Judges, all Puzzles) *Panel {
	return &Panel{host: host, judges: judges, all: all}
}

// Asked reports whether the link asks for the Panel.
func (p *Panel) Asked() bool { return p.host.State().Has(checkKey) }

func (p *Panel) byHand() bool { return p.host.State().Get(checkKey) == byHand }

// Close goes back to the editor's own results. What was entered by hand stays in the link.
func (p *Panel) Close() { p.host.Push(p.host.State().Without(checkKey).With("view", "code")) }

// Sync reads the link, and makes a report only when the code or the runs have changed.
func (p *Panel) Sync(settings *link.Reader) {
	code, runs := p.code, p.runs
	switch p.code, p.runs = "", nil; p.host.State().Get(checkKey) {
	case byHand:
		p.readHand(settings)
	case byRunner:
	default:
		p.code = p.host.State().Get(checkKey)
	}
	switch {
	case code == p.code && maps.Equal(runs, p.runs):
	case p.code != "":
		p.report, p.problem = p.judges.ReadCode(p.code)
	default:
		p.report, p.problem = p.judges[0].ByHand(p.runs), say.Text{}
	}
}

// Draw shows the way to run a program in this language, and the report once there is one.
func (p *Panel) Draw(language listing.Language) *ui.Node {
	var report *ui.Node
	if p.report != nil && (!p.byHand() || p.report.Input != "") {
		report = p.drawReport()
	}
	body := ui.Div("code-body").Attr("tabindex", "0").Group(say.Text{EN: "Diagnosis", KO: "진단 결과"}).Test("check")
	if p.byHand() {
		return body.Add(p.drawQuestion(), ui.Div("check-report", report).Attr("role", "status"))
	}
	ask := ui.Div("code-padded", ui.H2("", say.Text{EN: "Check it on your own computer", KO: "내 컴퓨터에서 채점하기"}), p.Steps(language))
	return body.Add(ui.Div("", report).Attr("role", "status"), ask.ClassIf(report != nil, "check-report"))
}

func (p *Panel) drawReport() *ui.Node {
	r := p.report
	var note say.Text
	if r.FirstVersion {
		note = say.Text{EN: "This code is from an older check.py. The one on this page tests more.", KO: "이전 버전의 check.py에서 나온 코드입니다. 이 페이지의 check.py는 더 자세히 검사합니다."}
	} else if r.Verdict == probe.Passed {
		note = say.Text{
			EN: "check.py sets no memory limit, and allows more time than a judge does. If a judge still rejects your program, look at those two.",
			KO: "check.py에는 메모리 제한이 없고, 시간 제한도 채점 사이트보다 넉넉합니다. 그래도 통과하지 못한다면 이 두 가지를 확인하세요.",
		}
	}
	drawn := r.Draw(probe.Options{
		Note: ui.If(!note.IsZero(), ui.P("code-explanation", note)),
		Show: p.copyInput, ShowLabel: say.Text{EN: "Copy {0}", KO: "{1} 복사"},
		Link: func(to link.State, label say.Text) *ui.Node {
			return lab.Link(p.host, "", p.host.Path(), to, ui.Say(label))
		},
	})
	if r.Input == "" {
		return ui.Div("", drawn).Test("check-passed")
	}
	return ui.Div("", drawn, ui.Div("code-more", ui.Div("code-links",
		ui.Button("", func() { p.copyInput(r.Input) }, ui.Say(say.Text{EN: "Copy the input", KO: "반례 복사"})).Test("check-copy"),
		WatchLink(p.host, r.Judge, r.Input).Test("check-watch"),
	))).Test("check-diagnosis").Attr("data-verdict", string(r.Verdict))
}

func (p *Panel) copyInput(stdin string) {
	p.host.Overlay().Copy(stdin, say.Text{EN: "Input copied.", KO: "입력을 복사했습니다."})
}

// WatchLink leads to the puzzle's own solution on an input.
func WatchLink(host lab.Host, judge *probe.Judge, stdin string) *ui.Node {
	return lab.Link(host, "", host.Path(), judge.Watch(stdin), ui.Say(say.Text{EN: "Watch the correct solution", KO: "올바른 풀이 과정 보기"}))
}

// ByHandLink and RunnerLink open the Panel.
func (p *Panel) ByHandLink() *ui.Node {
	return p.link("", byHand, say.Text{EN: "By hand", KO: "직접 넣어 보기"})
}
func (p *Panel) RunnerLink() *ui.Node {
	return p.link("button", byRunner, say.Text{EN: "Check it with check.py", KO: "check.py로 채점하기"})
}

func (p *Panel) link(class, way string, label say.Text) *ui.Node {
	return lab.Link(p.host, class, p.host.Path(), p.host.State().With(checkKey, way), ui.Say(label)).Test("check-" + way)
}
