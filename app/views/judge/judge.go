// Package judge is the view that turns a judge's input into its exact output.
package judge

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Puzzle is a puzzle that has this view.
type Puzzle interface {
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

// View returns the Judge view. Top, if not nil, is drawn above it.
func View(top func(*lab.Page) *ui.Node) lab.View {
	desks := map[string]*desk{}
	return lab.View{
		Key:  "judge",
		Name: say.Text{EN: "Judge", KO: "채점"},
		Lead: say.Text{
			EN: "Compare your program with what a judge expects. Nothing is uploaded.",
			KO: "내 프로그램의 출력을 정답과 비교해 보세요. 아무것도 업로드하지 않습니다.",
		},
		Offered: func(puzzle lab.Puzzle) bool {
			_, ok := puzzle.(Puzzle)
			return ok
		},
		Draw: func(p *lab.Page) *ui.Node {
			if desks[p.Path()] == nil {
				desks[p.Path()] = &desk{page: p, puzzle: p.Puzzle().(Puzzle)}
			}
			var above *ui.Node
			if top != nil {
				above = top(p)
			}
			return ui.Div("stack", above, desks[p.Path()].draw())
		},
	}
}

// desk is one puzzle's Judge view.
type desk struct {
	page   *lab.Page
	puzzle Puzzle
	source
	report  *report
	job     *lab.Job
	scroll  float64 // of the list of cases, from 0 to 1
	arrival int     // when the list of cases was last drawn
	blamed  int     // the index of the bad case whose message is on show, or -1
}

func (d *desk) draw() *ui.Node {
	text, judge := d.text(), d.judge()
	if d.report == nil || d.report.text != text || d.report.judge != judge {
		d.start(text, judge)
	} else if d.job.Abandoned() {
		d.resume()
	}
	return ui.Div("card judge",
		d.inputColumn(text),
		d.outputColumn(),
		d.casesColumn(),
		ui.Div("judge-messages stack", d.status(), d.problem(), d.notices()),
	).On("dragover", allowDrop).On("drop", d.openFile)
}

func (d *desk) start(text, judge string) {
	d.job.Cancel()
	d.report = &report{text: text, judge: judge, cases: d.puzzle.Cases(text, judge)}
	d.blamed, d.heavy = -1, lab.TooHeavyForAField(text)
	d.resume()
}

func (d *desk) resume() { d.job = d.page.Work(d.report.readMore) }

func (d *desk) judge() string {
	if sites := d.puzzle.Judges(); len(sites) > 0 {
		return lab.Pick(d.page, "judge", sites, func(s Site) string { return s.Key }).Key
	}
	return ""
}

func column(heading say.Text, tools []*ui.Node, body ...*ui.Node) *ui.Node {
	return ui.Div("judge-column", ui.Div("judge-head", ui.El("h2", "", ui.Say(heading))).Add(tools...)).Add(body...)
}
