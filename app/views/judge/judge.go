// Package judge is the view that turns a judge's input into its exact output.
package judge

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Puzzle is a puzzle that has this view.
type Puzzle interface {
	lab.Puzzle
	// Judges lists the sites whose outputs differ, the default first. It is empty if none do.
	Judges() []Site
	Cases(text, judge string) *paste.Cases
	// CaseInput names one case for Watch.
	CaseInput(text, judge string) link.State
}

// Site is a judge: its value for judge= in a link, its name, and what sets it apart.
type Site struct {
	Key        string
	Name, Rule say.Text
}

// View returns the tab Expected output.
func View() lab.View {
	return lab.View{
		Key:  "judge",
		Name: say.Text{EN: "Expected output", KO: "정답 출력"},
		Lead: say.Text{
			EN: "Compare your program with what a judge expects. Nothing is uploaded.",
			KO: "내 프로그램의 출력을 정답과 비교해 보세요. 아무것도 업로드하지 않습니다.",
		},
		Offers: lab.Implements[Puzzle],
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, puzzle: puzzle.(Puzzle)}
		},
	}
}

type session struct {
	lab.Component
	host   lab.Host
	puzzle Puzzle
	source
	report *report
	job    *job.Job
	scroll float64 // of the list of cases, from 0 to 1
	blamed int     // the index of the bad case whose message is on show, or -1
}

func (s *session) Sync(settings *link.Reader) {
	text, judge := s.text(), ""
	if sites := s.puzzle.Judges(); len(sites) > 0 {
		judge = link.Pick(settings, "judge", sites, func(site Site) string { return site.Key }).Key
	}
	if s.report == nil || s.report.text != text || s.report.judge != judge {
		s.job.Pause()
		s.report = &report{text: text, judge: judge, cases: s.puzzle.Cases(text, judge)}
		s.job, s.blamed, s.heavy = job.New(s.report.readMore, s.host.Refresh), -1, widget.TooHeavyForAField(text)
	}
	s.job.Run()
}

func (s *session) Leave() { s.job.Pause() }

// OnMount scrolls the list of cases back to where it was left.
func (s *session) OnMount(app.Context) { browser.ScrollToShare(".case-list", s.scroll) }

func (s *session) Draw() *ui.Node {
	return ui.Div("card judge",
		s.inputColumn(s.report.text),
		s.outputColumn(),
		s.casesColumn(),
		ui.Div("judge-messages stack", s.status(), s.problem(), s.notices()),
	).On("dragover", allowDrop).On("drop", s.openFile)
}

func column(heading say.Text, tools []*ui.Node, body ...*ui.Node) *ui.Node {
	return ui.Div("judge-column", ui.Div("judge-head", ui.El("h2", "", ui.Say(heading))).Add(tools...)).Add(body...)
}
