package problems

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/app/views/editor"
)

// list shows the shipped problems, and leads to a teacher's own.
type list struct {
	lab.Component
	host    lab.Host
	puzzles []lab.Route
	fault   say.Text // of the file that was opened last
}

func (l *list) Sync(*link.Reader) { Shipped() }

func (l *list) Leave() { l.fault = say.Text{} }

func (l *list) Draw() *ui.Node {
	return ui.Div("problems",
		drawHead(problemsWord, ui.P("soft", about)).Add(ui.Div("row",
			ui.FilePicker("button quiet", say.Text{EN: "Open a problem's file", KO: "문제 파일 열기"}, "problem-file", false),
			linkTo(l.host, "button", link.Of("view", "write"), writeWords).Test("problem-write"),
		)),
		ui.Error(l.fault), drawWaiting(), ui.El("ol", "problem-cards", ui.Map(shipped, l.card)...),
	).OnFile(l.openFile)
}

// card holds the whole statement, of which the style shows the start.
func (l *list) card(p *Problem) *ui.Node {
	var follows say.Text
	for _, puzzle := range l.puzzles {
		if puzzle.Path == p.Follows+"/" {
			follows = say.Text{EN: "Builds on {0}", KO: "{1} 응용 문제"}.With(puzzle.Name.EN, puzzle.Name.KO)
		}
	}
	return ui.El("li", "card problem-card",
		ui.El("h2", "", linkTo(l.host, "", p.state(), p.Title).Test("problem-"+p.ID)),
		ui.P("problem-start soft", say.Join(p.Statement, p.Input, p.Output)),
		ui.Div("row", ui.P("small", follows), p.drawTick(l.host)),
		ui.Div("problem-example", ui.El("pre", "", ui.Text(p.Examples[0].Input)), ui.El("b", "", ui.Text("→ "+p.Examples[0].Output))),
	)
}

func (p *Problem) drawTick(host lab.Host) *ui.Node {
	return ui.If(code.Solved(host.Work(), p.record()), ui.P("good problem-tick", say.Text{EN: "✓ Solved", KO: "✓ 해결"}).Test("problem-solved"))
}

func (l *list) openFile(file browser.File) {
	editor.ReadFile(file, func(text string, fault say.Text) {
		var p *Problem
		if fault.IsZero() {
			p, fault = Parse(text)
		}
		if l.fault = fault; p != nil {
			l.host.Push(p.state().Along(l.host.State().In(link.Carried)))
		}
		l.host.Refresh()
	})
}

// After is the button with which work on a puzzle ends: it opens the first unsolved problem that follows it.
func After(host lab.Host, puzzle string) *ui.Node {
	return drawNext(host, slices.IndexFunc(Shipped(), func(p *Problem) bool { return p.Follows == puzzle }))
}

// drawNext offers the first unsolved problem from this place in the list on, going round at its end, or else the list.
func drawNext(host lab.Host, from int) *ui.Node {
	if !lab.OwnVisit(host) {
		return nil
	}
	state, words := link.State{}, problemsWord
	for i := range shipped {
		if p := shipped[(max(from, 0)+i)%len(shipped)]; !code.Solved(host.Work(), p.record()) {
			state, words = p.state(), say.Text{EN: "Next problem: {0}", KO: "이어서 풀 문제: {1}"}.With(p.Title.EN, p.Title.KO)
			break
		}
	}
	return linkTo(host, "button onward", state, words).Add(ui.Icon(ui.Next)).Test("next-problem")
}
