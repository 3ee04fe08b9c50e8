// Package challenges is the view that turns a puzzle round: the learner is given the answer, and
// finds an input.
package challenges

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Puzzle is a puzzle that has challenges.
type Puzzle interface {
	lab.Puzzle
	// Games lists the kinds of challenge. The first is the default.
	Games() []Game
}

// Game is a kind of challenge.
type Game struct {
	Key  string // the value of game= in a link
	Name say.Text
	New  func(level int, seed uint64) *Challenge
	// Repeats says that different seeds often give the same challenge.
	Repeats bool
}

// Challenge is one goal, with the learner's work on it.
type Challenge struct {
	Goal say.Text
	// Hints go from the idea to nearly the answer. Solution is the worked answer, a line each.
	Hints, Solution []say.Text
	Board           Board
}

// Board is where the learner works.
type Board interface {
	Draw(p lab.Host) *ui.Node
	Keys(p lab.Screen) []widget.Key
	Solved() bool
}

// Reply is a board's answer to the learner's last move, which screen readers announce.
func Reply(tone lab.Tone, words say.Text) *ui.Node {
	return ui.Div("challenge-reply", ui.If(!words.IsZero(), ui.P("remark "+string(tone)+"-news", words).Test("feedback"))).
		Attr("aria-live", "polite")
}
