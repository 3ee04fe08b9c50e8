// Package judge is the view that turns a judge's input into its exact output.
package judge

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Output is how a puzzle's whole inputs are read and answered.
type Output struct {
	// Judges lists the sites whose outputs differ, the default first. It is empty if none do.
	Judges []Site
	Cases  func(text, judge string) *paste.Cases
	// CaseInput names one case for Watch.
	CaseInput func(text, judge string) link.State
}

// Site is a judge: its value for judge= in a link, its name, and what sets it apart.
type Site struct {
	Key        string
	Name, Rule say.Text
}

var lead = say.Text{EN: "Paste any input, and get exactly what the judge expects.", KO: "입력을 붙여 넣으면 채점기가 기대하는 출력을 보여 줍니다."}

// View returns Expected output, to which My code links.
func View(output *Output) lab.View {
	return lab.View{
		Key:  "judge",
		Name: say.Text{EN: "Expected output", KO: "정답 출력"},
		Lead: lead,
		Door: lab.MyCode, Unlisted: true,
		Open: func(host lab.Host) lab.Session {
			puzzle := host.Instance().Puzzle
			return &session{host: host, puzzle: puzzle, rules: output, source: openSource(host.Work().Of(store.JudgeText, puzzle.Key()))}
		},
	}
}

type session struct {
	lab.Component
	host   lab.Host
	puzzle *lab.Puzzle
	rules  *Output
	source
	report *report
	job    *job.Job
	scroll float64 // of the list of cases, from 0 to 1
	blamed error   // of the bad case that the reader asked about
}

func (s *session) Sync(settings *link.Reader) {
	if s.earlier.Get(); s.linked != "" && !s.host.State().Has("text") {
		s.host.Replace(s.host.State().WithText("text", s.linked))
	}
	text, judge := s.text(), ""
	if sites := s.rules.Judges; len(sites) > 0 {
		judge = link.Pick(settings, "judge", sites, func(site Site) string { return site.Key }).Key
	}
	if s.report == nil || s.report.text != text || s.report.judge != judge {
		s.job.Pause()
		s.report = newReport(text, judge, s.rules.Cases(text, judge))
		s.job, s.blamed, s.heavy = job.New(s.report.readMore, s.host.Refresh), nil, widget.TooHeavyForAField(text)
	}
	s.job.Run()
}

func (s *session) Leave() { s.job.Pause() }

// OnMount scrolls the list of cases back to where it was left.
func (s *session) OnMount(app.Context) { browser.ScrollToShare(".case-list", s.scroll) }

func (s *session) Draw() *ui.Node {
	r := s.report
	back := lab.Link(s.host, "text-button code-tool code-back", s.host.Path(), link.Of("view", "code"), ui.Icon(ui.Previous), ui.Say(say.Text{EN: "Back to the editor", KO: "편집기로 돌아가기"}))
	card := ui.Div("card judge", ui.Div("row judge-back", ui.If(!s.host.State().InLesson(), back.Test("judge-back")), ui.P("soft small", lead)), s.inputColumn(r.text)).OnFile(s.openFile)
	if r.done && (r.bad > 0 || r.cases.Err() != nil) && len(r.text) <= longestLinked && editor.Guess(r.text) != "" {
		return card.Add(ui.Div("judge-program stack",
			ui.P("", say.Text{EN: "This looks like a program, not an input.", KO: "입력이 아니라 코드를 붙여 넣은 것 같습니다."}).Attr("role", "status"),
			lab.Link(s.host, "button primary", s.host.Path(), link.Of("view", "code", "source", editor.Pack(r.text)), ui.Say(say.Text{EN: "Check it as a program", KO: "이 코드 채점하기"})).Test("judge-as-program"),
		))
	}
	return card.Add(s.outputColumn(), s.casesColumn(), ui.Div("judge-messages stack", s.status(), s.problem(), s.notices()))
}

func column(heading say.Text, tools []*ui.Node, body ...*ui.Node) *ui.Node {
	return ui.Div("judge-column", ui.Div("judge-head", ui.H2("", heading)).Add(tools...)).Add(body...)
}
