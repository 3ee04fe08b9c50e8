package problems

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/table"
	"github.com/digitlab/digitlab/app/widget"
)

// watching draws a problem's solution, on any input that the problem accepts.
type watching struct {
	*table.Screen
	host    lab.Host
	problem *Problem
}

// Attachment is empty, since the link already names the program.
func (*watching) Attachment() (keys link.State, offer say.Text) { return keys, offer }

func openWatching(host lab.Host, p *Problem) lab.Session {
	screen := table.NewScreen(host, table.Options{
		Name: p.record() + ".solution", Foreign: p.ID == "",
		Examples: []table.Example{{Name: say.Text{EN: "The solution", KO: "원래 풀이"}, Source: p.Solution, Input: p.Examples[0].Input}},
		Accept: func(input string, done func(say.Text)) {
			p.ask(answerOne, input, sandbox.LongTime, func(r reply) { done(r.fault) })
		},
	})
	return &watching{screen, host, p}
}

func (w *watching) Draw() *ui.Node {
	solve := linkTo(w.host, "button", w.problem.state(), solveWords).Test("problem-solve")
	return ui.Div("problems", w.problem.drawHead(w.host, func() {}).Add(ui.If(lab.OwnVisit(w.host), solve)), w.Screen.Draw())
}

// watchLink opens the solution on an input, or on the first example if that is "". There is none in a
// lesson, where the teacher chooses whether a stop shows the solution.
func (p *Problem) watchLink(host lab.Host, class, input string) *ui.Node {
	if !lab.OwnVisit(host) || widget.TooHeavyForAField(input) {
		return nil
	}
	return linkTo(host, class, p.state().With("view", "watch").With("text", input), watchWords).Test("problem-watch")
}
